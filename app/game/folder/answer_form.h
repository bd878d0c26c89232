#pragma once

#include "import/game/game_import.h"
#include "import/recipe/field_usage.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace driftlab {

/// Settles one doubt of an audit, by a field, a unit, a formula or a weapon, or by saying what is a ship.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    explicit AnswerForm(QWidget* parent = nullptr);

    /// Both must outlive their showing. A null doubt shows nothing.
    void showDoubt(const GameRoster* roster, const Doubt* doubt);

signals:
    void answered(const driftlab::ImportRecipe& recipe);

private:
    bool asksForWeapons() const;
    const ParameterSpec* parameter() const;
    void offerParameters();
    void offerFields();
    void offerUnits();
    void offerWeapons();
    void offerShips();
    void composeFormula();
    void preview();
    void apply();
    void ignore();
    void sayWhetherShip();

    const GameRoster* m_roster = nullptr;
    const Doubt* m_doubt = nullptr;
    std::size_t m_member = 0;
    std::vector<FieldUnits> m_units;
    std::vector<RecipeThing> m_things; ///< by row of m_ship

    QFormLayout* m_form;
    QLabel* m_message;
    QComboBox* m_parameter;
    QComboBox* m_field;
    QComboBox* m_unit;
    QComboBox* m_ship;
    QComboBox* m_weapon;
    QLineEdit* m_formula;
    QLabel* m_result;
    QPushButton* m_ignore;
    QPushButton* m_whetherShip;
    QPushButton* m_apply;
};

} // namespace driftlab
