#include "formats/preset/definitions/effect_format.h"

#include "formats/preset/definitions/group_format.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"

namespace driftlab {
namespace {

void readModifiers(const JsonNode& node, const std::string& operation, EffectDefinition& effect)
{
    for (const auto& [key, value] : node.members(QStringLiteral(R"({ "ship.hull": 2 })"))) {
        const ParameterSpec& spec = modifierNamed(operation, key, node);
        effect.set(spec, readValue(spec, node.member(key, value)));
    }
}

} // namespace

void readEffect(const JsonNode& node, Parameters& parameters, std::uint32_t effect)
{
    JsonObject object(node);
    parameters.effects[effect].name = readName(object);
    for (const char* operation : {"add", "times"})
        if (const auto modifiers = object.take(operation))
            readModifiers(*modifiers, operation, parameters.effects[effect]);
    if (const auto group = object.take("effect"))
        readGroup(*group, groupNamed("effect"), parameters, {.effect = effect});
    object.refuseUnknownKeys();
}

Json effectJson(const Parameters& parameters, std::uint32_t effect)
{
    Json object = objectNamed(parameters.effects[effect].name);
    for (const auto& [spec, value] : parameters.effects[effect].modifiers)
        object[std::string(spec->group())][std::string(spec->name())] = value;
    if (Json values = changedValues(groupNamed("effect"), parameters, {.effect = effect}); !values.empty())
        object["effect"] = std::move(values);
    return object;
}

} // namespace driftlab
