#include "control/pilot/tactics/planner.h"

#include "control/pilot/tactics/styles.h"
#include "math/random.h"

namespace driftlab {
namespace {

/// Makes tactics for the ship to try. Its draws are the same in every fight, so they are no matter of luck.
class Candidates {
public:
    Candidates(const Situation& situation, const Plan& present, Random random)
        : m_own(&situation.sides.front()),
          m_other(&situation.sides.back()),
          m_distance(situation.bearingFrom(0).distance),
          m_hasCover(!situation.terrain.obstacles().empty()),
          m_present(present),
          m_random(random)
    {
    }

    /// By turns: the present plan with one thing changed, and one that is drawn afresh.
    Plan make(std::size_t number)
    {
        enum class Change : std::uint8_t { Distance, Circling, Nose, Everything, Count };
        const auto change = static_cast<Change>(number % static_cast<std::size_t>(Change::Count));
        const bool changesNose = change == Change::Nose && hasChoiceOfNose();
        const bool changesAll = change == Change::Everything || (change == Change::Nose && !changesNose);

        Plan plan = m_present;
        if (change == Change::Distance || changesAll) {
            // The rollouts take no account of where mounts stand, which matters only when hulls overlap.
            const float distance = anyDistance();
            const float apart = least(2 * (m_own->radius + m_other->radius), m_own->armament.reach() / 2);
            plan.tactic.nearest = plan.tactic.farthest = distance < 0 ? distance : greatest(distance, apart);
            plan.tactic.hiding = m_hasCover && uniform(0, 1) < pilotSettings.coverTries ? 1 : 0;
        }
        if (change == Change::Circling || changesAll)
            plan.tactic.circling = anyOf(std::array{-1.0F, -0.7F, -0.35F, 0.0F, 0.0F, 0.35F, 0.7F, 1.0F});
        if (changesNose || (changesAll && hasChoiceOfNose()))
            drawNose(plan);
        return plan;
    }

private:
    float uniform(float low, float high) { return static_cast<float>(m_random.uniform(low, high)); }
    std::uint32_t anyBelow(std::size_t count)
    {
        return static_cast<std::uint32_t>(m_random.uniform(0, static_cast<double>(count)));
    }

    template <typename Choices>
    typename Choices::value_type anyOf(const Choices& choices)
    {
        return choices[anyBelow(choices.size())];
    }

    bool hasChoiceOfNose() const
    {
        return std::ranges::any_of(m_own->armament.batteries(),
                                   [](const Battery& battery) { return battery.halfArc < 180; });
    }

    static float anyReachOf(const Combatant& side, std::uint32_t draw)
    {
        const std::span<const Battery> batteries = side.armament.batteries();
        return batteries.empty() ? side.radius : batteries[draw % batteries.size()].reach();
    }

    float anyDistance()
    {
        const std::uint32_t battery = anyBelow(2 * Armament::mostBatteries);
        const float reach = anyReachOf(*m_own, battery);
        const float present = m_present.tactic.farthest;
        const float share = uniform(0, 1);
        const float ownReach = reach * share;
        const float nudged = (std::abs(present) < huge ? present : m_distance) * std::lerp(0.7F, 1.4F, share);
        const float beyondTheirs = anyReachOf(*m_other, battery) * std::lerp(1.05F, 1.5F, share);
        return anyOf(std::array{Tactic::charge, Tactic::flee, ownReach * share, ownReach,
                                reach * std::lerp(0.7F, 0.95F, share), nudged, nudged, beyondTheirs});
    }

    void drawNose(Plan& plan)
    {
        const Handling& handling = m_own->handling;
        const float toBurn = handling.fightingSpeed / greatest(handling.acceleration, tiny);
        const NoseRule weaponsKeepIt{};
        const NoseRule engineTakesIt{.burnError = pilotSettings.eagerBurnError};
        const NoseRule byTurns{pilotSettings.reluctantBurnError,
                               handling.halfTurn + pilotSettings.firingPause, handling.halfTurn + toBurn};
        plan.tactic.nose = anyOf(std::array{weaponsKeepIt, weaponsKeepIt, engineTakesIt, byTurns});
        if (const auto burn = static_cast<float>(anyBelow(2)); burn != plan.nose.burn)
            plan.nose = {burn, 0};
        const std::span<const Battery> batteries = m_own->armament.batteries();
        if (const std::uint32_t battery = anyBelow(2 * batteries.size());
            battery < batteries.size() && batteries[battery].halfArc < 180)
            plan.tactic.battery = battery;
    }

    const Combatant* m_own;
    const Combatant* m_other;
    float m_distance;
    bool m_hasCover;
    Plan m_present;
    Random m_random;
};

/// What the enemy is likely to do: keep off if it has more reach and else close in, circling as it is. One
/// with a fixed style is expected to keep to it, as a player would soon learn.
///
/// Its present course says less than its weapons do, because that is mostly an answer to the ship's own.
/// Assuming its best reply makes a pilot weaker too, since it then guards against moves that never come.
Plan expectedOfEnemy(const Situation& situation, const Mood& mood)
{
    const Combatant& enemy = situation.sides[1];
    const Bearing ship = situation.bearingFrom(1);
    const Vec2f left = leftOf(ship.toward);
    const float closing = glm::dot(enemy.velocity - ship.velocity, ship.toward);
    const float across = glm::dot(enemy.velocity - ship.velocity * pilotSettings.driftMatching, left);
    if (enemy.style != PilotStyle::Auto)
        return {enemysTacticOfStyle(situation, across)};

    Tactic tactic = brawlingTactic(situation, 1);
    if (!enemy.armament.empty()) {
        const float reach = enemy.armament.reach();
        const bool outranges = reach > situation.sides[0].armament.reach();
        const float share = outranges ? pilotSettings.enemyFarShare : pilotSettings.enemyNearShare;
        tactic.nearest = tactic.farthest = reach * greatest(share + mood.enemyDistance, 0);
    }
    tactic.circling = clamped((pilotSettings.enemyCircling + mood.enemyCircling) * across /
                                  greatest(fastestCircle(enemy.handling, ship.distance), tiny),
                              -1, 1);
    if (enemy.handling.rams && closing > 0 && glm::dot(enemy.velocity, ship.toward) > 0)
        tactic.nearest = tactic.farthest = Tactic::charge;
    return {tactic};
}

void keepToTendency(Tactic& tactic, Tendency tendency, float reach)
{
    for (float* distance : {&tactic.nearest, &tactic.farthest}) {
        if (tendency == Tendency::Close)
            *distance = least(*distance, pilotSettings.closeShare * reach);
        else if (tendency == Tendency::Far)
            *distance = greatest(*distance, pilotSettings.farShare * reach);
    }
    if (tendency == Tendency::Circling && std::abs(tactic.circling) < pilotSettings.leastCircling)
        tactic.circling = tactic.circling < 0 ? -pilotSettings.leastCircling : pilotSettings.leastCircling;
}

/// The present plan first, each against what the enemy is likely to do. With no `round`, all are the
/// present one.
RolloutPlans plansToTry(const Situation& situation, const Plan& present, const Mood& mood,
                        std::optional<std::uint32_t> round)
{
    const Plan enemy = expectedOfEnemy(situation, mood);
    Candidates candidates(situation, present, Random(round.value_or(0), Random::Stream::Search));
    RolloutPlans plans;
    for (std::size_t rollout = 0; rollout < rolloutCount; ++rollout) {
        plans[rollout] = {rollout == 0 || !round ? present : candidates.make(rollout), enemy};
        keepToTendency(plans[rollout][0].tactic, mood.tendency, situation.sides[0].armament.reach());
    }
    return plans;
}

/// The best ratio of damage dealt to damage taken that any plan settles at.
float bestRatioOf(const RolloutYields& yields)
{
    float best = 0;
    for (const Yield& yield : yields)
        best = greatest(yield.lateDealt / (yield.lateTaken + pilotSettings.leastExposure), best);
    return best;
}

/// The share of a side's full fire that lands from here, or from the edge of its reach.
float accuracyOf(const Situation& situation, std::size_t side)
{
    const std::span<const Battery> batteries = situation.sides[side].armament.batteries();
    if (batteries.empty() || batteries.front().isRam)
        return 0;
    const Battery& main = batteries.front();
    const float path = least(situation.bearingFrom(side).distance, main.reach());
    return main.hitChance({path, path * main.slowness}, situation.sides[1 - side].usualSwerve());
}

/// Once the fight has long gone nowhere, the pilot stops expecting the enemy to come.
float chanceOfBeingChased(const Situation& situation, float caution)
{
    return situation.isIgnored ? 0 : saturated(caution / pilotSettings.stalledCaution);
}

bool isOutOfFire(const Situation& situation)
{
    return situation.bearingFrom(0).distance >
           (1 + pilotSettings.reachFade) * situation.sides[1].armament.reach();
}

/// Turns what a rollout yields into one number.
class Valuation {
public:
    /// `price` is what a point of damage taken is worth in damage dealt, in the usual mood.
    Valuation(const Situation& situation, float price, const Mood& mood)
        : m_mood(mood),
          m_reach(greatest(situation.sides[0].armament.reach(), tiny)),
          m_price(mood.caution * mood.wariness * price),
          m_crossingFire(accuracyOf(situation, 0) * chanceOfBeingChased(situation, mood.caution)),
          m_enemyAccuracy(accuracyOf(situation, 1)),
          m_reversalCost(isOutOfFire(situation) ? pilotSettings.idleReversalCost : 0)
    {
    }

    float worthOf(const Tactic& tactic, const Yield& yield) const
    {
        const float dealt = yield.dealt + pilotSettings.crossingGain * m_crossingFire * yield.freeFire;
        const float taken = yield.taken + pilotSettings.crossingCost * m_enemyAccuracy * yield.exposure;
        // Safety is of no use if the fight goes nowhere, so idleness weighs more as damage taken does.
        const float idleness = pilotSettings.idleCost * greatest(pilotSettings.busyFire - yield.dealt, 0) +
                               pilotSettings.distanceCost * yield.remoteness;
        const float doubt = pilotSettings.circlingCost * std::abs(tactic.circling) +
                            (tactic.nose.isShared() ? pilotSettings.sharedNoseCost : 0) +
                            pilotSettings.burnCost * yield.burning;
        const float liking = m_mood.likingForDistance * saturated(tactic.farthest / m_reach) +
                             m_mood.likingForCircling * std::abs(tactic.circling);
        return dealt - m_price * taken - (1 + pilotSettings.idlePriceShare * m_price) * idleness +
               (1 + m_price) / 2 * (liking - doubt);
    }

    float stakeOf(const Yield& yield) const
    {
        return pilotSettings.leastStake + std::abs(yield.dealt) + m_price * std::abs(yield.taken);
    }

    /// The best of the plans, and its worth. A change must pay, or the ship would dither between plans that
    /// are much alike.
    std::pair<Plan, float> bestOf(const RolloutPlans& plans, const RolloutYields& yields) const
    {
        const Plan& present = plans[0][0];
        const float atStake = stakeOf(yields[0]);
        std::pair best(present, worthOf(present.tactic, yields[0]));
        for (std::size_t rollout = 1; rollout < rolloutCount; ++rollout) {
            const Plan& plan = plans[rollout][0];
            const bool swings =
                plan.nose.burn != present.nose.burn || plan.tactic.battery != present.tactic.battery;
            const float cost = (swings ? pilotSettings.swingCost : pilotSettings.changeCost) * atStake;
            const bool reverses = plan.tactic.circling * present.tactic.circling < 0;
            if (const float worth =
                    worthOf(plan.tactic, yields[rollout]) - cost - (reverses ? m_reversalCost : 0);
                worth > best.second)
                best = {plan, worth};
        }
        return best;
    }

private:
    Mood m_mood;
    float m_reach; ///< u
    float m_price;
    float m_crossingFire; ///< that lands as the enemy closes in
    float m_enemyAccuracy;
    float m_reversalCost; ///< none under fire, where to circle the other way spoils the enemy's aim
};

} // namespace

Plan Planner::decide(const Situation& situation, const Plan& present, const Mood& mood)
{
    if (m_rounds > 0)
        return improve(situation, present, mood);
    m_startingHealth = {situation.sides[0].health, situation.sides[1].health};
    Plan plan{brawlingTactic(situation, 0), present.nose};
    for (int round = 0; round < pilotSettings.openingRounds; ++round)
        plan = improve(situation, plan, mood);
    return plan;
}

/// A fight to the death goes to the better ratio of damage dealt to damage taken, with each side's counted in
/// seconds of its full fire. If damage taken is priced at the ratio that the ship can keep up, it stays
/// wherever it does better than that, and putting off the fight gains nothing. The ratio that was foreseen is
/// only a first guess, which gives way to the one that the fight has shown.
///
/// Health does not come into it. A ship that grew careless with a lead would do worse for having more hull.
float Planner::priceOfDamage(const Situation& situation, float foreseenRatio) const
{
    const auto& [own, enemy] = situation.sides;
    const auto secondsOfFire = [](float healthLost, const Combatant& attacker) {
        return greatest(healthLost, 0) / greatest(attacker.armament.damageRate(), tiny);
    };
    const float dealt = secondsOfFire(m_startingHealth[1] - enemy.health, own);
    const float taken = secondsOfFire(m_startingHealth[0] - own.health, enemy);
    const float guess = least(foreseenRatio, pilotSettings.highestPrice);
    const float ratio = (dealt + pilotSettings.guessWeight * guess) / (taken + pilotSettings.guessWeight);
    const float share =
        situation.areBothDrifting() ? pilotSettings.driftingPriceShare : pilotSettings.priceShare;
    return clamped(share * ratio, pilotSettings.lowestPrice, pilotSettings.highestPrice);
}

Plan Planner::improve(const Situation& situation, const Plan& present, const Mood& mood)
{
    const RolloutPlans plans = plansToTry(situation, present, mood, m_rounds++);
    const RolloutYields yields = rollOut(situation, plans, mood);
    const Valuation valuation(situation, priceOfDamage(situation, bestRatioOf(yields)), mood);
    return valuation.bestOf(plans, yields).first;
}

std::optional<Plan> Planner::planWith(const Situation& situation, const Boost& boost, const Plan& present,
                                      const Mood& mood, float price, bool mayReplan) const
{
    const RolloutPlans plans =
        plansToTry(situation, present, mood, mayReplan ? std::optional(m_rounds) : std::nullopt);
    const RolloutYields without = rollOut(situation, plans, mood);
    const Valuation valuation(situation, priceOfDamage(situation, bestRatioOf(without)), mood);
    const auto [plan, worth] = valuation.bestOf(plans, rollOut(situation, plans, mood, &boost));
    const float gain = worth - valuation.bestOf(plans, without).second;
    return gain > price * valuation.stakeOf(without[0]) ? std::optional(plan) : std::nullopt;
}

} // namespace driftlab
