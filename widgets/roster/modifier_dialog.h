#pragma once

#include "model/table/key.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace driftlab {

/// Asks which slider an effect is to change, and whether by adding or by multiplying.
class ModifierDialog : public QDialog {
    Q_OBJECT

public:
    ModifierDialog(const EffectDefinition& effect, QWidget* parent);

    /// A row of modifierTable(), once the dialog has been accepted.
    const ParameterSpec& modifier() const { return *m_modifier; }

private:
    void filter();
    void choose(const char* operation);

    QLineEdit* m_search;
    QListWidget* m_sliders;
    QPushButton* m_plus;
    QPushButton* m_times;
    std::vector<const ParameterSpec*> m_rows; ///< by row of the list
    const ParameterSpec* m_modifier = nullptr;
};

} // namespace driftlab
