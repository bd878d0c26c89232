#include "control/pilot/tactics/mood.h"

#include "control/pilot/pilot_settings.h"

namespace driftlab {

Mood Mood::usualOf(const PilotParameters& pilot)
{
    Mood mood{.tendency = pilot.tendency,
              .foresight = pilot.foresight == Foresight::Full ? 1 : pilotSettings.shortForesight};
    if (pilot.tendency == Tendency::Wary)
        mood.wariness = pilotSettings.waryPrice;
    else if (pilot.tendency == Tendency::Hasty)
        mood.foresight /= pilotSettings.patientForesight;
    else if (pilot.tendency == Tendency::Patient)
        mood.foresight *= pilotSettings.patientForesight;
    return mood;
}

Mood Mood::varied(Random random) const
{
    const auto upTo = [&random](float most) { return most * static_cast<float>(random.uniform(-1, 1)); };
    // From 1 / most to most, and as often any factor as its inverse.
    const auto factorUpTo = [&upTo](float most) {
        const float lean = upTo((most - 1) / (most + 1));
        return (1 + lean) / (1 - lean);
    };
    Mood mood = *this;
    mood.wariness *= pilotSettings.meanWariness * factorUpTo(pilotSettings.warinessSpread);
    mood.foresight *= pilotSettings.meanForesight * factorUpTo(pilotSettings.foresightSpread);
    mood.likingForDistance += upTo(pilotSettings.mostLikingForDistance);
    mood.likingForCircling += upTo(pilotSettings.mostLikingForCircling);
    mood.enemyDistance += upTo(pilotSettings.enemyDistanceSpread);
    mood.enemyCircling += upTo(pilotSettings.enemyCirclingSpread);
    return mood;
}

} // namespace driftlab
