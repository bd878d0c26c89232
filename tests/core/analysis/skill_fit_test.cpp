#include "analysis/skill/skill_fit.h"
#include "support/checks.h"
#include "support/suites.h"

using namespace driftlab;

class SkillFitTest : public QObject {
    Q_OBJECT

    /// A tough enemy that shoots back, and a skill with that pilot's limits.
    static Parameters presetWith(const PilotParameters& pilot)
    {
        Parameters parameters;
        parameters.rules.world.tickRate = 40;
        parameters.gun().lifetime = 1;
        parameters.player().ship = {.thrust = 400, .hull = 1e4};
        parameters.ships.push_back(
            {.id = "foe", .ship = {.hull = 1e4}, .pilot = {.style = PilotStyle::Brawl}});
        parameters.skills.push_back({"tried", pilot});
        return parameters;
    }

    static std::vector<Scenario> threeFlights(std::uint64_t firstSeed, double seconds = 20)
    {
        Scenario flight{.duration = seconds, .ships = {{.start = {.position = {400, 0}}}}};
        flight.autopilot = true;
        flight.skill = "tried";
        std::vector flights(3, flight);
        for (Scenario& each : flights)
            each.seed = firstSeed++;
        return flights;
    }

private slots:
    void knownPilotsAreRecovered()
    {
        SKIP_UNDER_SANITIZERS();
        constexpr int pilots = 200;
        const KnownPilots known(presetWith({}), threeFlights(0), {});
        Random random(7, Random::Stream::Search);
        std::array<int, 3> covered{};
        std::array<double, 3> meanError{}; // in doublings, and for dodging as a share
        for (int index = 0; index < pilots; ++index) {
            const PilotParameters pilot{.reaction = random.uniform(0.12, 0.6),
                                        .aimError = random.uniform(1, 10),
                                        .dodge = random.uniform(0.1, 0.9)};
            const SkillFit fit = known.fitOf(habitsIn(presetWith(pilot), threeFlights(100 + 3 * index), {}));
            const std::array pairs{std::pair(fit.reaction, pilot.reaction),
                                   std::pair(fit.aimError, pilot.aimError),
                                   std::pair(fit.dodge, pilot.dodge)};
            for (std::size_t limit = 0; const auto& [estimate, truth] : pairs) {
                covered[limit] += estimate.interval && estimate.interval->contains(truth) ? 1 : 0;
                meanError[limit] +=
                    std::abs(limit < 2 ? std::log2(estimate.value / truth) : estimate.value - truth) / pilots;
                ++limit;
            }
        }
        QCOMPARE_GE(std::ranges::min(covered), pilots - 18); // 95% intervals miss more in 1 set of 170
        // Always guessing the middle would be off by 0.55, 0.7 and 0.2.
        qInfo("errors %.2f, %.2f and %.2f; %d covered", meanError[0], meanError[1], meanError[2],
              covered[0] + covered[1] + covered[2]);
        QCOMPARE_LT(meanError[0], 0.35);
        QCOMPARE_LT(meanError[1], 0.4);
        QCOMPARE_LT(meanError[2], 0.15);
    }

    void aFlightWithHardlyAnyFireGivesNothing()
    {
        QVERIFY(!fitSkill(presetWith({}), threeFlights(1, 1), {}));
    }
};

TEST_SUITE(SkillFitTest)
#include "skill_fit_test.moc"
