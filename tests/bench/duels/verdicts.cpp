#include "bench/duels/verdicts.h"

#include "formats/files.h"
#include "support/scenes/scenes.h"
#include "support/verdicts/random_roster.h"
#include "support/verdicts/verdict_checks.h"

namespace driftlab::bench {

Json judgeVerdicts(const QStringList& rosters, int groupSize)
{
    using testing::VerdictRule;
    constexpr int shipsInARandomRoster = 4;
    constexpr std::size_t mostSeeds = 384;
    const JobContext job{.executor = {&testing::poolOf(2)}};

    Json counts = Json::object();
    Json faults = Json::array();
    for (const QString& roster : rosters) {
        const bool hasMechanics = roster.startsWith(u'+');
        bool isSeed = false;
        const std::uint64_t seed = roster.mid(hasMechanics ? 1 : 0).toULongLong(&isSeed);
        const Lineup lineup =
            Lineup::of(isSeed ? testing::randomRoster(seed, shipsInARandomRoster, hasMechanics)
                              : loadPreset(roster).parameters);
        DuelCache cache;
        for (const auto& [rule, name] : {std::pair(VerdictRule::MoreIsNeverWorse, "more is never worse"),
                                         std::pair(VerdictRule::NoStyleBeatsIt, "no style beats it"),
                                         std::pair(VerdictRule::NoChoiceCostsIt, "no choice costs it")}) {
            const testing::VerdictChecks checks =
                checkVerdicts(lineup, rule, mostSeeds, cache, job, groupSize);
            counts[std::string(name) + ", changes tried"] =
                counts.value(std::string(name) + ", changes tried", 0) + checks.count;
            counts[std::string(name) + ", faults"] =
                counts.value(std::string(name) + ", faults", std::size_t{0}) + checks.faults.size();
            for (const auto& [ship, enemy, change, before, after] : checks.faults)
                faults.push_back({{"roster", roster.toStdString()},
                                  {"ship", ship.text()},
                                  {"against", enemy.text()},
                                  {"change", change},
                                  {"before", before},
                                  {"after", after}});
        }
    }
    return {{"rows", faults}, {"ratios", counts}};
}

} // namespace driftlab::bench
