#include "roster/modifier_dialog.h"

#include "style/controls.h"
#include "text/display_text.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace driftlab {

ModifierDialog::ModifierDialog(const EffectDefinition& effect, QWidget* parent)
    : QDialog(parent),
      m_search(new QLineEdit),
      m_sliders(new QListWidget),
      m_plus(new QPushButton(tr("&Plus"))),
      m_times(new QPushButton(tr("&Times")))
{
    setWindowTitle(tr("Change a slider"));
    m_search->setPlaceholderText(tr("Find a parameter"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_sliders->setAccessibleName(tr("Sliders"));
    for (const ParameterSpec& modifier : modifierTable()) {
        if (modifier.multiplies())
            continue;
        const ParameterSpec& row = *m_rows.emplace_back(modifier.modified);
        const QString group =
            translated(std::ranges::find(parameterGroups(), row.group(), &ParameterGroup::key)->label);
        auto* item = new QListWidgetItem(tr("%1: %2").arg(group, labelOf(row)), m_sliders);
        item->setToolTip(plainToolTip(translated(row.help)));
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (const auto& [button, operation] : {std::pair(m_plus, "add"), std::pair(m_times, "times")}) {
        button->setObjectName(QString::fromLatin1(operation));
        buttons->addButton(button, QDialogButtonBox::AcceptRole);
        connect(button, &QPushButton::clicked, this, [this, chosen = operation] { choose(chosen); });
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, this, &ModifierDialog::filter);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        noteLabel(tr("Pick a slider for %1 to change. Plus adds to its value, and Times multiplies "
                     "it. A weapon's slider changes each such weapon of the ship.")
                      .arg(displayName(effect).left(80))));
    layout->addWidget(m_search);
    layout->addWidget(m_sliders);
    layout->addWidget(buttons);
    resize(fontMetrics().horizontalAdvance(u'0') * 46, fontMetrics().height() * 28);
    filter();
}

/// The first that is left is selected.
void ModifierDialog::filter()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    int first = -1;
    for (int row = m_sliders->count(); row-- > 0;) {
        const QString text = m_sliders->item(row)->text() + u' ' + keyText(m_rows[row]->key);
        const bool isFound = std::ranges::all_of(
            words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        m_sliders->setRowHidden(row, !isFound);
        first = isFound ? row : first;
    }
    m_sliders->setCurrentRow(first);
    m_plus->setEnabled(first >= 0);
    m_times->setEnabled(first >= 0);
}

void ModifierDialog::choose(const char* operation)
{
    m_modifier = findParameter(operation + ('.' + std::string(m_rows[m_sliders->currentRow()]->key)));
    accept();
}

} // namespace driftlab
