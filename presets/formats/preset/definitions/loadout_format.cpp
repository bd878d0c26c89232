#include "formats/preset/definitions/loadout_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/definitions/group_format.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/tags.h"
#include "model/limits.h"

namespace driftlab {
namespace {

struct LoadoutFormat {
    Q_DECLARE_TR_FUNCTIONS(LoadoutFormat)
};

std::uint32_t effectNamedAt(const JsonNode& node, const Parameters& parameters)
{
    return placeNamed(DefinitionKind::Effect, codec::IdText::read(node), parameters, node);
}

/// A mount's one-number values: those of its group but the position.
std::span<const ParameterSpec> plainMountRows()
{
    return groupNamed("mounts").members().subspan(2);
}

void readMount(const JsonNode& node, Parameters& parameters, Place place)
{
    JsonObject object(node);
    const auto effect = object.take("effect");
    const auto weapon = effect ? object.take("weapon") : object.require("weapon");
    if (weapon && effect)
        node.refuse(LoadoutFormat::tr(R"(a mount has a "weapon" or an "effect", but not both.)"));
    Mount& mount = parameters.ships[place.ship].mounts[place.mount];
    if (effect)
        mount = Mount::ofAbility(effectNamedAt(*effect, parameters));
    else if (weapon)
        mount.weapon = placeNamed(DefinitionKind::Weapon, codec::IdText::read(*weapon), parameters, *weapon);
    place.weapon = mount.weapon;
    if (const auto position = object.take("position")) {
        if (!position->json().is_array() || position->listSize() != 2)
            position->refuseType(LoadoutFormat::tr("[forward, left]"));
        const Range valid = groupNamed("mounts").members().front().valid;
        mount.position = {position->item(0).number(valid), position->item(1).number(valid)};
    }
    for (const ParameterSpec& spec : plainMountRows())
        if (const auto value = object.take(spec.name()))
            spec.field.set(parameters, place, readValue(spec, *value));
    object.refuseUnknownKeys();
}

Json mountJson(const Parameters& parameters, const Mount& mount)
{
    Json object{{mount.effect ? "effect" : "weapon", parameters.idOf(mount).text()}};
    if (mount.position != Vec2(0.0))
        object["position"] = {mount.position.x, mount.position.y};
    if (mount.angle != 0)
        object["angle"] = mount.angle;
    if (mount.arc)
        object["arc"] = *mount.arc;
    if (mount.turnRate != 0)
        object["turn_rate"] = mount.turnRate;
    if (mount.trigger)
        object["trigger"] = valueJson(*findParameter("mounts.trigger"), static_cast<double>(*mount.trigger));
    if (mount.prefers != Mount().prefers)
        object["prefers"] = valueJson(*findParameter("mounts.prefers"), static_cast<double>(mount.prefers));
    return object;
}

std::vector<Id> readTags(const JsonNode& list)
{
    QStringList words;
    for (const std::string& word : codec::List(codec::shortText).read(list))
        words += QString::fromStdString(word);
    try {
        return tagsIn(words.join(u','));
    } catch (const Refusal& refusal) {
        list.refuse(refusal.message());
    }
}

} // namespace

void readLoadout(JsonObject& ship, Parameters& parameters, std::uint32_t index)
{
    ShipDefinition& definition = parameters.ships[index];
    if (const auto list = ship.take("mounts")) {
        if (list->listSize() > limits::mounts)
            list->refuse(LoadoutFormat::tr("there are %1 mounts, and the limit is %2.")
                             .arg(list->listSize())
                             .arg(limits::mounts));
        definition.mounts.assign(list->listSize(), {});
        definition.overrides.mounts = true;
        for (std::uint32_t mount = 0; mount < list->listSize(); ++mount)
            readMount(list->item(mount), parameters, {.ship = index, .mount = mount});
    }
    if (const auto list = ship.take("parts")) {
        if (list->listSize() > limits::parts)
            list->refuse(LoadoutFormat::tr("there are %1 parts, and the limit is %2.")
                             .arg(list->listSize())
                             .arg(limits::parts));
        definition.parts.clear();
        for (std::size_t part = 0; part < list->listSize(); ++part)
            definition.parts.push_back(effectNamedAt(list->item(part), parameters));
    }
    if (const auto list = ship.take("tags"))
        definition.tags = readTags(*list);
}

void writeLoadout(Json& object, const Parameters& parameters, const ShipDefinition& ship,
                  const ShipDefinition& base)
{
    if (ship.mounts != base.mounts) {
        Json& list = object["mounts"] = Json::array();
        for (const Mount& mount : ship.mounts)
            list.push_back(mountJson(parameters, mount));
    }
    if (ship.parts != base.parts) {
        Json& list = object["parts"] = Json::array();
        for (const std::uint32_t part : ship.parts)
            list.push_back(parameters.effects[part].id.text());
    }
    if (ship.tags != base.tags)
        object["tags"] = codec::List(codec::IdText{}).write(ship.tags);
}

} // namespace driftlab
