#include "files/file_titles.h"

#include "shell/actions.h"
#include "shell/tool_bars.h"

#include <QTextDocument>

namespace driftlab {

FileTitles::FileTitles(const Document& document, QWidget& window) : m_document(&document), m_window(&window)
{
    connect(&document, &Document::statusChanged, this, &FileTitles::refresh);
    connect(&document, &Document::watchingChanged, this, &FileTitles::refresh);
}

/// Its width is fixed, so that nothing beside it moves when the name changes.
void FileTitles::addButton(FileKind kind, QToolBar& bar, QMenu* chooser)
{
    constexpr int digits = 18;
    QToolButton* button = addMenuButton(bar, chooser);
    button->setAccessibleName(kind == FileKind::Preset ? tr("Preset") : tr("Scenario"));
    button->setFixedWidth(button->fontMetrics().horizontalAdvance(u'0') * digits);
    m_buttons[static_cast<std::size_t>(kind)] = button;
}

void FileTitles::refresh()
{
    bool isAnyModified = false;
    for (const FileKind kind : {FileKind::Preset, FileKind::Scenario}) {
        const bool isModified = m_document->isModified(kind);
        label(kind, isModified);
        isAnyModified = isAnyModified || isModified;
    }

    // Qt shows "[*]" in a title only where it is doubled.
    const auto name = [this](FileKind kind) {
        return m_document->name(kind).left(80).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    };
    m_window->setWindowTitle(
        tr("%1 in %2 – Driftlab[*]").arg(name(FileKind::Preset), name(FileKind::Scenario)));
    m_window->setWindowModified(isAnyModified);
}

void FileTitles::label(FileKind kind, bool isModified)
{
    QToolButton& button = *m_buttons[static_cast<std::size_t>(kind)];
    const QString mark = isModified ? QStringLiteral(" *") : QString();
    const QFontMetrics metrics = button.fontMetrics();
    const int room =
        button.maximumWidth() - 34 - metrics.horizontalAdvance(mark); // less the arrow and the frame
    if (kind == FileKind::Scenario && m_document->isWatching())
        button.setText(m_document->flownScenario()->waves.empty() ? tr("A duel") : tr("A run of waves"));
    else
        button.setText(
            menuText(metrics.elidedText(m_document->name(kind).simplified(), Qt::ElideMiddle, room)) + mark);
    button.setToolTip(Qt::convertFromPlainText(
        (button.accessibleName() + u'\n' + m_document->notes(kind).left(600)).trimmed(),
        Qt::WhiteSpaceNormal));
}

} // namespace driftlab
