#include "replay/misses/miss_analyser.h"

#include "replay/misses/intent.h"

#include <tuple>

namespace driftlab {

void MissAnalyser::follow(const World& world, const Ship& ship)
{
    const Totals totals = world.totalsOf(ship);
    admitShots(world, ship, totals.shotsFired - m_seen.shotsFired);
    admitMissiles(world, ship, totals.missilesFired - m_seen.missilesFired);
    m_seen = totals;

    for (ShotTracker& shot : m_shots)
        shot.followShot(world);
    for (ShotTracker& missile : m_missiles)
        missile.followMissile(
            world, *std::ranges::lower_bound(world.missiles, missile.serial(), {}, &Missile::serial));
}

/// How many of those just fired there is room to follow.
std::size_t MissAnalyser::admit(WeaponKind weapon, std::size_t fired)
{
    const std::size_t admitted = std::min(fired, mostFollowed - openFor(weapon).size());
    m_tally.add(weapon, Verdict::Unexplained, fired - admitted);
    return admitted;
}

void MissAnalyser::admitShots(const World& world, const Ship& ship, std::size_t fired)
{
    const std::size_t admitted = admit(WeaponKind::Gun, fired);
    if (admitted == 0)
        return;
    // Until the tick removes any, its new shots are last in the pool, in the order of their ships.
    const ShotPool& shots = world.shots;
    std::size_t end = shots.size();
    while (world.sources[shots.source(end - 1)].ship != ship.number)
        --end;
    std::optional<std::uint32_t> target;
    for (std::size_t first = end - fired, shot = first; shot < first + admitted; ++shot) {
        if (shot == first || shots.source(shot) != shots.source(shot - 1))
            target = targetOfMount(world, ship, world.mountOf(shots.source(shot)));
        m_shots.push_back(ShotTracker::ofShot(world, shot, target));
    }
}

void MissAnalyser::admitMissiles(const World& world, const Ship& ship, std::size_t fired)
{
    if (fired == 0)
        return;
    std::span launched(world.missiles);
    while (world.sources[launched.back().source].ship != ship.number)
        launched = launched.first(launched.size() - 1);
    for (const Missile& missile : launched.last(fired).first(admit(WeaponKind::Missile, fired))) {
        const double bearing = ship.mounts[world.mountOf(missile.source)].bearing;
        std::optional<std::uint32_t> target;
        if (missile.target.index != noBody)
            target = missile.target.index;
        else if (!missile.quarry)
            target = targetAlong(world, Muzzle::of(world, ship), bearing);
        m_missiles.push_back(ShotTracker::ofMissile(world, missile, target));
    }
}

void MissAnalyser::conclude(const World& world, const Events& events)
{
    m_shotOutcomes.clear();
    for (const Event& event : events) {
        const bool isShotDown = event.type == EventType::ShotDown;
        if (event.type != EventType::Hit && event.type != EventType::Blocked && !isShotDown)
            continue;
        std::vector<ShotTracker>& open =
            openFor(world.weaponOf(isShotDown ? event.detail : event.source).kind);
        const auto tracker = std::ranges::lower_bound(open, event.projectile, {}, &ShotTracker::serial);
        if (tracker != open.end() && tracker->serial() == event.projectile && !tracker->hasEnded())
            tracker->noteEnd(event);
    }
    for (std::vector<ShotTracker>* open : {&m_shots, &m_missiles}) {
        for (ShotTracker& tracker : *open)
            if (const auto outcome = tracker.endTick(world))
                m_shotOutcomes.push_back(*outcome);
        std::erase_if(*open, [](const ShotTracker& tracker) { return tracker.isOver(); });
    }
    std::ranges::sort(m_shotOutcomes, {}, [](const ShotOutcome& outcome) {
        return std::tie(outcome.endedAt, outcome.weapon, outcome.serial);
    });
    for (const ShotOutcome& outcome : m_shotOutcomes)
        m_tally.add(outcome.weapon, outcome.verdict);
}

std::size_t MissAnalyser::bytes() const
{
    return (m_shots.size() + m_missiles.size()) * sizeof(ShotTracker) +
           m_shotOutcomes.size() * sizeof(ShotOutcome);
}

} // namespace driftlab
