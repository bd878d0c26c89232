#include "replay/flight_script.h"

#include "model/limits.h"

#include <map>

namespace driftlab {
namespace {

constexpr std::int64_t widestGapInSeries = 6; ///< ticks; past this a new entry is shorter than repeats
constexpr std::size_t fewestChangesInSeries = 4;

using Entries = std::map<std::int64_t, ScriptEntry>; ///< by tick

/// One input's new value at a tick.
template <typename Value>
struct Step {
    std::int64_t tick;
    Value value;
};

// Whether two values can stand in one list, and how one is added to it.
bool shareAList(Vec2 /*first*/, Vec2 /*second*/)
{
    return true;
}

bool shareAList(Turn first, Turn second)
{
    return !first.towardAim && !second.towardAim;
}

bool shareAList(const Aim& first, const Aim& second)
{
    return first.mode == second.mode && first.index == second.index &&
           first.isParallel == second.isParallel && (first.mode == Aim::Mode::Angle || first.namesAnEnemy());
}

void addToList(InputSeries& series, Vec2 thrust)
{
    series.thrusts.push_back(thrust);
}

void addToList(InputSeries& series, Turn turn)
{
    series.turns.push_back(turn.axis);
}

void addToList(InputSeries& series, const Aim& aim)
{
    series.aims.push_back(aim.angle);
    series.aim = aim;
    series.aim.angle = 0;
}

/// Writes each burst of changes as a list with a value a tick, and the others as entries of their own.
template <typename Value>
void writeSteps(Entries& entries, std::optional<Value> ScriptEntry::* single,
                std::span<const Step<Value>> steps)
{
    const auto endsBurst = [](const Step<Value>& step, const Step<Value>& next) {
        return next.tick - step.tick > widestGapInSeries || !shareAList(step.value, next.value);
    };
    while (!steps.empty()) {
        const auto last = std::ranges::adjacent_find(steps, endsBurst);
        const auto burst = last == steps.end() ? steps : std::span(steps.begin(), last + 1);
        steps = steps.subspan(burst.size());
        if (burst.size() < fewestChangesInSeries) {
            for (const auto& [tick, value] : burst)
                entries[tick].*single = value;
            continue;
        }
        InputSeries& series = entries[burst.front().tick].series;
        for (std::size_t at = 0; at + 1 < burst.size(); ++at)
            for (std::int64_t tick = burst[at].tick; tick < burst[at + 1].tick; ++tick)
                addToList(series, burst[at].value);
        addToList(series, burst.back().value);
    }
}

void writeInputs(Entries& entries, const Timeline& timeline, const Clock& end, bool startsOnAutopilot)
{
    std::vector<Step<Vec2>> thrusts;
    std::vector<Step<Turn>> turns;
    std::vector<Step<Aim>> aims;
    Input before{.autopilot = startsOnAutopilot};
    for (Clock clock(end.rate()); clock.tick() < end.tick(); clock.advance()) {
        const Input input = timeline.inputs().at(clock.now(), timeline.branchAt(clock.now()).aimStyle());
        if (input.thrust != before.thrust ||
            clock.tick() == 0) // so that the script counts as flying the ship
            thrusts.push_back({clock.tick(), input.thrust});
        if (input.turn != before.turn)
            turns.push_back({clock.tick(), input.turn});
        if (input.aim != before.aim)
            aims.push_back({clock.tick(), input.aim});
        if (input.held != before.held) {
            entries[clock.tick()].pressed = input.held.without(before.held);
            entries[clock.tick()].released = before.held.without(input.held);
        }
        if (input.autopilot != before.autopilot)
            entries[clock.tick()].autopilot = input.autopilot;
        before = input;
    }
    writeSteps<Vec2>(entries, &ScriptEntry::thrust, thrusts);
    writeSteps<Turn>(entries, &ScriptEntry::turn, turns);
    writeSteps<Aim>(entries, &ScriptEntry::aim, aims);
}

/// The designer's changes, and those of the old scripts that they did not mask.
void writeSettings(Entries& entries, const Scenario& scenario, const TuningLog& tuning, const Clock& end)
{
    std::vector<ScriptPlayer> scripts;
    forEachScript(scenario, [&scripts](const Script& script) { scripts.emplace_back(script, false); });
    KeySet masked = tuning.variedAtStart();
    for (Clock clock(end.rate()); clock.tick() <= end.tick(); clock.advance()) {
        const auto write = [&](const Setting& setting) {
            std::vector<Setting>& settings = entries[clock.tick()].settings;
            std::erase_if(settings, [&](const Setting& old) { return old.key == setting.key; });
            settings.push_back(setting);
        };
        const auto writeUnlessMasked = [&](const Setting& setting) {
            if (const Key key = scriptKey(setting.key, tuning.start()); !masked.contains(key))
                write({key, setting.value});
        };
        for (ScriptPlayer& script : scripts)
            for (const ScriptEntry& entry : script.playTo(clock))
                std::ranges::for_each(entry.settings, writeUnlessMasked);
        for (const TuningLog::Change& change : tuning.changesDue(clock)) {
            for (const Setting& setting : change.settings) {
                if (setting.key.isIn(tuning.start()))
                    write(setting);
                masked.insert(setting.key);
            }
        }
    }
}

} // namespace

Scenario scenarioOf(const Timeline& timeline)
{
    const Branch& branch = timeline.branchAt(timeline.length());
    const Clock end{branch.head().clock().rate(), branch.tickAt(timeline.length())};
    Scenario scenario = *branch.head().world().scenario;

    Entries entries;
    scenario.autopilot = timeline.inputs().at(0, AimStyle::KeepAccuracy).autopilot;
    writeInputs(entries, timeline, end, scenario.autopilot);
    writeSettings(entries, scenario, branch.tuning(), end);

    scenario.duration = end.now();
    scenario.waveSheet = {};
    scenario.script.clear();
    forEachScript(scenario, [](Script& script) {
        for (ScriptEntry& entry : script)
            entry.settings.clear();
    });
    for (auto& [tick, entry] : entries) {
        entry.at = Clock{end.rate(), tick}.now();
        if (!entry.series.empty())
            entry.series.rate = end.rate();
        for (std::vector<Setting>& settings = entry.settings; settings.size() > limits::keysInAnObject;
             settings.resize(settings.size() - limits::keysInAnObject))
            scenario.script.push_back(
                {.at = entry.at, .settings = {settings.end() - limits::keysInAnObject, settings.end()}});
        scenario.script.push_back(std::move(entry));
    }
    return scenario;
}

} // namespace driftlab
