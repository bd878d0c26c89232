#include "formats/preset/definitions/definition_format.h"

#include "formats/preset/definitions/effect_format.h"
#include "formats/preset/definitions/group_format.h"
#include "formats/preset/definitions/loadout_format.h"
#include "formats/preset/definitions/look_format.h"
#include "formats/preset/definitions/skill_format.h"
#include "formats/preset/parameter_values.h"
#include "formats/scenario/obstacle_format.h"
#include "formats/text/wording.h"
#include "model/variants.h"

namespace driftlab {

namespace {

struct DefinitionFormat {
    Q_DECLARE_TR_FUNCTIONS(DefinitionFormat)
};

/// The named definitions of one kind in a file. They follow those of the top level in their list.
template <typename Definition>
class NamedDefinitions {
public:
    /// Adds a definition for each, with only its id.
    NamedDefinitions(std::optional<JsonNode> node, SharedList<Definition>& definitions,
                     const Parameters& parameters, const QString& example)
        : m_node(node), m_definitions(&definitions), m_first(static_cast<std::uint32_t>(definitions.size()))
    {
        if (!m_node)
            return;
        for (const auto& [key, value] : m_node->members(example)) {
            Id id = idOf(QString::fromStdString(key));
            if (const QString problem = problemWithNewId(id, parameters); !problem.isEmpty())
                m_node->refuse(problem);
            definitions.push_back({.id = std::move(id)});
            m_members.push_back(m_node->member(key, value));
        }
    }
    Q_DISABLE_COPY_MOVE(NamedDefinitions) // the members point at the node
    ~NamedDefinitions() = default;

    /// Calls `read(node, place)` for each, in the order of the file.
    template <typename Read>
    void readEach(Read read) const
    {
        for (std::uint32_t place = m_first; const JsonNode& member : m_members)
            read(member, place++);
    }

    /// Likewise with each base before its variants, which begin as copies of it.
    template <typename Read>
    void readBasesFirst(DefinitionKind kind, const Parameters& parameters, Read read) const
    {
        SharedList<Definition>& definitions = *m_definitions;
        readEach([&](const JsonNode& node, std::uint32_t place) {
            if (const auto base = JsonObject(node).take("base"))
                definitions[place].base =
                    parameters.idOf(kind, placeNamed(kind, codec::IdText::read(*base), parameters, *base));
        });
        const std::vector<std::uint32_t> order = basesFirst(definitions);
        readEach([&](const JsonNode& node, std::uint32_t place) {
            if (order.size() < definitions.size() && std::ranges::count(order, place) == 0)
                node.refuse(
                    DefinitionFormat::tr(R"(its "base" is %1, and the bases from there go round in a ring.)")
                        .arg(inQuotes(definitions[place].base.text())));
        });
        for (const std::uint32_t place : order) {
            Definition& definition = definitions[place];
            if (const auto base = parameters.find(kind, definition.base))
                definition = variantOf(definitions[*base], definition.id, {});
            if (place >= m_first)
                read(m_members[place - m_first], place);
        }
    }

private:
    std::optional<JsonNode> m_node;
    std::vector<JsonNode> m_members;
    SharedList<Definition>* m_definitions;
    std::uint32_t m_first;
};

void readWeapon(const JsonNode& node, Parameters& parameters, std::uint32_t index)
{
    JsonObject object(node);
    WeaponDefinition& weapon = parameters.weapons[index];
    weapon.name = readName(object);
    const bool isVariant = object.take("base").has_value();
    int groups = 0;
    for (std::size_t kind = 0; kind < weaponKinds.size(); ++kind) {
        const auto group = object.take(weaponKinds[kind].keyword);
        if (!group)
            continue;
        if (isVariant && weapon.kind != static_cast<WeaponKind>(kind))
            group->refuse(DefinitionFormat::tr(
                              R"(the values of its "base" %1 are in the group %2, so its own must be too.)")
                              .arg(inQuotes(weapon.base.text()), inQuotes(weapon.group())));
        ++groups;
        weapon.kind = static_cast<WeaponKind>(kind);
        readGroup(*group, groupNamed(weapon.group()), parameters, {.weapon = index});
    }
    object.refuseUnknownKeys(topLevelKeys());
    if (groups != 1 && !isVariant)
        node.refuse(DefinitionFormat::tr(
            R"(a weapon needs exactly one of the groups "gun", "missile", "beam" and "bay".)"));
}

void readShip(const JsonNode& node, Parameters& parameters, std::uint32_t index)
{
    JsonObject object(node);
    parameters.ships[index].name = readName(object);
    object.take("base");
    for (const ParameterGroup& group : parameterGroups())
        if (const auto values = group.scope() == Scope::Ship ? object.take(group.key) : std::nullopt)
            readGroup(*values, group, parameters, {.ship = index});
    readLoadout(object, parameters, index);
    readLook(object, parameters.ships[index].look);
    for (const Choice& kind : weaponKinds)
        if (node.json().contains(kind.keyword))
            node.refuse(
                DefinitionFormat::tr(
                    R"(a ship has no group %1. Put the weapon in "weapons", and its id in the ship's "mounts".)")
                    .arg(inQuotes(kind.keyword)));
    object.refuseUnknownKeys(topLevelKeys());
}

Place topLevelPlace(const ParameterGroup& group)
{
    return {.weapon = group.key == "missile" ? topLevelMissile : topLevelGun};
}

Json objectOf(const auto& definition)
{
    Json object = objectNamed(definition.name);
    if (!definition.base.empty())
        object["base"] = definition.base.text();
    return object;
}

Json weaponJson(const Parameters& parameters, std::uint32_t index)
{
    const WeaponDefinition& weapon = parameters.weapons[index];
    const std::optional<std::uint32_t> base = parameters.findWeapon(weapon.base);
    Json object = objectOf(weapon);
    Json& group = object[weapon.group()] =
        changedValues(groupNamed(weapon.group()), parameters, {.weapon = index},
                      base ? std::optional(Place{.weapon = *base}) : std::nullopt);
    writeReferences(group, parameters, weapon, base ? parameters.weapons[*base] : WeaponDefinition());
    return object;
}

Json shipJson(const Parameters& parameters, std::uint32_t index)
{
    const ShipDefinition& ship = parameters.ships[index];
    const std::optional<std::uint32_t> base = parameters.findShip(ship.base);
    Json object = objectOf(ship);
    for (const ParameterGroup& group : parameterGroups()) {
        if (group.scope() != Scope::Ship)
            continue;
        Json values = changedValues(group, parameters, {.ship = index},
                                    base ? std::optional(Place{.ship = *base}) : std::nullopt);
        if (!values.empty())
            object[std::string(group.key)] = std::move(values);
    }
    const ShipDefinition taken = base ? parameters.ships[*base] : ShipDefinition();
    writeLoadout(object, parameters, ship, taken);
    writeLook(object, ship.look, taken.look);
    return object;
}

} // namespace

Parameters readDefinitions(JsonObject& root)
{
    // Every id comes first, since any definition may name any other.
    Parameters parameters;
    const NamedDefinitions weapons(root.take("weapons"), parameters.weapons, parameters,
                                   QStringLiteral(R"({ "flak": { "gun": {} } })"));
    const NamedDefinitions ships(root.take("ships"), parameters.ships, parameters,
                                 QStringLiteral(R"({ "corvette": {} })"));
    const NamedDefinitions effects(root.take("effects"), parameters.effects, parameters,
                                   QStringLiteral(R"({ "plating": { "add": { "ship.hull": 40 } } })"));

    for (const ParameterGroup& group : parameterGroups())
        if (const auto node = isTopLevel(group.members().front()) ? root.take(group.key) : std::nullopt)
            readGroup(*node, group, parameters, topLevelPlace(group));
    readLoadout(root, parameters, 0);
    readLook(root, parameters.player().look);
    if (const auto obstacles = root.take("obstacles"))
        parameters.obstacles = codec::ObstacleList::read(*obstacles);
    if (const auto skills = root.take("skills"))
        parameters.skills = readSkills(*skills);

    effects.readEach([&](const JsonNode& node, std::uint32_t index) { readEffect(node, parameters, index); });
    weapons.readBasesFirst(
        DefinitionKind::Weapon, parameters,
        [&](const JsonNode& node, std::uint32_t index) { readWeapon(node, parameters, index); });
    ships.readBasesFirst(DefinitionKind::Ship, parameters, [&](const JsonNode& node, std::uint32_t index) {
        readShip(node, parameters, index);
    });
    checkSplits(parameters);
    return parameters;
}

void writeDefinitions(Json& root, const Parameters& parameters)
{
    for (const ParameterSpec& spec : parameterTable())
        if (isTopLevel(spec))
            root[std::string(spec.group())][std::string(spec.name())] =
                valueJson(spec, Key(spec).get(parameters));
    for (const std::uint32_t index : {topLevelGun, topLevelMissile})
        writeReferences(root[parameters.weapons[index].group()], parameters, parameters.weapons[index]);
    writeLoadout(root, parameters, parameters.player(), {});
    writeLook(root, parameters.player().look, {});
    if (!parameters.obstacles.empty())
        root["obstacles"] = codec::ObstacleList::write(parameters.obstacles);
    if (!parameters.skills.empty())
        root["skills"] = skillsJson(parameters.skills);

    for (std::uint32_t index = 0; index < parameters.effects.size(); ++index)
        root["effects"][parameters.effects[index].id.text()] = effectJson(parameters, index);
    for (std::uint32_t index = topLevelMissile + 1; index < parameters.weapons.size(); ++index)
        root["weapons"][parameters.weapons[index].id.text()] = weaponJson(parameters, index);
    for (std::uint32_t index = 1; index < parameters.ships.size(); ++index)
        root["ships"][parameters.ships[index].id.text()] = shipJson(parameters, index);
}

} // namespace driftlab
