#include "cli/commands.h"

#include "analysis/intercept.h"
#include "control/flight.h"
#include "formats/files.h"

#include <QCoreApplication>

namespace driftlab::cli {
namespace {

struct AimText {
    Q_DECLARE_TR_FUNCTIONS(AimText)
};

Muzzle ownMuzzle(const World& world)
{
    return Muzzle::of(world, world.ships[ownShip]);
}

/// For the bodies in [first, last).
Json interceptsJson(const World& world, std::size_t first, std::size_t last)
{
    Json targets = Json::array();
    for (const Body& body : std::span(world.bodies).subspan(first, last - first)) {
        Json solutions = Json::array();
        for (const Intercept& intercept : interceptsOf(ownMuzzle(world), body))
            solutions.push_back({{"time", intercept.time},
                                 {"angle", intercept.angle},
                                 {"point", pointJson(intercept.point)},
                                 {"aim_point", pointJson(intercept.aimPoint)},
                                 {"in_range", intercept.inRange}});
        targets.push_back({{"solutions", std::move(solutions)}});
    }
    return targets;
}

QString whyNone(const Body& body, const Muzzle& muzzle)
{
    if (!body.alive)
        return AimText::tr("has not appeared yet");
    if (body.team == muzzle.team)
        return AimText::tr("is no enemy");
    if (muzzle.gun == nullptr)
        return AimText::tr("the ship has no gun");
    return body.touchesPlane(muzzle.shotRadius()) ? AimText::tr("cannot be caught")
                                                  : AimText::tr("is off the ship's plane");
}

std::vector<QStringList> interceptsTable(const World& world)
{
    std::vector<QStringList> rows{{AimText::tr("target"), AimText::tr("time"), AimText::tr("angle"),
                                   AimText::tr("impact"), AimText::tr("aim at"), AimText::tr("reach")}};
    for (std::uint32_t index = 0; index < world.bodies.size(); ++index) {
        if (index == world.ships[ownShip].body)
            continue;
        const Body& body = world.bodies[index];
        const QString target = world.isShip(index) ? AimText::tr("ship %1").arg(world.shipOf(index).number)
                                                   : QString::number(index);
        const std::vector<Intercept> intercepts = interceptsOf(ownMuzzle(world), body);
        if (intercepts.empty())
            rows.push_back({target, whyNone(body, ownMuzzle(world))});
        for (const Intercept& intercept : intercepts)
            rows.push_back({target, cell(intercept.time), cell(intercept.angle), cell(intercept.point),
                            cell(intercept.aimPoint),
                            intercept.inRange ? AimText::tr("in range") : AimText::tr("out of reach")});
    }
    return rows;
}

} // namespace

ExitStatus AimCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const Flight flight(
        loaded.preset.parameters,
        std::make_shared<const Scenario>(withCast(loaded.loadScenario(scenario), loaded.cast)),
        loaded.varied);
    const World& world = flight.world();
    if (console.json)
        console.print({{"targets", interceptsJson(world, 0, world.scenario->targetCount())},
                       {"ships", interceptsJson(world, world.targets.size(), world.bodies.size())}});
    else
        console.printTable(interceptsTable(world));
    return ExitStatus::Done;
}

} // namespace driftlab::cli
