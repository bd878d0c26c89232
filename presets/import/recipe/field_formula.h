#pragma once

#include "import/folder/game.h"

namespace driftlab {

/// Some of one thing that a ship carries.
struct CarriedNode {
    const GameNode* node = nullptr;
    double count = 1;
};

/// Where a formula's names are looked up.
struct FormulaScope {
    const Game* game = nullptr;
    std::vector<const GameNode*> nodes; ///< the first that has a name counts
    std::span<const CarriedNode> carried;
};

/// A formula with the fields that it means for one ship or weapon.
struct BoundFormula {
    double value = 0; ///< with a mass and a speed of 1
    /// The first field that it names, which a push solves for. Null if it names none.
    const GameValue* origin = nullptr;
    /// Nothing unless that field can be linked. It has no parameter, and its files are within the folder.
    std::optional<Link> link;
    std::vector<const GameValue*> used;
};

/// Arithmetic over a game's fields, as a recipe has it:
/// - `hp`, `engine.max_speed`: the outermost field of that name. `.hp` is only at the top, and `gun.2` is the
///   second number of that name. A name may lead through a reference, as in `ammo.speed`.
/// - `sum(mass)`, `sum(hull, hull_bonus)`: the ship's own, and that of all that it carries.
/// - `or(reload, 1)`, `largest(capacity)`, `has(homing)`, `says(type, "beam")`.
/// - `* @mass`, `/ @speed`: the ship's mass and the weapon's speed, as Driftlab has them.
class FieldFormula {
public:
    explicit FieldFormula(const std::string& text);

    /// Empty if it has none.
    QString problem() const;
    bool isPerMass() const { return m_isPerMass; }
    bool isOverSpeed() const { return m_isOverSpeed; }
    std::vector<std::string> fields() const;

    /// Nothing if a field that it needs is not there, or if it names fields and none is.
    std::optional<BoundFormula> bind(const FormulaScope& scope) const;
    bool holdsFor(const FormulaScope& scope) const;

    /// Arithmetic as it stands, followed by a field or a function of one.
    struct Term {
        std::string before;
        std::string function;
        std::string name;
        std::string argument;
    };

private:
    /// With that text for each field, and those numbers for the mass and the speed.
    std::string spelled(const std::function<std::string(const Term&)>& field, double mass = 1,
                        double speed = 1) const;

    std::vector<Term> m_terms; ///< the last has only `before`
    bool m_isPerMass = false;
    bool m_isOverSpeed = false;
};

/// The sum of those values, each times its number. A push solves for the first.
std::optional<BoundFormula> sumOfValues(std::span<const std::pair<const GameValue*, double>> addends);

/// A field's or a node's name as a formula has it.
std::string identifierFor(std::string_view name);

} // namespace driftlab
