#include "help/manual_window.h"

#include "formats/text/text_file.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace driftlab {
namespace {

constexpr QLatin1String manualFolder(":/docs/");
constexpr int pictureWidth = 720; ///< px at the most

class PageView : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        const double width = std::min(picture.width(), pictureWidth);
        picture = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

/// Qt sets Markdown tightly.
void spaceOut(QTextDocument& page)
{
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 1)
            format.setTopMargin(18);
        if (!block.text().contains(QChar::ObjectReplacementCharacter))
            format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellPadding(3);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_contents(new QListWidget), m_page(new PageView)
{
    setWindowTitle(tr("Driftlab manual"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setSpacing(3);
    m_contents->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 26);
    m_page->setAccessibleName(windowTitle());
    m_page->setOpenExternalLinks(true);
    m_page->document()->setDocumentMargin(18);

    // The first page lists the others, in the order to read them.
    static const QRegularExpression link(QStringLiteral(R"(\[([^\]]+)\]\((\w[\w-]*\.md)\))"));
    const auto add = [this](const QString& title, const QString& page) {
        (new QListWidgetItem(title, m_contents))->setData(Qt::UserRole, page);
    };
    add(tr("Contents"), QStringLiteral("README.md"));
    for (const auto& match :
         link.globalMatch(QString::fromStdString(readText(manualFolder + QStringLiteral("README.md")))))
        add(match.captured(1), match.captured(2));

    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(m_page, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        spaceOut(*m_page->document());
        const QSignalBlocker blocker(m_contents);
        for (int row = 0; row < m_contents->count(); ++row)
            if (m_contents->item(row)->data(Qt::UserRole) == source.fileName())
                m_contents->setCurrentRow(row);
    });

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_contents);
    layout->addWidget(m_page);
    resize(m_contents->width() + pictureWidth + 90, 660);
}

void ManualWindow::showPage(const QString& page)
{
    m_page->setSource(QUrl(QStringLiteral("qrc") + manualFolder + page));
    show();
    raise();
}

} // namespace driftlab
