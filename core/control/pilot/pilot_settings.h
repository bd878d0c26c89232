#pragma once

namespace driftlab {

/// The tuning that all pilots share. A preset's `pilot` group holds only a person's limits and the style.
/// No value is a length, so that a game in other units fights the same. Times are in seconds, and an "error"
/// is the gap between the wanted and the present velocity, as a share of the ship's fighting speed.
struct PilotSettings {
    // Rhythm

    /// Between looks, each of which also sets the controls. About as finely as a person times a press.
    double lookInterval = 0.05;
    /// A quicker pilot looks more often, and a slower one keeps no more than this many looks in mind.
    int looksPerReaction = 4;
    /// Between choices of an enemy and a tactic.
    double decisionInterval = 0.25;

    // Choosing an enemy. Each of these is a factor on its distance, and the least product wins.

    /// For the present enemy, so that the pilot does not flit between two. With much less, it is lured away
    /// by one while the others shoot.
    double loyalty = 0.9;
    /// For the most dangerous and most easily killed.
    double mostUrgent = 0.4;
    /// For one that can do no harm.
    double leastUrgent = 3;
    /// Share of its own reach that is added to each distance, since at point-blank it matters little.
    double reachAllowance = 0.15;
    /// For the part of the distance that is beyond its reach, where it cannot fire at all.
    double outOfReach = 3;

    // Aiming

    /// Between the random values that the aim error glides through.
    double aimWanderPeriod = 0.8;
    /// Over which an enemy's acceleration is averaged, so that a steady turn is led and a jink is not.
    double accelerationMemory = 0.27;
    /// Share of that acceleration which the pilot expects to go on.
    double accelerationTrust = 0.65;
    /// A shot at the very end of its reach hits only dead centre. One that costs something counts on this
    /// share of the enemy's radius.
    double costlyOverreach = 0.3;
    /// Times the enemy's radius within which a free and quick weapon fires whichever way it points.
    double pointBlank = 2;
    /// Share of an arc or a lock circle that is used, so that an enemy is not held on its very edge.
    double usedShare = 0.8;
    /// Share of its flight that a homing missile may spend on turning toward the enemy.
    double missileTurningShare = 0.4;
    /// Turning radii that a missile needs if it leaves sideways; from nearer, it circles the enemy.
    double missileTurningRoom = 2.2;
    /// However much room a missile needs, it is tried from this share of its reach.
    float farthestNearest = 0.92F;
    /// Times the enemy's recovery that a weapon must deal, to be chosen as the main one for its reach.
    float outdoesRecovery = 2;
    /// Share of an enemy's full fire that one of its weapons must deal, to be worth keeping out of reach of.
    double fairShareOfFire = 0.1;
    /// Weight of point defence and mines in the choice of a main weapon: they count only if there is nothing
    /// else.
    double defenceWeight = 1e-6;

    // Judging the chance of a hit

    /// Standard deviation of the wandering aim, as a share of its greatest error.
    float aimScatter = 0.62F;
    /// Share of an enemy's present sideways acceleration that the lead fails to allow for.
    float unforeseenSwerve = 0.45F;
    /// Share of its greatest sideways acceleration that an enemy who dodges everything is taken to use.
    float dodgingSwerve = 0.22F;
    /// Share of the time that a ship thrusts, or could thrust, across the line of fire.
    float usualSwerveShare = 0.4F;
    /// Chance that a homing missile hits, before point defence.
    double homingChance = 0.95;
    /// Share of point defence's damage that lands.
    double pointDefenceChance = 0.5;
    /// Degrees over which an enemy's fire is taken to spread past a missile that flies straight at it.
    float strayFireSpread = 1;

    // Saving fire

    /// With no energy or ammunition to spare, a firing must be worth this share of the best one to come.
    double thrift = 0.7;
    /// A stock that would kill the enemy this many times over is spent freely.
    double plenty = 2;
    /// A mount leaves energy for one that gets this many times more damage out of it.
    double clearlyBetter = 1.1;

    // Steering

    /// Share of its braking that a pilot counts on, so that the rest can mend errors.
    double brakingReserve = 0.75;
    /// With less reverse thrust than this share, a ship turns round to brake.
    double leastUsefulReverse = 0.3;
    /// With at least this share it backs away, and keeps facing the enemy.
    float strongReverse = 0.6F;
    /// With less than this share, thrust along an axis is taken not to serve a burn.
    float leastUsefulThrust = 0.2F;
    /// Share of the enemy's sideways drift that is matched. At 1, two ships would carry each other off.
    float driftMatching = 0.65F;
    /// On `auto`, a ship fights at the speed that holds a circle of this share of its reach, or at its
    /// enemy's top speed if that is more, but at no less than that share of its own.
    float fightingRadius = 0.25F;
    float leastFightingSpeed = 0.33F;
    /// Share of that by which it gains on an enemy in its reach, at most. Any faster, it would fly far past.
    float passingShare = 0.85F;
    /// Times that at which it runs away. A ship that ran faster still would need too long a burn to turn.
    float retreatShare = 1.1F;
    /// Share of its fighting speed that circling keeps when closing or fleeing wants all of its top speed.
    float circlingPriority = 0.65F;
    /// The error at which a burn is over, and the nose goes back to the weapons.
    float burnDoneError = 0.1F;
    /// The error at which a burn starts while no weapon needs the nose.
    float idleBurnError = 0.2F;
    /// Under this error the nose has no reason to turn for the engine.
    float negligibleError = 0.05F;
    /// Within this share of its top speed from rest, the engine idles if that lets a brake work.
    float brakingError = 0.01F;
    /// The engine waits for the nose until the sine of the angle between them is under this...
    float burnAlignment = 0.17F;
    /// ...plus this much for each half turn's time that the burn will last.
    float longBurnAllowance = 1.3F;
    /// Share of the arena's width that is kept from a wall.
    double wallMargin = 0.05;
    /// How many times its present course outweighs the wanted one, in the choice of a way round the arena.
    float cornerMomentum = 3;
    /// Friends keep this many times the sum of their radii apart, since one dot takes every blast together.
    double wingSpacing = 3;
    /// Share of top speed with which friends part.
    double partingSpeed = 0.5;

    // Dodging

    /// Share of the ship's radius by which a threat is to miss.
    double dodgeMargin = 0.65;
    /// A dodge starts this many times the seconds that it needs before the threat arrives.
    double dodgeLead = 2.2;
    /// A dodge asks for this many times the steady sideways speed that would just clear the threat.
    double dodgeSpeed = 3.5;
    /// A homing missile is dodged only by a ship that can swerve this share as hard as it can.
    double missileDodging = 0.7;
    /// A dodge is tried if the ship can make this share of the way aside in time.
    double hopefulDodge = 0.3;
    /// A hit that takes this share of what the ship has left is worth turning the weapons away for.
    double heavyHit = 0.22;

    // Obstacles

    /// Of flight at top speed, within which an obstacle is kept in mind.
    double terrainTime = 3;
    /// Times its own radius that a ship keeps from any obstacle's surface.
    float roomFromRock = 1.5F;
    /// Share of its radius that is kept besides from an obstacle that hurts.
    float roomFromHarm = 0.25F;
    /// A ship also keeps out of where that one's gravity is over this share of its acceleration...
    float climbableGravity = 0.5F;
    /// ...but by no more than this many times the obstacle's radius.
    float widestWell = 5;
    /// A swerve starts this long before it must.
    double obstacleWarning = 0.6;
    /// A blow that takes under this share of what the ship has left is not worth turning the weapons away
    /// for.
    double harmlessBump = 0.02;
    /// Share of its top speed at which a ship wants to leave an obstacle that it was about to hit.
    float escapeSpeed = 0.4F;
    /// Share of an obstacle's radius over which its cover is taken to fade.
    float coverFade = 0.4F;
    /// Share of the new distances to try that are replaced by hiding.
    float coverTries = 0.2F;

    // Ramming, mines, fighters and cloaks

    /// Share of the rams that look sure which land.
    float ramChance = 0.6F;
    /// Share of those that a pilot expects to suffer while it is cloaked.
    double blindRamShare = 0.2;
    /// Rams a second that a ship's full fire is reckoned at.
    double ramRate = 0.25;
    /// The most of its top speed that a rammer spends on matching the enemy's drift.
    float ramLead = 0.85F;
    /// Under this share of top speed, a ram needs a run-up of this share of the distance flown in a full
    /// burn.
    float slowestRam = 0.2F;
    float ramRunUp = 0.25F;
    /// A gun lays mines if its shots last this long, and fly at under this share of a ship's top speed.
    double shortestMineLife = 3;
    double fastestMine = 0.5;
    /// A mine is laid if the enemy's course passes within this share of its distance, or that if it costs
    /// nothing.
    double costlyMineSpread = 0.15;
    double freeMineSpread = 0.6;
    /// Share of its fragments' range that a bursting shot gains.
    double fragmentReach = 0.6;
    /// Share of the enemy's hull a second that a status is taken to be worth, if it does not burn.
    double statusWorth = 0.005;
    /// Share of their full fire that a bay's ships are expected to land, and how long they fly to reach the
    /// enemy.
    double fighterYield = 0.3;
    double fighterFlight = 4;
    /// Factor on the distance of a ship that a bay would only replace.
    double fighterNeglect = 4;
    /// After which a hidden enemy is no longer fired at, and is taken to have stopped.
    double blindFireTime = 0.7;

    // Abilities. A cost is a share of what is at stake.

    /// For which one that runs while held is tried.
    double heldAbilityTime = 1;
    /// Of one with a very long cooldown.
    double cooldownCost = 0.15;
    /// Of emptying an energy store.
    double abilityEnergyCost = 0.15;

    // Tendencies

    /// Shares of its reach that a pilot keeps within if it stays close, and beyond if it stays far.
    float closeShare = 0.35F;
    float farShare = 0.8F;
    /// The least share of the fastest circle that one flies who always circles.
    float leastCircling = 0.7F;
    /// Times the usual price of damage for a wary pilot.
    float waryPrice = 2.5F;
    /// A patient pilot looks this many times as far ahead, and a hasty one that many times less far.
    float patientForesight = 2;

    // Moods. Each of these bounds how far chance moves one part of a mood, either way.

    /// Factors on the price of damage and on the time that a pilot looks ahead.
    float warinessSpread = 2.2F;
    float foresightSpread = 1.65F;
    /// Their middles. A very wary pilot waits out of reach, and a very hasty one sees no use in turning
    /// round.
    float meanWariness = 0.78F;
    float meanForesight = 1.22F;
    /// Shares of full fire.
    float mostLikingForDistance = 0.17F;
    float mostLikingForCircling = 0.12F;
    /// Shares of the enemy's reach, and of its present circling.
    float enemyDistanceSpread = 0.5F;
    float enemyCirclingSpread = 0.6F;

    // Skills with less foresight

    /// Share of the usual time that a pilot with short foresight looks ahead.
    float shortForesight = 0.5F;
    /// One with none thinks of its abilities for only the last `mindfulTime` of each such period.
    double forgetfulPeriod = 12;
    double mindfulTime = 1;

    // Patience. A pilot stalls while its enemy's health falls more slowly than it should.

    /// Share of its full damage that counts as getting somewhere.
    float enoughProgress = 0.2F;
    /// The same for a pilot that is winning, which would throw that away by hurrying.
    float winningProgress = 0.07F;
    /// While it is out of reach, closing at this share of its fighting speed counts as getting somewhere.
    float enoughClosing = 0.25F;
    /// Times as fast as usual that it stalls while neither side can fire.
    float standoffPace = 3;
    /// Of stalling, before the pilot grows bolder.
    float grace = 4;
    /// Of further stalling, by which its caution has halved.
    float cautionHalving = 5;
    /// Under this caution a fixed style gives way to brawling.
    double recklessCaution = 0.08;
    /// And under this one, so does `auto`, whose model of the fight must then be wrong.
    double hopelessCaution = 0.012;

    // The fixed styles

    /// Times the enemy's reach that a kiter keeps away, if it outranges it.
    double safeReach = 1.2;
    /// The least share of its preferred distance that a pilot closes to as its caution falls.
    double closestShare = 0.15;
    /// The most of a closed arena's width that is kept from the enemy. Past half, it is nearer round the
    /// seam.
    double roomShare = 0.4;
    /// The same between walls, unless safety needs more. A ship that keeps farther off has no room to run.
    double roomBetweenWalls = 0.27;
    /// A kiter with a wall behind it, within this share of the arena's width, runs round the enemy.
    double corneredShare = 0.5;
    /// It starts when the enemy is this many times the wanted distance away, so that it is up to speed in
    /// time.
    float corneredWarning = 1.4F;
    /// It then counts the way that it is going as roomier, by this share of the distance that it would coast
    /// in a full burn.
    float corneredMomentum = 0.3F;
    /// Share of top speed at which an orbit is flown, if the engine and the nose can hold it.
    double orbitSpeed = 0.75;
    /// The error for which a kiter or an orbiter takes the nose from its weapons.
    float firmBurnError = 0.5F;
    /// With this share of full thrust to be had while the weapons bear, it never needs to.
    float enoughThrust = 0.45F;

    // Looking ahead

    /// An enemy with more reach is taken to want this share of it as its distance, and any other that share.
    float enemyFarShare = 0.98F;
    float enemyNearShare = 0.1F;
    /// Share of its present circling that it is taken to keep up.
    float enemyCircling = 0.3F;
    /// Rounds of improvement in the first decision against an enemy. Later ones have one each.
    int openingRounds = 3;
    /// The first step of a rollout, for ships of the usual agility. Each step is longer than the last.
    float firstStep = 0.085F;
    float stepGrowth = 1.1F;
    int steps = 16;
    /// The usual time to turn round and reverse a ship's velocity. Slower ships look further ahead.
    float usualAgility = 2.5F;
    float longestStretch = 8;
    /// What happens this far ahead counts half, for the usual agility.
    float halfWeightTime = 0.65F;
    /// Share of a weapon's reach over which its damage is taken to fade, for the pilot's errors of distance.
    float reachFade = 0.14F;
    /// Degrees outside its arc over which likewise.
    float arcFade = 5;
    /// Times the rate at which its own turret turns, at which a pilot expects it to fall behind the enemy,
    /// and the share of that rate over which its damage fades.
    float ownTrackingLimit = 1.08F;
    float ownTrackingFade = 0.25F;
    /// The same for the enemy's turrets, which it counts less on outrunning.
    float enemyTrackingLimit = 2;
    float enemyTrackingFade = 1;
    /// Times the ratio of damage dealt to damage taken at which damage taken is priced.
    float priceShare = 1.2F;
    /// The same if both ships drift, since damage that is avoided is then mostly just put off.
    float driftingPriceShare = 0.6F;
    /// Bounds on that price, with each side's damage counted in seconds of its full fire.
    float lowestPrice = 0.05F;
    float highestPrice = 5;
    /// The foreseen ratio counts as much as this long under full fire in the real fight.
    float guessWeight = 3.5F;
    /// Share of the enemy's full fire that every plan is charged, so that a safe trickle does not look best.
    float leastExposure = 0.05F;
    /// Reach at which under this share of the fire lands is taken to be of no use.
    float usefulChance = 0.35F;
    /// Share of its reach within which a ship counts as being in the fight.
    float fightingShare = 0.9F;
    /// Share of the enemy's full fire that is taken on the way in. Charged ahead, it cannot be put off.
    float crossingCost = 1;
    /// Times its own full fire that a second is worth while the enemy does the same.
    float crossingGain = 1.6F;
    /// Share of its thrust that a ship gets away with, if its engine and its main weapon take the nose by
    /// turns.
    float turningThrust = 0.5F;
    /// Under this caution, the pilot doubts ever more that the enemy will come.
    float stalledCaution = 0.5F;
    /// A ship that is remote and not closing at its fighting speed counts as further off, by this time at the
    /// shortfall.
    float chaseTime = 0.8F;
    /// Share of its reach beyond which it counts as remote.
    float remoteShare = 0.9F;
    /// Shares of its own reach and of the enemy's that a pilot counts on, since each sees the other's moves
    /// late.
    float ownReachTrust = 0.95F;
    float enemyReachTrust = 0.975F;
    /// Share of its top speed at which a ship expects to close on a faster one.
    float leastClosingShare = 0.4F;
    /// A plan that lands under this share of full fire is charged this many times the shortfall.
    float busyFire = 0.2F;
    float idleCost = 0.6F;
    /// Share of the price of damage by which that charge and the next one grow.
    float idlePriceShare = 0.5F;
    /// Share of full fire that it costs to be out of reach by as far as a rollout can fly.
    float distanceCost = 0.33F;
    /// A weapon that gets under this share of another's damage from scarce energy is taken to stay silent.
    float wastefulShare = 0.3F;
    /// Share of its damage that energy is worth while still in store.
    float storedEnergyWorth = 0.27F;
    /// Share of a loaded volley that the enemy is taken to land sooner or later. Without it, a ship would
    /// hover at the edge of the enemy's reach to put the volley off, and meet every one.
    float enemyLoadWorth = 0.42F;
    /// What is at stake is the damage dealt and taken, and this share of full fire besides.
    float leastStake = 0.2F;
    /// Share of that which a new tactic must gain, and one that swings the nose about.
    float changeCost = 0.015F;
    float swingCost = 0.035F;
    /// Share of full fire that it must gain to circle the other way while out of the enemy's reach.
    float idleReversalCost = 0.1F;
    /// The best of many plans is often the one that the rollouts flatter most, and they flatter manoeuvres.
    /// So these shares of full fire are charged: for the fastest circle, for a rule that lets the engine take
    /// the nose from the weapons, and for a burn that lasts the whole rollout.
    float circlingCost = 0.025F;
    float sharedNoseCost = 0.04F;
    float burnCost = 0.11F;
    /// Share of a fixed weapon's hits that is lost while the nose is steered for the engine.
    float burnAimLoss = 0.2F;
    /// Times the usual that a pilot counts on its own swerving, since it can keep that up at will.
    float ownSwerveTrust = 2;
    /// The errors at which the two ways of sharing the nose start a burn.
    float eagerBurnError = 0.24F;
    float reluctantBurnError = 0.4F;
    /// How long the weapons keep the nose after it has come round, when they share it by turns.
    float firingPause = 0.5F;
};

inline constexpr PilotSettings pilotSettings;

} // namespace driftlab
