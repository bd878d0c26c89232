#include "links/readers/stored_angles.h"

#include "math/angles.h"
#include "math/rounding.h"

#include <array>

namespace driftlab {
namespace {

constexpr const char* angleSuffix = "/angle";
constexpr double storedSteps = 1000; ///< in a degree; the six digits that Godot saves still tell them apart
constexpr double leastTilt = 1e-5;   ///< of a sine; less is an engine's rounding error

GameField& addAngle(GameReading& reading, GamePlace place, double radians)
{
    place.address += angleSuffix;
    const GameField angle{std::move(place),
                          (std::round(radians / radiansPerDegree * storedSteps) / storedSteps) + 0.0};
    return reading.angles.emplace(angle.address, angle)->second;
}

/// `size` times the sine of `rate` times the angle plus `phase`, to the digits that a float holds.
std::function<double(double)> sineWave(double size, double rate, double phase)
{
    return [=](double degrees) {
        const double sine = std::round(std::sin((rate * degrees + phase) * radiansPerDegree) * 1e8) / 1e8;
        return sine == 0 ? 0 : roundToDigits(size * sine, 8);
    };
}

/// The numbers of one transform, by their paths.
using RotationFields = std::map<std::string_view, const GameField*>;

void addAngleAbout(char axis, const RotationFields& fields, GameReading& reading)
{
    std::map<char, const GameField*> quaternion;
    for (const char part : {'x', 'y', 'z', 'w'}) {
        const auto found = fields.find(std::string("m_LocalRotation.") + part);
        if (found == fields.end() ||
            (part != axis && part != 'w' && std::abs(found->second->value) > leastTilt))
            return;
        quaternion[part] = found->second;
    }
    const GameField& sine = *quaternion[axis];
    const GameField& cosine = *quaternion['w'];
    GameField& angle =
        addAngle(reading, static_cast<const GamePlace&>(sine), 2 * std::atan2(sine.value, cosine.value));
    angle.name = "m_LocalRotation";
    angle.parts = {{sine.offset, sine.length, sineWave(1, 0.5, 0)},
                   {cosine.offset, cosine.length, sineWave(1, 0.5, 90)}};
    if (const auto hint = fields.find(std::string("m_LocalEulerAnglesHint.") + axis); hint != fields.end())
        angle.parts.push_back({hint->second->offset, hint->second->length, std::identity()});
}

} // namespace

void addQuaternionAngles(GameReading& reading)
{
    std::map<std::string_view, RotationFields> transforms; // by what their addresses start with
    for (const GameField& field : reading.fields)
        if (field.path.starts_with("m_LocalRotation.") || field.path.starts_with("m_LocalEulerAnglesHint."))
            transforms[std::string_view(field.address).substr(0, field.address.rfind("m_Local"))]
                      [field.path] = &field;
    for (const auto& [start, fields] : transforms)
        for (const char axis : {'y', 'z'})
            addAngleAbout(axis, fields, reading);
}

void addBasisAngle(GameReading& reading, GamePlace place, std::string_view text,
                   std::span<const std::string_view> basis)
{
    std::array<double, 9> cells{}; // row by row
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::optional<NumberLiteral> number =
            index < basis.size() ? readNumberLiteral(basis[index]) : std::nullopt;
        if (!number)
            return;
        cells[index] = number->value;
    }
    // The columns are the node's axes, each as long as its scale.
    const double width = std::hypot(cells[0], cells[6]);
    const double length = std::hypot(cells[2], cells[8]);
    const double tilt = std::abs(cells[1]) + std::abs(cells[3]) + std::abs(cells[5]) + std::abs(cells[7]);
    const bool isUpright = tilt <= leastTilt * cells[4] &&
                           cells[0] * cells[8] - cells[2] * cells[6] > (1 - leastTilt) * width * length;
    if (!isUpright)
        return;
    const auto part = [&](std::size_t index, double size, double phase) {
        constexpr int savedDigits = 6;
        return AnglePart{static_cast<std::size_t>(basis[index].data() - text.data()), basis[index].size(),
                         sineWave(roundToDigits(size, savedDigits), 1, phase)};
    };
    addAngle(reading, std::move(place), std::atan2(cells[2], cells[8])).parts = {
        part(0, width, 90), part(2, length, 0), part(6, -width, 0), part(8, length, 90)};
}

const GameField* storedAngleAt(const std::string& address, const GameReading& reading)
{
    const auto found = reading.angles.find(address + angleSuffix);
    return found == reading.angles.end() ? nullptr : &found->second;
}

double valueNear(std::optional<double> former, const GameField& field)
{
    if (field.parts.empty() || !former)
        return field.value;
    const double change = std::remainder(field.value - *former, 360);
    return std::abs(change) * storedSteps <= 1 ? *former : roundToDigits(*former + change, 12);
}

std::vector<std::pair<GameField, double>> numbersThatStore(double value, const GameField& field)
{
    if (field.parts.empty())
        return {{field, value}};
    std::vector<std::pair<GameField, double>> numbers;
    numbers.reserve(field.parts.size());
    for (const AnglePart& part : field.parts) {
        const double number = part.numberAt(value);
        numbers.emplace_back(
            GameField{static_cast<const GamePlace&>(field), number, part.offset, part.length}, number);
    }
    return numbers;
}

} // namespace driftlab
