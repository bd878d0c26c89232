#include "traces/matching.h"

#include "links/conversion.h"
#include "math/angles.h"
#include "math/rounding.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct MatchText {
    Q_DECLARE_TR_FUNCTIONS(MatchText)
};

/// Whether they are the same, as far as that fit can tell.
bool isAllBut(double value, double other, const TraceFit& fit)
{
    constexpr double finestShare = 3e-3;
    return std::abs(value - other) <= std::max(finestShare, fit.flight.error / 2) * std::abs(other);
}

/// A change of units: of angles or of round magnitudes, and for each second or each tick.
std::optional<double> plainFactorNear(double factor, const TraceFit& fit)
{
    const double tickRate = fit.tickRate;
    for (const double unit :
         {1.0, 1 / radiansPerDegree, radiansPerDegree, 360.0, 2.0, 0.5, 10.0, 100.0, 0.1, 0.01})
        for (const double time : {1.0, tickRate, tickRate * tickRate, 1 / tickRate})
            if (isAllBut(std::abs(factor), unit * time, fit))
                return std::copysign(unit * time, factor);
    return std::nullopt;
}

/// Nothing unless the fit has a value for that link.
std::optional<double> numberFlownFor(const Link& link, const TraceFit& fit, const GameNumbers& flown)
{
    if (std::ranges::count(fit.values, link.parameter, &Setting::key) == 0 ||
        !link.parameter.spec().isNumeric())
        return std::nullopt;
    const auto number = flown.find(link.parameter);
    return number != flown.end() ? number->second : link.pulled;
}

QString percentOf(double share)
{
    return MatchText::tr("%L1%").arg(std::max(roundToDigits(100 * share, 2), 0.01));
}

} // namespace

std::vector<Rescaling> rescalingsFor(const Preset& preset, const TraceFit& fit, const GameNumbers& flown)
{
    Parameters fitted = preset.parameters;
    applySettings(fitted, fit.values);
    std::vector<Rescaling> rescalings;
    for (const Link& link : preset.links) {
        const std::optional<double> number = numberFlownFor(link, fit, flown);
        if (!number)
            continue;
        const double factor =
            (link.parameter.get(fitted) - link.offset) / (parameterFrom(link, *number, fitted) - link.offset);
        if (!std::isnormal(factor) || isAllBut(factor, 1, fit))
            continue;
        const std::optional<double> plain = plainFactorNear(factor * link.scale, fit);
        rescalings.push_back({link.parameter, *number, plain.value_or(roundToDigits(factor * link.scale, 5)),
                              plain.has_value()});
    }
    return rescalings;
}

Preset withFit(Preset preset, const TraceFit& fit, const GameNumbers& flown)
{
    const std::vector<Rescaling> rescalings = rescalingsFor(preset, fit, flown);
    applySettings(preset.parameters, fit.values);
    for (Link& link : preset.links) {
        if (const auto rescaling = std::ranges::find(rescalings, link.parameter, &Rescaling::parameter);
            rescaling != rescalings.end())
            link.scale = rescaling->scale;
        const std::optional<double> number = numberFlownFor(link, fit, flown);
        if (!number)
            continue;
        const double linked = parameterFrom(link, *number, preset.parameters);
        if (isAllBut(linked, link.parameter.get(preset.parameters), fit) &&
            link.parameter.spec().accepts(linked))
            link.parameter.set(preset.parameters, linked);
    }
    return preset;
}

QString verdictOn(const TraceFit& fit)
{
    if (fit.matches()) {
        QStringList sentences{
            MatchText::tr("The model flies like your game, to within %1.").arg(percentOf(fit.flight.error))};
        if (fit.check)
            sentences +=
                MatchText::tr("On the second trace it is within %1.").arg(percentOf(fit.check->error));
        if (!fit.topSpeed)
            sentences += MatchText::tr("The top speed is unknown, because this flight never reached it.");
        return sentences.join(u' ');
    }
    const bool failsTheCheck = fit.flight.matches() && fit.check;
    const Reflight& failed = failsTheCheck ? *fit.check : fit.flight;
    const QString text =
        failsTheCheck
            ? MatchText::tr("No: the model flies like the first trace, but is %1 off on the second, where "
                            "%2 is allowed. It is worst from %L3 s to %L4 s. Nothing is changed.")
            : MatchText::tr("No: the model cannot fly like this trace. At best it is %1 off, where %2 is "
                            "allowed. It is worst from %L3 s to %L4 s. Nothing is changed.");
    return text.arg(percentOf(failed.error), percentOf(greatestFitError))
        .arg(failed.worst.low, 0, 'f', 1)
        .arg(failed.worst.high, 0, 'f', 1);
}

QString noFlightText()
{
    return MatchText::tr("The ship never flies for a second on end. Record about half a minute of flight.");
}

} // namespace driftlab
