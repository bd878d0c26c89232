#include "text/effect_text.h"

#include "model/effects/ship_values.h"
#include "model/variants.h"
#include "text/display_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct EffectText {
    Q_DECLARE_TR_FUNCTIONS(EffectText)
};

QString modifierText(const Modifier& modifier)
{
    const ParameterSpec& row = *modifier.spec->modified;
    const QString slider = row.group() == "ship" ? labelOf(row) : fullLabel(Key(row));
    const QChar sign = modifier.value < 0 ? QChar(u'−') : QChar(u'+');
    return QStringLiteral("%1 %2 %3")
        .arg(slider, modifier.spec->multiplies() ? QChar(u'×') : sign,
             roundedText(std::abs(modifier.value), 5));
}

QStringList countedNames(const Parameters& parameters, const std::vector<std::uint32_t>& places,
                         DefinitionKind kind = DefinitionKind::Effect)
{
    QStringList names;
    std::set<std::uint32_t> seen;
    for (const std::uint32_t place : places) {
        if (!seen.insert(place).second)
            continue;
        const QString name = displayName(parameters, kind, place);
        const auto count = std::ranges::count(places, place);
        names += count == 1 ? name : EffectText::tr("%1 × %2").arg(name, QString::number(count));
    }
    return names;
}

std::vector<std::uint32_t> abilitiesOn(const ShipDefinition& ship)
{
    std::vector<std::uint32_t> abilities;
    for (const Mount& mount : ship.mounts)
        if (mount.effect && std::ranges::count(abilities, *mount.effect) == 0)
            abilities.push_back(*mount.effect);
    return abilities;
}

std::vector<std::uint32_t> thoseChanging(const ParameterSpec& row, std::vector<std::uint32_t> effects,
                                         const Parameters& parameters)
{
    std::erase_if(effects, [&](std::uint32_t effect) {
        return std::ranges::none_of(parameters.effects[effect].modifiers,
                                    [&row](const Modifier& each) { return each.spec->modified == &row; });
    });
    return effects;
}

/// `weapon` counts only for a weapon's row.
double flownValue(const ParameterSpec& row, const ShipValues& values, std::uint32_t weapon)
{
    return row.field.get({.ships = {values.definition()}, .weapons = {values.weapon(weapon)}}, {});
}

QStringList linesOfSlider(const Key& key, const Parameters& parameters, const ShipDefinition& ship)
{
    const ParameterSpec& row = key.spec();
    const std::vector parts = thoseChanging(row, ship.parts, parameters);
    const std::vector abilities = thoseChanging(row, abilitiesOn(ship), parameters);
    if (parts.empty() && abilities.empty())
        return {};

    const std::uint32_t weapon = key.placeIn(parameters).value_or(Place{}).weapon;
    const double resting = flownValue(row, ShipValues(parameters, ship), weapon);
    QStringList lines;
    if (resting != key.get(parameters))
        lines += EffectText::tr("flown as %1, with %2")
                     .arg(valueText(row, resting), shortList(countedNames(parameters, parts)));
    for (const std::uint32_t ability : abilities)
        if (const double running = flownValue(row, ShipValues(parameters, ship, {ability}), weapon);
            running != resting)
            lines += EffectText::tr("%1 during %2")
                         .arg(valueText(row, running), displayName(parameters.effects[ability]).left(80));
    return lines;
}

QStringList linesOfModifier(const Key& key, const Parameters& parameters, const ShipDefinition& ship)
{
    const ParameterSpec& row = *key.spec().modified;
    const std::uint32_t effect = key.placeIn(parameters).value_or(Place{}).effect;
    const bool isPart = std::ranges::count(ship.parts, effect) > 0;
    if (row.scope() != Scope::Ship ||
        (!isPart && std::ranges::count(ship.mounts, effect, &Mount::effect) == 0))
        return {};

    const ShipValues with(parameters, ship, isPart ? std::vector<std::uint32_t>() : std::vector{effect});
    if (row.condition.holds != nullptr &&
        !row.condition.holds({{with.definition()}, parameters.weapons, parameters.rules}, {}))
        return {translated(row.condition.otherwise)};
    ShipDefinition bare = ship;
    std::erase(bare.parts, effect);
    return {EffectText::tr("from %1 to %2")
                .arg(valueText(row, flownValue(row, ShipValues(parameters, bare), topLevelGun)),
                     valueText(row, flownValue(row, with, topLevelGun)))};
}

} // namespace

QString effectSummary(const EffectDefinition& effect)
{
    QStringList parts;
    for (const Modifier& modifier : effect.modifiers)
        parts += modifierText(modifier);
    const Parameters alone{.effects = {effect}};
    for (const Key& key : keysOf(effect))
        if (key.spec().modified == nullptr && key.get(alone) != key.spec().defaultValue())
            parts += translated(key.spec().label) + u' ' + valueText(key.spec(), key.get(alone));
    return parts.isEmpty() ? EffectText::tr("It changes nothing yet.") : parts.join(EffectText::tr(", "));
}

QStringList partNames(const Parameters& parameters, const ShipDefinition& ship)
{
    return countedNames(parameters, ship.parts);
}

QStringList abilityNames(const Parameters& parameters, const ShipDefinition& ship)
{
    return countedNames(parameters, abilitiesOn(ship));
}

QString loadoutText(const Parameters& parameters, const ShipDefinition& ship)
{
    std::vector<std::uint32_t> weapons;
    for (const Mount& mount : ship.mounts)
        if (mount.weapon != noWeapon)
            weapons.push_back(mount.weapon);
    return (countedNames(parameters, weapons, DefinitionKind::Weapon) + abilityNames(parameters, ship))
        .join(EffectText::tr(", "));
}

QString tagsText(const ShipDefinition& ship)
{
    QStringList tags;
    for (const Id& tag : ship.tags)
        tags += keyText(tag.text());
    return tags.join(QStringLiteral(", "));
}

QStringList equipmentLines(const Parameters& parameters, const ShipDefinition& ship)
{
    QStringList lines;
    if (const auto base = ship.base.empty() ? std::nullopt : parameters.findShip(ship.base))
        lines += EffectText::tr("A variant of %1").arg(displayName(parameters.ships[*base]));
    if (const QStringList names = partNames(parameters, ship); !names.isEmpty())
        lines += EffectText::tr("Parts: %1").arg(shortList(names));
    if (const QStringList names = abilityNames(parameters, ship); !names.isEmpty())
        lines += EffectText::tr("Abilities: %1").arg(shortList(names));
    return lines;
}

QStringList flownLines(const Key& key, const Parameters& parameters, const ShipDefinition& ship)
{
    if (key.spec().modified != nullptr)
        return linesOfModifier(key, parameters, ship);
    return linesOfSlider(key, parameters, ship);
}

QString baseNameOf(const Key& key, const Parameters& parameters)
{
    const std::optional<Key> onBase = keyOnBase(key, parameters);
    const std::optional<Place> place = onBase ? onBase->placeIn(parameters) : std::nullopt;
    if (!place)
        return {};
    return key.spec().scope() == Scope::Weapon ? displayName(parameters.weapons[place->weapon])
                                               : displayName(parameters.ships[place->ship]);
}

} // namespace driftlab
