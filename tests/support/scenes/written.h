#pragma once

#include "formats/files.h"
#include "support/files/scratch.h"
#include "support/scenes/fighting.h"

// Scenes that are given as a designer would write them: the members of a file, after its header.
namespace driftlab::testing {

inline Parameters presetOf(const QByteArray& members)
{
    const Scratch scratch;
    return loadPreset(scratch.write("preset.json", presetText(members))).parameters;
}

inline Scenario scenarioOf(const QByteArray& members)
{
    const Scratch scratch;
    return loadScenario(scratch.write("scenario.json", scenarioText(members)));
}

inline Outcome flyWritten(const QByteArray& preset, const QByteArray& scenario)
{
    return fly(presetOf(preset), scenarioOf(scenario));
}

/// For a preset: an unarmed ship `hulk` with a hull of 100, and any `more` of its values.
inline QByteArray hulk(const QByteArray& more = {})
{
    return R"("ships": {"hulk": {"ship": {"hull": 100)" + (more.isEmpty() ? "" : ", " + more) +
           R"(}, "mounts": []}})";
}

/// For a scenario: a `hulk` that lies still at each of those places.
inline QByteArray hulksAt(std::initializer_list<Vec2> places)
{
    QByteArrayList ships;
    for (const Vec2 place : places)
        ships += R"({"type": "hulk", "script": [], "position": [)" + QByteArray::number(place.x) + ", " +
                 QByteArray::number(place.y) + "]}";
    return R"("ships": [)" + ships.join(", ") + "]";
}

/// For a scenario: ship 0 fires once to the right, or keeps firing.
inline const QByteArray firesOnce =
    R"("script": [{"at": 0, "aim": 0, "fire": true}, {"at": 0.005, "fire": false}])";
inline const QByteArray keepsFiring = R"("script": [{"at": 0, "aim": 0, "fire": true}])";

} // namespace driftlab::testing
