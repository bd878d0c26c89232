#include "live/review.h"

#include "math/rounding.h"

namespace driftlab {
namespace {

constexpr std::size_t mostSamples = 2000;
constexpr std::size_t mostOutcomes = 400;
constexpr std::size_t mostGhostShots = 1500;
constexpr double mostMarks = 500;
constexpr double liveOutcomeSeconds = 2;

std::vector<Mark> marksOf(const Timeline& timeline)
{
    // Slices of a round width, so that marks stay put while the flight grows.
    const double slice = roundStep(std::max(timeline.length() / mostMarks, 0.01));
    std::vector<Mark> marks;
    for (int index = 0; index * slice < timeline.length(); ++index) {
        const double from = index * slice;
        const Sample& before = timeline.branchAt(from).history().sampleAt(from);
        const Sample& after = timeline.branchAt(from + slice).history().sampleAt(from + slice);
        const Mark mark{.time = from,
                        .hit = after.hits != before.hits || after.damageDealt != before.damageDealt,
                        .lock = after.locks != before.locks,
                        .change = after.retunes != before.retunes,
                        .hitTaken = after.struckAt != before.struckAt,
                        .death = after.deaths != before.deaths,
                        .ownDeath =
                            after.deaths != before.deaths && before.own.hull > 0 && after.own.hull == 0};
        if (mark != Mark{.time = from})
            marks.push_back(mark);
    }
    return marks;
}

Ghost ghostOf(const Snapshot& snapshot)
{
    const World& world = snapshot.world();
    const Ship& ship = world.ships[ownShip];
    Ghost ghost{.ship = ship.motion,
                .isAlive = world.isAlive(ship),
                .tally = snapshot.analyser.tally(),
                .damage = snapshot.damage,
                .parameters = world.parameters,
                .type = ship.type};
    const ShotPool& shots = world.shots;
    if (shots.size() <= mostGhostShots)
        for (std::size_t shot = 0; shot < shots.size(); ++shot)
            if (world.sources[shots.source(shot)].ship == ship.number)
                ghost.shots.push_back(shots.position(shot));
    if (world.missiles.size() <= mostGhostShots)
        for (const Missile& missile : world.missiles)
            if (world.sources[missile.source].ship == ship.number)
                ghost.missiles.push_back(missile.position);
    return ghost;
}

} // namespace

Review reviewOf(const Timeline& timeline, bool isLive)
{
    const double cursor = timeline.cursor();
    const Range times =
        isLive ? Range{std::max(0.0, cursor - Review::liveSeconds), cursor} : timeline.range();
    const History& history = timeline.branchAt(times.low).history();
    Review review{.isLive = isLive,
                  .cursor = cursor,
                  .length = timeline.length(),
                  .range = timeline.range(),
                  .hasRange = timeline.hasRange(),
                  .progress = timeline.progress(),
                  .marks = marksOf(timeline),
                  .shownTimes = times,
                  .samples = history.samplesIn(times, mostSamples),
                  .outcomes = history.outcomesIn(isLive ? Range{cursor - liveOutcomeSeconds, cursor} : times,
                                                 cursor, mostOutcomes),
                  .tally = timeline.shown().analyser.tally(),
                  .damage = timeline.shown().damage};

    if (timeline.isComparing())
        review.comparison = Review::Comparison::Pinned;
    else if (timeline.isReflown())
        review.comparison = Review::Comparison::BeforeTheChange;
    if (const Branch* ghost = timeline.ghost()) {
        review.ghostSamples = ghost->history().samplesIn(times, mostSamples);
        if (const Snapshot* snapshot = ghost->at(cursor))
            review.ghost = ghostOf(*snapshot);
    }
    return review;
}

} // namespace driftlab
