#include "model/editing/renaming.h"

namespace driftlab {

bool rename(Parameters& parameters, const Renaming& renaming)
{
    if (!parameters.kindOf(renaming.from) || (renaming.to != renaming.from && parameters.kindOf(renaming.to)))
        return false;
    const auto renameAmong = [&renaming]<typename Definition>(SharedList<Definition>& definitions) {
        for (Definition& definition : definitions) {
            if (definition.id == renaming.from)
                std::tie(definition.id, definition.name) = std::tie(renaming.to, renaming.name);
            if constexpr (requires { definition.base; })
                definition.base = renaming.applyTo(definition.base);
        }
    };
    renameAmong(parameters.ships);
    renameAmong(parameters.weapons);
    renameAmong(parameters.effects);
    return true;
}

void rename(std::span<Goal> goals, std::span<Link> links, const Renaming& renaming)
{
    for (Goal& goal : goals)
        goal.cast = renaming.applyTo(goal.cast);
    for (Link& link : links)
        link.parameter = renaming.applyTo(link.parameter);
}

void rename(std::span<Import> imports, const Renaming& renaming)
{
    for (Import& import : imports) {
        for (KnownRow& row : import.rows) {
            row.id = renaming.applyTo(row.id);
            if (row.weapons)
                for (ListedWeapon& weapon : *row.weapons)
                    weapon.id = renaming.applyTo(weapon.id);
        }
    }
}

void rename(Scenario& scenario, const Renaming& renaming)
{
    const auto renamed = [&renaming](const auto& idOrKey) { return renaming.applyTo(idOrKey); };
    replaceIds(scenario, renamed, renamed);
    for (Wave& wave : scenario.waves)
        std::ranges::transform(wave.parts, wave.parts.begin(), renamed);
}

Renaming inverseOf(const Renaming& renaming, const Parameters& before)
{
    Renaming inverse{renaming.to, renaming.from, {}};
    if (const auto ship = before.findShip(renaming.from))
        inverse.name = before.ships[*ship].name;
    else if (const auto weapon = before.findWeapon(renaming.from))
        inverse.name = before.weapons[*weapon].name;
    else if (const auto effect = before.findEffect(renaming.from))
        inverse.name = before.effects[*effect].name;
    return inverse;
}

} // namespace driftlab
