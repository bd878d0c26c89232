#pragma once

#include "import/recipe/field_formula.h"
#include "import/recipe/recipe.h"

namespace driftlab {

/// One value of a ship, a weapon or a part, as a game's folder gives it.
struct FoundValue {
    void takeOriginOf(BoundFormula bound)
    {
        if (bound.origin == nullptr)
            return;
        file = bound.origin->file->path.toStdString();
        line = bound.origin->line;
        field = bound.origin->field;
        kind = field != nullptr ? bound.origin->file->content->kind() : kind;
        link = std::move(bound.link);
    }

    Key key; ///< with no owner
    double value = 0;
    std::string formula;      ///< of the recipe; empty if the game's structure gives it
    std::string file;         ///< that really sets it, within the folder; empty if none does
    int line = 0;             ///< 0 for a default of the engine's
    bool isStandIn = false;   ///< no file gives it, and the audit says so
    bool isInherited = false; ///< its base has it from the same place

    std::optional<Link> link; ///< with no parameter
    const GameField* field = nullptr;
    GameFileKind kind = GameFileKind::Sheet;
};

/// All that a row of a whole game becomes. Other rows are named by their keys.
struct RowDesign {
    /// Null if it has none.
    const FoundValue* find(const Key& key) const
    {
        const auto found = std::ranges::find(values, key, &FoundValue::key);
        return found == values.end() ? nullptr : &*found;
    }

    /// Or else the parameter's default.
    double valueOf(std::string_view row) const
    {
        const FoundValue* found = find(Key(row));
        return found != nullptr ? found->value : findParameter(row)->defaultValue();
    }

    Role role = Role::Ship;
    std::string base;
    std::vector<Id> tags;           ///< that a new ship starts with
    std::vector<FoundValue> values; ///< with those of its mounts
    std::vector<std::string> mounts;
    std::vector<std::string> parts;
    std::shared_ptr<const std::string> sprite;
};

} // namespace driftlab
