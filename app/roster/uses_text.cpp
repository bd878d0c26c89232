#include "roster/uses_text.h"

#include "analysis/metrics/metric_table.h"
#include "model/table/reference_table.h"
#include "roster/name_box.h"

#include <QCoreApplication>

namespace driftlab {

namespace {

struct UsesText {
    Q_DECLARE_TR_FUNCTIONS(UsesText)
};

template <typename Items, typename Describe>
void addUsesLine(QStringList& lines, const QString& pattern, const Items& items, Describe describe)
{
    QStringList texts;
    for (const auto& item : items)
        texts += describe(item);
    if (!texts.isEmpty())
        lines += pattern.arg(shortList(texts));
}

/// The weapons that no longer name something, each with the label of that key.
QStringList lostReferences(const Parameters& before, const Parameters& after)
{
    QStringList lost;
    for (const WeaponDefinition& weapon : before.weapons)
        for (const ReferenceSpec& reference : referencesOf(weapon))
            if (const auto place = weapon.*reference.member ? after.findWeapon(weapon.id) : std::nullopt;
                place && !(after.weapons[*place].*reference.member))
                lost += UsesText::tr("%1 (%2)").arg(displayName(weapon), translated(reference.label));
    return lost;
}

/// The variants whose base has gone.
template <typename Definition>
QStringList variantsLeft(const SharedList<Definition>& definitions, const Parameters& after)
{
    QStringList names;
    for (const Definition& definition : definitions)
        if (!definition.base.empty() && !after.kindOf(definition.base))
            names += displayName(definition);
    return names;
}

} // namespace

QStringList describeUses(const Uses& uses, const Parameters& before, const Parameters& after)
{
    QStringList lines;
    addUsesLine(lines,
                after.effects.size() < before.effects.size()
                    ? UsesText::tr("These ships lose it as a part or an ability: %1.")
                    : UsesText::tr("These ships lose the mounts that carry it: %1."),
                uses.carriers, [&before](std::uint32_t ship) { return displayName(before.ships[ship]); });
    addUsesLine(lines, UsesText::tr("These weapons will no longer name it: %1."),
                lostReferences(before, after), std::identity());
    addUsesLine(lines, UsesText::tr("These variants of it keep the values that they have: %1."),
                variantsLeft(before.ships, after) + variantsLeft(before.weapons, after), std::identity());
    addUsesLine(lines, UsesText::tr("These goals go with it: %1."), uses.goals,
                [](const Goal& goal) { return translated(findMetric(goal.metric)->label); });
    addUsesLine(lines, UsesText::tr("These links go with it: %1."), uses.links, [](const Link& link) {
        return UsesText::tr("%1 in %2").arg(keyText(link.parameter.text()), keyText(link.file));
    });
    if (uses.scenarioShips > 0)
        lines += UsesText::tr("Ships of this type in the scenario: %1. The opponent takes their place, or "
                              "the ship that you fly if it is your own.")
                     .arg(countText(uses.scenarioShips));
    addUsesLine(lines, UsesText::tr("The scenario's scripts will no longer set %1."), uses.scriptKeys,
                [](const Key& key) { return keyText(key.text()); });
    return lines;
}

} // namespace driftlab
