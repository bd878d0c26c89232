#include "links/conversion.h"

#include "formats/text/formula.h"
#include "math/rounding.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct ConversionText {
    Q_DECLARE_TR_FUNCTIONS(ConversionText)
};

/// A conversion that does not come out evenly is written to this many digits, which is all that a float
/// holds.
constexpr int digitsOfAConversion = 9;

/// The mass is that of the link's own ship, or for any other value the player's.
double factorOf(const Link& link, const Parameters& parameters)
{
    if (!restsOnAnother(link))
        return link.scale;
    const Place place = link.parameter.placeIn(parameters).value_or(Place{});
    const WeaponDefinition& weapon = parameters.weapons[place.weapon];
    const double speed =
        weapon.kind == WeaponKind::Missile ? weapon.missile.speed : weapon.gun.muzzleVelocity;
    return link.scale * (link.perMass ? parameters.ships[place.ship].ship.mass : 1) /
           (link.timesSpeed ? speed : 1);
}

FormulaVariables variablesOf(const Link& link, double number)
{
    FormulaVariables variables;
    for (const LinkInput& input : link.inputs)
        variables[input.variable.front()] += input.times * input.pulled;
    variables['x'] = number;
    return variables;
}

} // namespace

double parameterFrom(const Link& link, double number, const Parameters& parameters)
{
    const double plain =
        link.formula.empty() ? number : evaluateFormula(link.formula, variablesOf(link, number));
    const double value = (link.reciprocal ? 1 / plain : plain) * factorOf(link, parameters) + link.offset;
    return value == number || !std::isfinite(value)
               ? value
               : roundToDigits(value, 15); // drops the rounding error of the product
}

double numberFor(const Link& link, const Parameters& parameters)
{
    return numberFor(link, link.parameter.get(parameters), parameters);
}

double numberFor(const Link& link, double value, const Parameters& parameters)
{
    const double plain = (value - link.offset) / factorOf(link, parameters);
    double number = link.reciprocal ? 1 / plain : plain;
    if (!link.formula.empty())
        number = solveFormula(link.formula, variablesOf(link, link.pulled.value_or(1)), number);
    if (!std::isfinite(number) || number == value)
        return number;
    const double even = roundToDigits(number, 14);
    return even == roundToDigits(number, 12) ? even : roundToDigits(number, digitsOfAConversion);
}

bool givesPresetsValue(const Link& link, double number, const Parameters& parameters)
{
    const double held = parameterFrom(link, number, parameters);
    const double wanted = link.parameter.get(parameters);
    return held == wanted || std::abs(held - wanted) <= 1e-8 * std::min(std::abs(held), std::abs(wanted));
}

bool needsPush(const Link& link, const Parameters& parameters)
{
    return !link.pulled || !givesPresetsValue(link, *link.pulled, parameters);
}

QString absurdityOf(const Key& key, const Parameters& parameters)
{
    const std::string_view row = key.spec().key;
    const double value = key.get(parameters);
    const auto isOutside = [](double figure, Range usual) { return figure > 0 && !usual.contains(figure); };
    const auto shown = [](double figure) { return QString::number(roundToDigits(figure, 3)); };

    if (key.spec().name() == "turn_rate" && isOutside(value, {10, 5000}))
        return ConversionText::tr("It turns %1° a second.").arg(shown(value));
    if (row == "gun.fire_rate" && isOutside(value, {0.05, 200}))
        return ConversionText::tr("It fires %1 times a second.").arg(shown(value));
    if (key.spec().name() == "lifetime" && isOutside(value, {0.02, 100}))
        return ConversionText::tr("What it fires lasts %1 s.").arg(shown(value));
    const ShipParameters& ship = parameters.ships[key.placeIn(parameters).value_or(Place{}).ship].ship;
    if (const double seconds = ship.cruisingSpeed() * ship.mass / ship.thrust;
        row == "ship.thrust" && value > 0 && isOutside(seconds, {0.01, 45}))
        return ConversionText::tr("It takes %1 s to reach its top speed.").arg(shown(seconds));
    return {};
}

} // namespace driftlab
