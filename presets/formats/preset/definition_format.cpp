#include "formats/preset/definition_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/look_format.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"
#include "model/limits.h"

namespace driftlab {

namespace {

using namespace codec;

struct DefinitionFormat {
    Q_DECLARE_TR_FUNCTIONS(DefinitionFormat)
};

/// Whether the row is one that the weapon at that place has. Only the top-level missile has a launch.
bool isRowAt(const ParameterSpec& spec, Place place)
{
    return spec.key != "missile.launch" || place.weapon == topLevelMissile;
}

void readGroup(const JsonNode& node, const ParameterGroup& group, Parameters& parameters, Place place)
{
    JsonObject object(node);
    for (const ParameterSpec& spec : group.members()) {
        const auto value = object.take(spec.name());
        if (value && !isRowAt(spec, place))
            value->refuse(DefinitionFormat::tr(
                R"(a named missile has no "launch". Its mount's "trigger" says when it launches.)"));
        if (value)
            spec.field.set(parameters, place, readValue(spec, *value));
    }
    object.refuseUnknownKeys(topLevelKeys());
}

Json changedValues(const ParameterGroup& group, const Parameters& parameters, Place place)
{
    Json object = Json::object();
    for (const ParameterSpec& spec : group.members())
        if (const double value = spec.field.get(parameters, place);
            value != spec.defaultValue() && isRowAt(spec, place))
            object[std::string(spec.name())] = valueJson(spec, value);
    return object;
}

const ParameterGroup& groupOf(std::string_view key)
{
    return *std::ranges::find(parameterGroups(), key, &ParameterGroup::key);
}

/// A mount's one-number values: those of its group but the position.
std::span<const ParameterSpec> plainMountRows()
{
    return groupOf("mounts").members().subspan(2);
}

void readMount(const JsonNode& node, Parameters& parameters, Place place)
{
    JsonObject object(node);
    const JsonNode weapon = object.require("weapon");
    Mount& mount = parameters.ships[place.ship].mounts[place.mount];
    place.weapon = mount.weapon = weaponNamed(readId(shortText.read(weapon), weapon), parameters, weapon);
    if (const auto position = object.take("position")) {
        if (!position->json().is_array() || position->listSize() != 2)
            position->refuseType(DefinitionFormat::tr("[forward, left]"));
        const Range valid = groupOf("mounts").members().front().valid;
        mount.position = {position->item(0).number(valid), position->item(1).number(valid)};
    }
    for (const ParameterSpec& spec : plainMountRows())
        if (const auto value = object.take(spec.name()))
            spec.field.set(parameters, place, readValue(spec, *value));
    object.refuseUnknownKeys();
}

void readMounts(JsonObject& ship, Parameters& parameters, std::uint32_t index)
{
    const auto list = ship.take("mounts");
    if (!list)
        return;
    if (list->listSize() > limits::mounts)
        list->refuse(DefinitionFormat::tr("there are %1 mounts, and the limit is %2.")
                         .arg(list->listSize())
                         .arg(limits::mounts));
    parameters.ships[index].mounts.assign(list->listSize(), {});
    for (std::uint32_t mount = 0; mount < list->listSize(); ++mount)
        readMount(list->item(mount), parameters, {.ship = index, .mount = mount});
}

void writeMounts(Json& ship, const Parameters& parameters, std::uint32_t index)
{
    const std::vector<Mount>& mounts = parameters.ships[index].mounts;
    if (mounts == ShipDefinition().mounts)
        return;
    Json& list = ship["mounts"] = Json::array();
    for (const Mount& mount : mounts) {
        Json object{{"weapon", parameters.weapons[mount.weapon].id.text()}};
        if (mount.position != Vec2(0.0))
            object["position"] = {mount.position.x, mount.position.y};
        if (mount.angle != 0)
            object["angle"] = mount.angle;
        if (mount.arc)
            object["arc"] = *mount.arc;
        if (mount.turnRate != 0)
            object["turn_rate"] = mount.turnRate;
        if (mount.trigger)
            object["trigger"] =
                valueJson(*findParameter("mounts.trigger"), static_cast<double>(*mount.trigger));
        if (mount.prefers != Mount().prefers)
            object["prefers"] =
                valueJson(*findParameter("mounts.prefers"), static_cast<double>(mount.prefers));
        list.push_back(std::move(object));
    }
}

/// Adds a definition for each member of `node`, with only its id.
template <typename Definition>
void declare(const JsonNode& node, std::vector<Definition>& definitions, const Parameters& parameters,
             const QString& example)
{
    for (const auto& member : node.members(example)) {
        Id id = idOf(QString::fromStdString(member.first));
        if (const QString problem = problemWithNewId(id, parameters); !problem.isEmpty())
            node.refuse(problem);
        definitions.push_back({.id = std::move(id)});
    }
}

/// Calls `read` with each member of `node`, and the place that declare() gave it.
template <typename Read>
void readEach(const JsonNode& node, std::uint32_t place, Read read)
{
    for (const auto& [id, value] : node.members({}))
        read(node.member(id, value), place++);
}

std::string readName(JsonObject& object)
{
    const auto name = object.take("name");
    return name ? shortText.read(*name) : "";
}

void readWeapon(const JsonNode& node, Parameters& parameters, std::uint32_t index)
{
    JsonObject object(node);
    parameters.weapons[index].name = readName(object);
    int groups = 0;
    for (std::size_t kind = 0; kind < weaponKinds.size(); ++kind) {
        if (const auto group = object.take(weaponKinds[kind].keyword)) {
            ++groups;
            parameters.weapons[index].kind = static_cast<WeaponKind>(kind);
            readGroup(*group, groupOf(weaponKinds[kind].keyword), parameters, {.weapon = index});
        }
    }
    object.refuseUnknownKeys(topLevelKeys());
    if (groups != 1)
        node.refuse(
            DefinitionFormat::tr(R"(a weapon needs exactly one of the groups "gun", "missile" and "beam".)"));
}

void readShip(const JsonNode& node, Parameters& parameters, std::uint32_t index)
{
    JsonObject object(node);
    parameters.ships[index].name = readName(object);
    for (const ParameterGroup& group : parameterGroups())
        if (const auto values = group.scope() == Scope::Ship ? object.take(group.key) : std::nullopt)
            readGroup(*values, group, parameters, {.ship = index});
    readMounts(object, parameters, index);
    parameters.ships[index].look = readLook(object);
    for (const Choice& kind : weaponKinds)
        if (node.json().contains(kind.keyword))
            node.refuse(
                DefinitionFormat::tr(
                    R"(a ship has no group %1. Put the weapon in "weapons", and its id in the ship's "mounts".)")
                    .arg(inQuotes(kind.keyword)));
    object.refuseUnknownKeys(topLevelKeys());
}

Json named(const std::string& name)
{
    return name.empty() ? Json::object() : Json{{"name", name}};
}

Place topLevelPlace(const ParameterGroup& group)
{
    return {.weapon = group.key == "missile" ? topLevelMissile : topLevelGun};
}

} // namespace

Parameters readDefinitions(JsonObject& root)
{
    Parameters parameters;
    for (const ParameterGroup& group : parameterGroups())
        if (const auto node = isTopLevel(group.members().front()) ? root.take(group.key) : std::nullopt)
            readGroup(*node, group, parameters, topLevelPlace(group));

    // Every id first, so that a mount which names a ship is told so.
    const auto weapons = root.take("weapons");
    const auto ships = root.take("ships");
    if (weapons)
        declare(*weapons, parameters.weapons, parameters, QStringLiteral(R"({ "flak": { "gun": {} } })"));
    if (ships)
        declare(*ships, parameters.ships, parameters, QStringLiteral(R"({ "corvette": {} })"));
    if (weapons)
        readEach(*weapons, topLevelMissile + 1,
                 [&](const JsonNode& node, std::uint32_t index) { readWeapon(node, parameters, index); });
    if (ships)
        readEach(*ships, 1,
                 [&](const JsonNode& node, std::uint32_t index) { readShip(node, parameters, index); });
    readMounts(root, parameters, 0);
    parameters.player().look = readLook(root);
    return parameters;
}

void writeDefinitions(Json& root, const Parameters& parameters)
{
    for (const ParameterSpec& spec : parameterTable())
        if (isTopLevel(spec))
            root[std::string(spec.group())][std::string(spec.name())] =
                valueJson(spec, Key(spec).get(parameters));
    writeMounts(root, parameters, 0);
    writeLook(root, parameters.player().look);

    for (std::uint32_t index = topLevelMissile + 1; index < parameters.weapons.size(); ++index) {
        const WeaponDefinition& weapon = parameters.weapons[index];
        Json object = named(weapon.name);
        object[weapon.group()] = changedValues(groupOf(weapon.group()), parameters, {.weapon = index});
        root["weapons"][weapon.id.text()] = std::move(object);
    }
    for (std::uint32_t index = 1; index < parameters.ships.size(); ++index) {
        Json object = named(parameters.ships[index].name);
        for (const ParameterGroup& group : parameterGroups())
            if (Json values =
                    group.scope() == Scope::Ship ? changedValues(group, parameters, {.ship = index}) : Json();
                !values.empty())
                object[std::string(group.key)] = std::move(values);
        writeMounts(object, parameters, index);
        writeLook(object, parameters.ships[index].look);
        root["ships"][parameters.ships[index].id.text()] = std::move(object);
    }
}

} // namespace driftlab
