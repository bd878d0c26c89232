#include "roster/reference_row.h"

#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QHBoxLayout>

namespace driftlab {

ReferenceRow::ReferenceRow(const ReferenceSpec& spec, QWidget* parent)
    : QWidget(parent),
      m_button(textButton(std::string(spec.key).c_str(), {})),
      m_mark(plainLabel(QStringLiteral("◆")))
{
    constexpr int widthInDigits = 17;
    QLabel* label = plainLabel(translated(spec.label));
    label->setIndent(6);
    m_button->setAccessibleName(label->text());
    m_button->setAccessibleDescription(translated(spec.help));
    m_button->setIcon(theme::icon("down"));
    m_button->setIconSize({12, 12});
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * widthInDigits);
    setToolTip(plainToolTip(translated(spec.help)));
    connect(m_button, &QToolButton::clicked, this,
            [this] { emit menuRequested(m_button->mapToGlobal(m_button->rect().bottomLeft())); });

    setTextColour(*m_mark, theme::lock);
    m_mark->setToolTip(tr("This differs from its base."));
    setLayout(rowOf({label, m_mark, nullptr, m_button}));
    layout()->setContentsMargins(0, 2, 0, 2);
}

void ReferenceRow::showName(const QString& name, bool overrides)
{
    m_mark->setVisible(overrides);
    constexpr int arrowAndFrame = 36; // px
    m_button->setText(fontMetrics()
                          .elidedText(name.isEmpty() ? tr("None") : name, Qt::ElideRight,
                                      m_button->maximumWidth() - arrowAndFrame)
                          .replace(u'&', QStringLiteral("&&")));
}

} // namespace driftlab
