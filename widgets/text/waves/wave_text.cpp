#include "text/waves/wave_text.h"

#include "text/score_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct WaveText {
    Q_DECLARE_TR_FUNCTIONS(WaveText)
};

QString attackerName(const std::string& id, const Parameters& preset)
{
    if (id == damageByTargets)
        return WaveText::tr("Targets");
    if (id == damageByObstacles)
        return WaveText::tr("Obstacles");
    for (const ShipDefinition& ship : preset.ships)
        if (ship.id.text() == id)
            return displayName(ship);
    return QString::fromStdString(id);
}

QString stallText(Stall stall)
{
    if (stall == Stall::Respawning)
        return WaveText::tr("Its enemies come back, so it can never be cleared.");
    return stall == Stall::NoDamage ? WaveText::tr("The ship cannot catch or cannot hurt what is left of it.")
                                    : WaveText::tr("The ship does damage, but too slowly.");
}

/// For the skill that runs out of time most, if that is often.
void addStall(QStringList& sentences, const Difficulty& difficulty, std::size_t wave)
{
    constexpr double often = 0.1;
    const SkillCurve& curve = *std::ranges::max_element(
        difficulty.curves, {}, [wave](const SkillCurve& each) { return each.waves[wave].outOfTime; });
    if (const WaveResult& result = curve.waves[wave]; result.stall && result.outOfTime >= often)
        sentences +=
            WaveText::tr("Wave %1 runs out of time in %2 of the trials (%3).")
                .arg(QString::number(wave + 1), percentText(result.outOfTime), skillName(curve.skill)) +
            u' ' + stallText(*result.stall);
}

} // namespace

QString shareText(const std::optional<Estimate>& share)
{
    if (!share)
        return QStringLiteral("–");
    const QString percent =
        share->value > 1 ? QStringLiteral("%1%").arg(qRound(100 * share->value)) : percentText(share->value);
    return share->interval ? QStringLiteral("%1 ±%2").arg(percent).arg(qRound(100 * share->margin()))
                           : percent;
}

QString waveSecondsText(const std::optional<Estimate>& seconds)
{
    if (!seconds)
        return QStringLiteral("–");
    const QString mean = WaveText::tr("%1 s").arg(roundedText(seconds->value));
    return seconds->interval ? QStringLiteral("%1 ±%2").arg(mean, roundedText(seconds->margin(), 1)) : mean;
}

QString chiefDamageText(const Difficulty& difficulty, std::size_t wave, const Parameters& preset)
{
    const auto chief = difficulty.chiefDamageIn(wave);
    return chief ? attackerName(chief->first, preset) + u' ' + percentText(chief->second) : QString();
}

QStringList difficultyFindings(const Difficulty& difficulty, const Parameters& preset)
{
    QStringList sentences;
    for (const std::size_t wave : difficulty.spikes()) {
        sentences += WaveText::tr("Wave %1 is a spike: it is far harder than its neighbours.").arg(wave + 1);
        if (const auto chief = difficulty.chiefDamageIn(wave))
            sentences.back() +=
                u' ' + WaveText::tr("%1 of its damage comes from %2.")
                           .arg(percentText(chief->second), attackerName(chief->first, preset));
    }
    for (const auto& [first, last] : difficulty.dullStretches())
        sentences += WaveText::tr("Waves %1 to %2 are dull: they cost no player anything.")
                         .arg(first + 1)
                         .arg(last + 1);
    const std::size_t waves = difficulty.curves.empty() ? 0 : difficulty.curves.front().waves.size();
    for (std::size_t wave = 0; wave < waves; ++wave)
        addStall(sentences, difficulty, wave);
    for (const SkillCurve& curve : difficulty.curves) {
        const auto wall = std::ranges::find_if(
            curve.waves, [](const WaveResult& wave) { return wave.cleared && wave.cleared->value == 0; });
        if (wall != curve.waves.end())
            sentences += WaveText::tr("No trial gets past wave %1 (%2).")
                             .arg(QString::number(wall - curve.waves.begin() + 1), skillName(curve.skill));
    }
    return sentences;
}

QString levelText(const Level& level, const Parameters& preset, const Scenario& scenario)
{
    if (const std::optional<Setting>& setting = level.setting) {
        const double present = setting->key.get(preset);
        return present == setting->value ? QString()
                                         : WaveText::tr("%1 from %2 to %3")
                                               .arg(fullLabel(setting->key, preset), roundedText(present, 5),
                                                    roundedText(setting->value, 5));
    }
    QStringList changes;
    for (std::size_t wave = 0; wave < scenario.waves.size(); ++wave)
        if (level.scenario.waves[wave] != scenario.waves[wave])
            changes += WaveText::tr("wave %1 from %2 enemies to %3")
                           .arg(wave + 1)
                           .arg(enemyCountOf(scenario.waves[wave]))
                           .arg(enemyCountOf(level.scenario.waves[wave]));
    return shortList(changes);
}

QString levelName(const Id& skill)
{
    if (skill == "novice")
        return WaveText::tr("Easy");
    if (skill == "average")
        return WaveText::tr("Normal");
    return skill == "expert" ? WaveText::tr("Hard") : skillName(skill);
}

} // namespace driftlab
