#include "bench/fitting/trace_fits.h"

#include "analysis/fit/trace_fit.h"
#include "support/traces.h"

#include <QElapsedTimer>

namespace driftlab::bench {

Json raceTraceFits()
{
    const ShipParameters ship{.thrust = 600,
                              .maxSpeed = 320,
                              .drag = 0.5,
                              .steering = Steering::Nose,
                              .friction = 60,
                              .turnDamping = 6};
    Json result{{"rows", Json::array()}};
    for (const auto& [scene, noise] : {std::pair("clean", 0.0), std::pair("noisy", 0.5)}) {
        std::vector<double> times;
        for (const double seconds : {30, 300}) {
            const Trace trace =
                traceOf(testing::ruleOf(ship),
                        testing::Playing{.seconds = seconds, .delay = 1, .noise = noise, .wrap = 1300});
            QElapsedTimer timer;
            timer.start();
            const std::optional<TraceFit> fit = fitTrace(trace, nullptr, {}, playerId, {});
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            if (!fit || !fit->matches())
                throw std::runtime_error("The planted ship was not found.");
            result["rows"].push_back({{"scene", scene}, {"seconds", seconds}, {"ms", times.back()}});
        }
        result["ratios"][std::string("fit of 300 s / fit of 30 s, ") + scene] = times[1] / times[0];
    }
    return result;
}

} // namespace driftlab::bench
