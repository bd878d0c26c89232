#include "parameters/panel_outline.h"

#include "model/editing/removal.h"
#include "roster/name_box.h"

#include <QCoreApplication>

namespace driftlab {

namespace {

struct PanelOutline {
    Q_DECLARE_TR_FUNCTIONS(PanelOutline)
};

using Names = std::initializer_list<std::string_view>;

constexpr auto hullRows =
    std::to_array<std::string_view>({"ship.hull", "ship.armour", "ship.radius", "ship.cost"});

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
    std::vector<Key> keys = keysInGroups(all, {"shield", "energy"});
    std::ranges::copy_if(all, std::back_inserter(keys), isAboutTheHull);
    bringForward(keys, {"ship.hull", "ship.armour"});
    return plainSection(QStringLiteral("shield"), PanelOutline::tr("Hull, shield and energy"),
                        std::move(keys));
}

SectionOutline weaponSection(const Parameters& parameters, const ShipDefinition& ship, std::uint32_t place)
{
    const WeaponDefinition& weapon = parameters.weapons[place];
    const auto count = std::ranges::count(ship.mounts, place, &Mount::weapon);
    SectionOutline section{.name = sectionNameOf(weapon),
                           .title = displayName(weapon),
                           .keys = keysOf(weapon),
                           .weapon = weapon.id};
    if (count > 1)
        section.title = PanelOutline::tr("%1 × %2").arg(section.title, QString::number(count));
    section.mainCount =
        weapon.kind == WeaponKind::Beam
            ? section.keys.size()
            : bringForward(section.keys,
                           {"gun.muzzle_velocity", "gun.fire_rate", "gun.damage", "gun.lifetime",
                            "missile.launch", "missile.guidance", "missile.interval", "missile.speed",
                            "missile.turn_rate", "missile.damage"});

    QStringList others;
    for (const std::uint32_t carrier : carriersOf(parameters, place))
        if (parameters.ships[carrier].id != ship.id)
            others += displayName(parameters.ships[carrier]);
    const QString pattern = count > 0 ? PanelOutline::tr("also on %1") : PanelOutline::tr("on %1");
    if (!others.isEmpty()) {
        section.noteInFull = pattern.arg(shortList(others));
        section.note = others.size() > 2 ? pattern.arg(PanelOutline::tr("%1 ships").arg(others.size()))
                                         : section.noteInFull;
    } else if (count == 0) {
        section.note = section.noteInFull = PanelOutline::tr("on no ship");
    }
    return section;
}

} // namespace

QString sectionNameOf(const WeaponDefinition& weapon)
{
    const QString id = keyText(weapon.id.text());
    return weapon.id == weapon.group() ? id : QStringLiteral("weapon/") + id;
}

std::vector<std::uint32_t> weaponsOn(const ShipDefinition& ship)
{
    std::vector<std::uint32_t> weapons;
    for (const Mount& mount : ship.mounts)
        if (std::ranges::count(weapons, mount.weapon) == 0)
            weapons.push_back(mount.weapon);
    return weapons;
}

std::vector<SectionOutline> outlinePanel(const Parameters& parameters, const ShipDefinition& ship,
                                         std::optional<std::uint32_t> mount,
                                         std::optional<std::uint32_t> otherWeapon)
{
    const std::vector<Key> shipKeys = keysOf(ship);
    const std::vector<std::uint32_t> carried = weaponsOn(ship);
    std::vector sections{handlingSection(ship)};
    for (const std::uint32_t weapon : carried) {
        sections.push_back(weaponSection(parameters, ship, weapon));
        sections.back().startsOpen = weapon == carried.front() && parameters.weapons[weapon].isNamed();
    }
    if (parameters.firstMount(ship, WeaponKind::Missile))
        sections.push_back(plainSection(QStringLiteral("lock_on"), PanelOutline::tr("Lock-on"),
                                        keysInGroups(shipKeys, {"lock_on"})));
    sections.push_back(hullSection(ship));
    sections.push_back(
        plainSection(QStringLiteral("pilot"), PanelOutline::tr("Pilot"), keysInGroups(shipKeys, {"pilot"})));

    std::vector<Key> mountKeys = keysInGroups(shipKeys, {"mounts"});
    std::erase_if(mountKeys, [mount](const Key& key) { return key.mount() != mount; });
    bringForward(mountKeys,
                 {"mounts.trigger", "mounts.prefers", "mounts.arc", "mounts.turn_rate", "mounts.angle"});
    sections.push_back(plainSection(mountsSection, PanelOutline::tr("Mounts"), std::move(mountKeys)));

    if (carried.size() < parameters.weapons.size())
        sections.push_back(plainSection(otherWeaponsSection, PanelOutline::tr("Other weapons"), {}));
    if (otherWeapon)
        sections.push_back(weaponSection(parameters, ship, *otherWeapon));

    sections.push_back(plainSection(QStringLiteral("world"), PanelOutline::tr("World, targets and polling"),
                                    keysInGroups(ruleKeys(), {"world", "target", "polling"})));
    sections.back().hasCaptions = true;
    return sections;
}

} // namespace driftlab
