#include "formats/preset/definitions/group_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/parameter_values.h"
#include "model/table/reference_table.h"

namespace driftlab {
namespace {

/// Whether the row is one that the weapon at that place has. Only the top-level missile has a launch.
bool isRowAt(const ParameterSpec& spec, Place place)
{
    return spec.key != "missile.launch" || place.weapon == topLevelMissile;
}

void readReferences(JsonObject& group, Parameters& parameters, std::uint32_t place)
{
    WeaponDefinition& weapon = parameters.weapons[place];
    for (const ReferenceSpec& reference : referencesOf(weapon)) {
        const auto node = group.take(reference.name());
        if (node && node->json().is_null())
            (weapon.*reference.member).reset();
        else if (node)
            weapon.*reference.member =
                placeNamed(reference.names, codec::IdText::read(*node), parameters, *node);
    }
}

} // namespace

const ParameterGroup& groupNamed(std::string_view key)
{
    return *std::ranges::find(parameterGroups(), key, &ParameterGroup::key);
}

void readGroup(const JsonNode& node, const ParameterGroup& group, Parameters& parameters, Place place)
{
    JsonObject object(node);
    for (const ParameterSpec& spec : group.members()) {
        const auto value = object.take(spec.name());
        if (!value)
            continue;
        if (!isRowAt(spec, place))
            value->refuse(QCoreApplication::translate(
                "GroupFormat",
                R"(a named missile has no "launch". Its mount's "trigger" says when it launches.)"));
        spec.field.set(parameters, place, readValue(spec, *value));
        if (spec.scope() == Scope::Ship)
            parameters.ships[place.ship].overrides.rows.set(spec.index());
        else if (spec.scope() == Scope::Weapon)
            parameters.weapons[place.weapon].overrides.rows.set(spec.index());
    }
    if (group.scope() == Scope::Weapon)
        readReferences(object, parameters, place.weapon);
    object.refuseUnknownKeys(topLevelKeys());
}

Json changedValues(const ParameterGroup& group, const Parameters& parameters, Place place,
                   std::optional<Place> base)
{
    Json object = Json::object();
    for (const ParameterSpec& spec : group.members())
        if (const double value = spec.field.get(parameters, place);
            value != (base ? spec.field.get(parameters, *base) : spec.defaultValue()) && isRowAt(spec, place))
            object[std::string(spec.name())] = valueJson(spec, value);
    return object;
}

void writeReferences(Json& group, const Parameters& parameters, const WeaponDefinition& weapon,
                     const WeaponDefinition& base)
{
    for (const ReferenceSpec& reference : referencesOf(weapon))
        if (const std::optional<std::uint32_t> named = weapon.*reference.member;
            named != base.*reference.member)
            group[std::string(reference.name())] =
                named ? Json(parameters.idOf(reference.names, *named).text()) : Json();
}

std::string readName(JsonObject& definition)
{
    const auto name = definition.take("name");
    return name ? codec::shortText.read(*name) : "";
}

Json objectNamed(const std::string& name)
{
    return name.empty() ? Json::object() : Json{{"name", name}};
}

} // namespace driftlab
