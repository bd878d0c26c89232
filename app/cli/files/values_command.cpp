#include "cli/commands.h"

#include "formats/preset/definitions/group_format.h"
#include "formats/preset/parameter_values.h"
#include "model/effects/ship_values.h"

namespace driftlab::cli {
namespace {

/// `keys` are of the definition, and `parameters` hold its values.
Json definitionJson(const auto& definition, const std::vector<Key>& keys, const Parameters& parameters)
{
    Json values = Json::object();
    for (const Key& key : keys)
        if (key.spec().scope() != Scope::Mount)
            values[std::string(key.spec().key)] = valueJson(key.spec(), key.get(parameters));
    return {{"id", definition.id.text()},
            {"name", definition.name.empty() ? definition.id.text() : definition.name},
            {"values", std::move(values)}};
}

Json weaponValuesJson(const Parameters& preset, const WeaponDefinition& weapon)
{
    Json object = definitionJson(weapon, keysOf(weapon), {.weapons = {weapon}});
    Json references = Json::object();
    writeReferences(references, preset, weapon);
    for (const auto& [name, id] : references.items())
        object["values"][weapon.group() + ('.' + name)] = id;
    return object;
}

Json mountValuesJson(const Parameters& preset, const ShipValues& flown, Place place)
{
    const Mount& mount = flown.definition().mounts[place.mount];
    Json object{{mount.effect ? "effect" : "weapon", preset.idOf(mount).text()},
                {"position", pointJson(mount.position)}};
    for (const ParameterSpec& spec : groupNamed("mounts").members())
        if (!spec.name().starts_with("position"))
            object[std::string(spec.name())] = valueJson(spec, spec.field.get(preset, place));
    if (flown.weaponOf(mount) != preset.weaponOf(mount)) // a part has changed it
        object["values"] = weaponValuesJson(preset, flown.weaponOf(mount))["values"];
    return object;
}

Json shipValuesJson(const Parameters& preset, std::uint32_t place)
{
    const ShipValues flown(preset, preset.ships[place]);
    const ShipDefinition& ship = flown.definition();
    Json object = definitionJson(ship, keysOf(ship), {.ships = {ship}});
    object["mounts"] = Json::array();
    for (std::uint32_t mount = 0; mount < ship.mounts.size(); ++mount)
        object["mounts"].push_back(mountValuesJson(preset, flown, {place, ship.mounts[mount].weapon, mount}));
    return object;
}

/// A row for each number or word in `value`, under the key that leads to it.
void addValueRows(std::vector<QStringList>& rows, const std::string& key, const Json& value)
{
    if (!value.is_structured()) {
        rows.push_back({cell(key), value.is_number()
                                       ? cell(value.get<double>())
                                       : cell(value.is_string() ? value.get<std::string>() : value.dump())});
        return;
    }
    const std::string prefix = key.ends_with(':') ? key : key + '.';
    for (const auto& [name, member] : value.items())
        if (name != "id" && name != "name")
            addValueRows(rows, name == "values" ? key : prefix + name, member);
}

} // namespace

ExitStatus ValuesCommand::execute(const Console& console) const
{
    const Parameters values = preset.load().preset.parameters;
    Json lists{{"ships", Json::array()}, {"weapons", Json::array()}, {"effects", Json::array()}};
    // The top level comes last, so that a search by name finds a game's own "Player" or "Gun" first.
    for (std::uint32_t ship = 1; ship <= values.ships.size(); ++ship)
        lists["ships"].push_back(shipValuesJson(values, ship < values.ships.size() ? ship : 0));
    for (const bool isNamed : {true, false})
        for (const WeaponDefinition& weapon : values.weapons)
            if (weapon.isNamed() == isNamed)
                lists["weapons"].push_back(weaponValuesJson(values, weapon));
    for (const EffectDefinition& effect : values.effects)
        lists["effects"].push_back(definitionJson(effect, keysOf(effect), values));

    if (console.json) {
        console.print(lists);
        return ExitStatus::Done;
    }
    std::vector<QStringList> rows;
    for (const Json& list : lists)
        for (const Json& definition : list)
            addValueRows(rows, definition["id"].get<std::string>() + ':', definition);
    console.printTable(rows);
    return ExitStatus::Done;
}

} // namespace driftlab::cli
