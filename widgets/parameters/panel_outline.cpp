#include "parameters/panel_outline.h"

#include "model/editing/built_ins.h"
#include "model/editing/removal.h"
#include "model/variants.h"
#include "roster/name_box.h"
#include "text/effect_text.h"

#include <QCoreApplication>

namespace driftlab {

namespace {

struct PanelOutline {
    Q_DECLARE_TR_FUNCTIONS(PanelOutline)
};

using Names = std::initializer_list<std::string_view>;

constexpr auto hullRows =
    std::to_array<std::string_view>({"ship.hull", "ship.armour", "ship.radius", "ship.cost", "ship.repair",
                                     "ship.damage_taken", "ship.visible_within", "ship.ram_damage"});

bool isAboutTheHull(const Key& key)
{
    return std::ranges::count(hullRows, key.spec().key) > 0;
}

std::vector<Key> keysInGroups(const std::vector<Key>& keys, Names groups)
{
    std::vector<Key> chosen;
    for (const std::string_view group : groups)
        std::ranges::copy_if(keys, std::back_inserter(chosen),
                             [group](const Key& key) { return key.spec().group() == group; });
    return chosen;
}

/// Moves these rows to the front, in this order. Returns how many of them there are.
std::size_t bringForward(std::vector<Key>& keys, Names rows)
{
    auto next = keys.begin();
    for (const std::string_view row : rows)
        next =
            std::stable_partition(next, keys.end(), [row](const Key& key) { return key.spec().key == row; });
    return static_cast<std::size_t>(next - keys.begin());
}

SectionOutline plainSection(const QString& name, const QString& title, std::vector<Key> keys)
{
    const std::size_t count = keys.size();
    return {.name = name, .title = title, .keys = std::move(keys), .mainCount = count};
}

SectionOutline handlingSection(const ShipDefinition& ship)
{
    SectionOutline section = plainSection(QStringLiteral("ship"), PanelOutline::tr("Handling"),
                                          keysInGroups(keysOf(ship), {"ship"}));
    std::erase_if(section.keys, isAboutTheHull);
    bringForward(section.keys, {"ship.thrust", "ship.mass", "ship.max_speed", "ship.drag", "ship.steering",
                                "ship.turn_rate", "ship.reverse_thrust", "ship.strafe_thrust"});
    section.mainCount = ship.ship.steering == Steering::Nose ? 6 : 5;
    return section;
}

SectionOutline hullSection(const ShipDefinition& ship)
{
    const std::vector<Key> all = keysOf(ship);
    SectionOutline section =
        plainSection(QStringLiteral("shield"), PanelOutline::tr("Hull, shield and energy"),
                     keysInGroups(all, {"shield", "energy"}));
    std::ranges::copy_if(all, std::back_inserter(section.keys), isAboutTheHull);
    section.mainCount = bringForward(section.keys, {"ship.hull", "ship.armour", "shield.capacity",
                                                    "shield.regen", "shield.delay", "energy.capacity",
                                                    "energy.regen", "ship.radius", "ship.cost"});
    return section;
}

QString countedTitle(const QString& name, std::ptrdiff_t count)
{
    return count > 1 ? PanelOutline::tr("%1 × %2").arg(name, QString::number(count)) : name;
}

/// Says which other ships an edit would change. `users` are their places, and may include the edited ship's.
void noteUsers(SectionOutline& section, const Parameters& parameters, const ShipDefinition& ship,
               const std::vector<std::uint32_t>& users)
{
    QStringList others;
    for (const std::uint32_t user : users)
        if (parameters.ships[user].id != ship.id)
            others += displayName(parameters.ships[user]);
    if (others.isEmpty())
        return;
    const QString pattern =
        others.size() < std::ssize(users) ? PanelOutline::tr("also on %1") : PanelOutline::tr("on %1");
    section.noteInFull = pattern.arg(shortList(others));
    section.note =
        others.size() > 2 ? pattern.arg(PanelOutline::tr("%1 ships").arg(others.size())) : section.noteInFull;
}

void prependNote(SectionOutline& section, const QString& note)
{
    for (QString* text : {&section.note, &section.noteInFull})
        *text = text->isEmpty() ? note : PanelOutline::tr("%1, %2").arg(note, *text);
}

/// The names of the weapons whose `member` is that place.
QStringList weaponsNaming(const Parameters& parameters,
                          std::optional<std::uint32_t> WeaponDefinition::* member, std::uint32_t place)
{
    QStringList names;
    for (const WeaponDefinition& weapon : parameters.weapons)
        if (weapon.*member == place)
            names += displayName(weapon);
    return names;
}

/// How many of its keys come before the second fold, once they are in order.
std::size_t orderWeaponKeys(std::vector<Key>& keys, WeaponKind kind)
{
    if (kind == WeaponKind::Beam)
        return static_cast<std::size_t>(
            std::ranges::stable_partition(keys, [](const Key& key) { return key.spec().since < 3; }).begin() -
            keys.begin());
    return bringForward(keys,
                        {"gun.muzzle_velocity", "gun.fire_rate", "gun.damage", "gun.lifetime",
                         "missile.launch", "missile.guidance", "missile.interval", "missile.speed",
                         "missile.turn_rate", "missile.damage", "bay.interval", "bay.max_live", "bay.speed"});
}

SectionOutline weaponSection(const Parameters& parameters, const ShipDefinition& ship, std::uint32_t place)
{
    const WeaponDefinition& weapon = parameters.weapons[place];
    const auto count = std::ranges::count(ship.mounts, place, &Mount::weapon);
    SectionOutline section{.name = sectionNameOf(parameters, {DefinitionKind::Weapon, place}),
                           .title = countedTitle(displayName(weapon), count),
                           .keys = keysOf(weapon),
                           .definition = weapon.id};
    section.mainCount = orderWeaponKeys(section.keys, weapon.kind);
    const std::optional<std::uint32_t> base = parameters.findWeapon(weapon.base);
    for (const ReferenceSpec& reference : referencesOf(weapon)) {
        const std::optional<std::uint32_t> named = weapon.*reference.member;
        const bool overrides = base && parameters.weapons[*base].*reference.member != named;
        section.references.push_back({&reference,
                                      named ? displayName(parameters, reference.names, *named) : QString(),
                                      named || overrides || weapon.kind == WeaponKind::Bay, overrides});
    }

    noteUsers(section, parameters, ship, carriersOf(parameters, place));
    if (const QStringList parents = weaponsNaming(parameters, &WeaponDefinition::splitsInto, place);
        !parents.isEmpty())
        prependNote(section, PanelOutline::tr("from %1").arg(shortList(parents)));
    else if (count == 0 && section.note.isEmpty())
        prependNote(section, PanelOutline::tr("on no ship"));
    return section;
}

/// Whether it is a variant that does not take its parts from its base.
bool hasOwnParts(const Parameters& parameters, const ShipDefinition& ship)
{
    const std::optional<std::uint32_t> base =
        ship.base.empty() ? std::nullopt : parameters.findShip(ship.base);
    return base && parameters.ships[*base].parts != ship.parts;
}

/// It has only those of an effect's own values that count for the ways in which the preset uses it.
SectionOutline effectSection(const Parameters& parameters, const ShipDefinition& ship, std::uint32_t place)
{
    const EffectDefinition& effect = parameters.effects[place];
    const std::vector<std::uint32_t> users = usersOf(parameters, place);
    const QStringList givers = weaponsNaming(parameters, &WeaponDefinition::onHit, place);
    const bool isUnused = users.empty() && givers.isEmpty();
    const bool isAbility =
        isUnused || std::ranges::any_of(users, [&](std::uint32_t user) {
            return std::ranges::count(parameters.ships[user].mounts, place, &Mount::effect) > 0;
        });
    const auto fitted = std::ranges::count(ship.parts, place);
    SectionOutline section{.name = sectionNameOf(parameters, {DefinitionKind::Effect, place}),
                           .title = countedTitle(displayName(effect), fitted),
                           .keys = keysOf(effect),
                           .definition = effect.id,
                           .isOfEffect = true};
    std::erase_if(section.keys, [&](const Key& key) {
        return key.spec().modified == nullptr && !isAbility &&
               (givers.isEmpty() || key.spec().name() != "duration");
    });
    section.mainCount = section.keys.size();

    noteUsers(section, parameters, ship, users);
    if (!givers.isEmpty())
        prependNote(section, PanelOutline::tr("on a hit by %1").arg(shortList(givers)));
    if (fitted > 0)
        prependNote(section,
                    hasOwnParts(parameters, ship) ? PanelOutline::tr("◆ part") : PanelOutline::tr("part"));
    if (const auto mount = std::ranges::find(ship.mounts, place, &Mount::effect); mount != ship.mounts.end())
        prependNote(section,
                    translated(specOf(mount->triggerWith(parameters.weaponOf(*mount))).choice.label));
    if (isUnused)
        prependNote(section, PanelOutline::tr("on no ship"));
    return section;
}

SectionOutline gearSection(const Parameters& parameters, const ShipDefinition& ship, Gear gear)
{
    return gear.kind == DefinitionKind::Weapon ? weaponSection(parameters, ship, gear.place)
                                               : effectSection(parameters, ship, gear.place);
}

/// So that a variant's own values can be found while their section is folded.
void noteOverrides(SectionOutline& section, const Parameters& parameters)
{
    const QString base = section.keys.empty() ? QString() : baseNameOf(section.keys.front(), parameters);
    if (base.isEmpty())
        return;
    const auto own = std::ranges::count_if(section.keys,
                                           [&](const Key& key) { return differsFromBase(key, parameters); }) +
                     std::ranges::count(section.references, true, &SectionOutline::Reference::overrides);
    prependNote(section,
                own > 0 ? PanelOutline::tr("◆ overrides %1").arg(own) : PanelOutline::tr("as %1").arg(base));
}

} // namespace

QString sectionNameOf(const Parameters& parameters, Gear gear)
{
    const QString id = keyText(parameters.idOf(gear.kind, gear.place).text());
    if (gear.kind == DefinitionKind::Effect)
        return QStringLiteral("effect/") + id;
    return parameters.weapons[gear.place].isNamed() ? QStringLiteral("weapon/") + id : id;
}

std::vector<std::uint32_t> weaponsOn(const ShipDefinition& ship)
{
    std::vector<std::uint32_t> weapons;
    for (const Mount& mount : ship.mounts)
        if (!mount.effect && std::ranges::count(weapons, mount.weapon) == 0)
            weapons.push_back(mount.weapon);
    return weapons;
}

std::vector<Gear> gearOn(const Parameters& parameters, const ShipDefinition& ship)
{
    std::vector<Gear> gear;
    const auto add = [&gear](DefinitionKind kind, std::optional<std::uint32_t> place) {
        if (place && std::ranges::count(gear, Gear{kind, *place}) == 0)
            gear.push_back({kind, *place});
    };
    for (const std::uint32_t carried : weaponsOn(ship)) {
        for (std::optional weapon = carried; weapon; weapon = parameters.weapons[*weapon].splitsInto) {
            add(DefinitionKind::Weapon, weapon);
            add(DefinitionKind::Effect, parameters.weapons[*weapon].onHit);
        }
    }
    for (const Mount& mount : ship.mounts)
        add(DefinitionKind::Effect, mount.effect);
    for (const std::uint32_t part : ship.parts)
        add(DefinitionKind::Effect, part);
    return gear;
}

std::vector<SectionOutline> outlinePanel(const Parameters& parameters, const ShipDefinition& ship,
                                         std::optional<std::uint32_t> mount, std::optional<Gear> other)
{
    const std::vector<Key> shipKeys = keysOf(ship);
    const std::vector<Gear> carried = gearOn(parameters, ship);
    std::vector sections{handlingSection(ship)};
    for (const Gear gear : carried) {
        sections.push_back(gearSection(parameters, ship, gear));
        sections.back().startsOpen = gear == carried.front() && gear.kind == DefinitionKind::Weapon &&
                                     parameters.weapons[gear.place].isNamed();
    }
    if (parameters.firstMount(ship, WeaponKind::Missile))
        sections.push_back(plainSection(QStringLiteral("lock_on"), PanelOutline::tr("Lock-on"),
                                        keysInGroups(shipKeys, {"lock_on"})));
    sections.push_back(hullSection(ship));
    sections.push_back(
        plainSection(QStringLiteral("pilot"), PanelOutline::tr("Pilot"), keysInGroups(shipKeys, {"pilot"})));

    std::vector<Key> mountKeys = keysInGroups(shipKeys, {"mounts"});
    std::erase_if(mountKeys, [&](const Key& key) { // of an ability's mount, only the trigger counts
        return key.mount() != mount || (ship.mounts[key.mount()].effect && key.spec().name() != "trigger");
    });
    bringForward(mountKeys,
                 {"mounts.trigger", "mounts.prefers", "mounts.arc", "mounts.turn_rate", "mounts.angle"});
    sections.push_back(plainSection(mountsSection, PanelOutline::tr("Mounts"), std::move(mountKeys)));

    if (carried.size() + unusedBuiltIns(parameters, DefinitionKind::Weapon).size() <
        parameters.weapons.size() + parameters.effects.size())
        sections.push_back(plainSection(otherWeaponsSection,
                                        parameters.effects.empty()
                                            ? PanelOutline::tr("Other weapons")
                                            : PanelOutline::tr("Other weapons and effects"),
                                        {}));
    if (other)
        sections.push_back(gearSection(parameters, ship, *other));
    for (SectionOutline& section : sections)
        if (section.name != mountsSection)
            noteOverrides(section, parameters);
    if (const auto base = ship.base.empty() ? std::nullopt : parameters.findShip(ship.base))
        prependNote(*std::ranges::find(sections, mountsSection, &SectionOutline::name),
                    ship.mounts == parameters.ships[*base].mounts
                        ? PanelOutline::tr("as %1").arg(displayName(parameters.ships[*base]))
                        : PanelOutline::tr("◆ its own"));

    sections.push_back(plainSection(QStringLiteral("world"), PanelOutline::tr("World, targets and polling"),
                                    keysInGroups(ruleKeys(), {"world", "target", "polling"})));
    sections.back().hasCaptions = true;
    return sections;
}

} // namespace driftlab
