#include "style/side_panel.h"

#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace driftlab {
namespace {

constexpr int widthInDigits = 34;

} // namespace

SidePanel::SidePanel(QWidget* parent) : QScrollArea(parent), m_column(new QVBoxLayout)
{
    m_column->setContentsMargins(8, 8, 8, 8);
    m_column->setSpacing(4);
    m_column->addStretch();
    auto* content = new QWidget;
    content->setLayout(m_column);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * widthInDigits);
}

void SidePanel::addSection(const char* name, const QString& title, QWidget* body)
{
    auto* fold = new QToolButton;
    fold->setObjectName(QString::fromLatin1(name));
    fold->setProperty("fold", true);
    fold->setProperty("heading", true);
    fold->setCheckable(true);
    fold->setFocusPolicy(Qt::TabFocus);
    body->layout()->setContentsMargins(4, 0, 0, 8);
    body->setMinimumWidth(1); // so that it is never wider than the panel
    m_column->insertWidget(m_column->count() - 1, fold);
    m_column->insertWidget(m_column->count() - 1, body);
    connect(fold, &QToolButton::toggled, this, [fold, body, title](bool open) {
        fold->setText((open ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + title);
        body->setVisible(open);
    });
    fold->setChecked(true);
    m_sections.emplace_back(fold, body);
}

void SidePanel::setSectionShown(const QWidget* body, bool isShown)
{
    for (const auto& [fold, each] : m_sections) {
        if (each == body) {
            fold->setVisible(isShown);
            each->setVisible(isShown && fold->isChecked());
        }
    }
}

void SidePanel::addRemark(QWidget* remark)
{
    m_column->insertWidget(m_column->count() - 1, remark);
}

void SidePanel::addHeader(QWidget* header)
{
    m_column->insertWidget(0, header);
}

void SidePanel::reveal(QWidget* widget)
{
    for (const auto& [fold, body] : m_sections)
        if (body->isAncestorOf(widget))
            fold->setChecked(true);
    emit revealed();
    QTimer::singleShot(0, widget,
                       [this, widget] { ensureWidgetVisible(widget, 0, 30); }); // once it is laid out
}

QStringList SidePanel::foldedSections() const
{
    QStringList names;
    for (const auto& [fold, body] : m_sections)
        if (!fold->isChecked())
            names += fold->objectName();
    return names;
}

void SidePanel::setFoldedSections(const QStringList& names)
{
    for (const auto& [fold, body] : m_sections)
        fold->setChecked(!names.contains(fold->objectName()));
}

} // namespace driftlab
