#include "report/flight_picture.h"

#include "control/flight.h"
#include "math/rounding.h"
#include "sim/spawns/waves.h"

#include <map>

namespace driftlab {
namespace {

constexpr double longestTrace = 120; ///< s; a longer path is a tangle
constexpr std::int64_t pointsInAPath = 400;
constexpr std::uint32_t mostOtherBodies = 24;
constexpr std::size_t mostHitMarks = 400;
constexpr Vec2 pictureSize{880, 440}; ///< px

/// Follows bodies, and starts a new path wherever one appears or wraps.
class PathRecorder {
public:
    void record(const World& world, std::uint32_t body, std::vector<FlightTrace::Path>& paths)
    {
        if (!world.bodies[body].alive)
            return;
        const Vec2 point = planar(world.bodies[body].position);
        auto [entry, isNew] = m_paths.try_emplace({body, world.lives[body].generation}, paths.size());
        if (isNew ||
            world.arena.offset(paths[entry->second].back(), point) != point - paths[entry->second].back()) {
            entry->second = paths.size();
            paths.emplace_back();
        }
        paths[entry->second].push_back(point);
    }

private:
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> m_paths; ///< by body and life
};

/// Maps the plane to the picture, so that the flown ships' paths and their hits fill it.
class SvgFrame {
public:
    SvgFrame(const FlightTrace& flight, const FlightTrace* ghost)
    {
        Vec2 low(infinity);
        Vec2 high(-infinity);
        const auto include = [&](const FlightTrace::Path& points) {
            for (const Vec2 point : points) {
                low = glm::min(low, point);
                high = glm::max(high, point);
            }
        };
        for (const FlightTrace* trace : {&flight, ghost != nullptr ? ghost : &flight}) {
            std::ranges::for_each(trace->own, include);
            include(trace->hits);
        }
        m_centre = (low + high) / 2.0;
        const Vec2 perPixel = (high - low) / (pictureSize - 80.0);
        m_scale = high == low ? 1 : 1 / std::max(perPixel.x, perPixel.y);
    }

    double scale() const { return m_scale; } ///< px/u

    QString at(Vec2 point) const
    {
        const Vec2 pixel =
            glm::clamp((point - m_centre) * Vec2(m_scale, -m_scale) + pictureSize / 2.0, -1e5, 1e5);
        return QString::asprintf("%.1f,%.1f", pixel.x, pixel.y);
    }

    QString lines(const std::vector<FlightTrace::Path>& paths, const char* style) const
    {
        QString data;
        for (const FlightTrace::Path& path : paths) {
            data += u'M' + at(path.front());
            for (const Vec2 point : path)
                data += u' ' + at(point);
        }
        return QStringLiteral("<path class=\"%1\" d=\"%2\"/>\n").arg(QLatin1String(style), data);
    }

    QString dots(const std::vector<Vec2>& points, const char* style) const
    {
        std::vector<FlightTrace::Path> paths;
        paths.reserve(points.size());
        for (const Vec2 point : points)
            paths.push_back({point});
        return lines(paths, style);
    }

    /// Only those that are in the picture.
    QString discs(std::span<const Obstacle> obstacles) const
    {
        QString shapes;
        for (const Obstacle& obstacle : obstacles) {
            const double radius = obstacle.radius * m_scale;
            const Vec2 beyond = glm::abs(obstacle.position - m_centre) * m_scale - pictureSize / 2.0;
            if (std::max(beyond.x, beyond.y) < radius)
                shapes +=
                    QStringLiteral("<circle class=\"obstacle\" transform=\"translate(%1)\" r=\"%2\"/>\n")
                        .arg(at(obstacle.position), QString::number(std::max(radius, 1.0), 'f', 1));
        }
        return shapes;
    }

    QString ship(const FlightTrace& trace, const char* style) const
    {
        return QStringLiteral("<path class=\"%1 hull\" transform=\"translate(%2) rotate(%3)\" d=\"%4\"/>\n")
            .arg(QLatin1String(style), at(trace.own.back().back()), QString::number(-trace.heading, 'f', 1),
                 QLatin1String(trace.isAlive ? "M13,0 -8,8 -4,0 -8,-8Z" : "M-7,-7 7,7M-7,7 7,-7"));
    }

private:
    Vec2 m_centre{0.0};
    double m_scale = 1;
};

} // namespace

FlightTrace traceFlight(const Parameters& parameters, const TrialPlan& plan, const JobContext& job)
{
    Flight flight(parameters, plan.scenarioWith(plan.firstSeed.value_or(plan.scenario->seed)), plan.varied);
    const World& world = flight.world();
    const std::int64_t ticks = ticksIn(std::min(world.scenario->duration, longestTrace), world.clock);
    const std::uint32_t own = world.ships[ownShip].body;
    const auto firstOther = static_cast<std::uint32_t>(
        world.bodies.size() - std::min<std::size_t>(world.bodies.size(), mostOtherBodies));
    FlightTrace trace{.own = {{world.scenario->ship.position}}, .obstacles = world.obstacles};
    PathRecorder recorder;
    Workspace workspace;
    workspace.interrupt.outer = job.interrupt;
    recorder.record(world, own, trace.own);
    while (world.clock.tick() < ticks && world.bodies[own].alive && !hasEndedWithWaves(world)) {
        job.throwIfCancelled();
        flight.step(workspace, plan.input(world));
        for (const Event& event : workspace.events)
            if (event.type == EventType::Hit && event.by == own && trace.hits.size() < mostHitMarks)
                trace.hits.push_back(planar(event.position));
        if (world.clock.tick() % (1 + ticks / pointsInAPath) != 0 && world.clock.tick() < ticks)
            continue;
        // Bays add ships to the end of the list.
        for (std::uint32_t body = firstOther;
             body < std::min<std::size_t>(world.bodies.size(), firstOther + mostOtherBodies); ++body)
            if (body != own)
                recorder.record(world, body, trace.others);
        recorder.record(world, own, trace.own);
    }
    trace.heading = world.ships[ownShip].motion.heading;
    trace.isAlive = world.bodies[own].alive;
    return trace;
}

QString flightPicture(const FlightTrace& flight, const FlightTrace* ghost)
{
    const SvgFrame frame(flight, ghost);
    QString shapes = frame.discs(flight.obstacles.all()) + frame.lines(flight.others, "other");
    if (ghost != nullptr)
        shapes += frame.lines(ghost->own, "ghost") + frame.dots(ghost->hits, "ghost-hit") +
                  frame.ship(*ghost, "ghost");
    shapes += frame.lines(flight.own, "own") + frame.dots(flight.hits, "hit") + frame.ship(flight, "own");

    const double step = roundStep(80 / frame.scale());
    const Vec2 end = pictureSize - 16.0;
    return QString::asprintf("<svg role=\"img\" viewBox=\"0 0 %g %g\">\n", pictureSize.x, pictureSize.y) +
           shapes +
           QString::asprintf(
               "<path class=\"scale\" d=\"M%g,%g h%.1f\"/><text x=\"%g\" y=\"%g\">%g u</text></svg>\n", end.x,
               end.y, -step * frame.scale(), end.x, end.y - 6, step);
}

} // namespace driftlab
