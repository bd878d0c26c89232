#include "math/angles.h"
#include "math/elementary.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr long double exactRadiansPerDegree = std::numbers::pi_v<long double> / 180;

/// Within four units in the last place.
bool isAccurate(double found, long double truth)
{
    return std::abs(found - truth) <= 4 * std::numeric_limits<double>::epsilon() * std::abs(truth);
}

} // namespace

class ElementaryTest : public QObject {
    Q_OBJECT

private slots:
    void sinesAndCosinesAreAccurate()
    {
        QVERIFY(holdsFor(2000, [] {
            const double radians = anyFlag() ? anyNumber(-0.786, 0.786) : anyMagnitude(1e-200, 0.786);
            const Vec2 found = cosineAndSine(radians);
            return isAccurate(found.x, std::cos(static_cast<long double>(radians))) &&
                   isAccurate(found.y, std::sin(static_cast<long double>(radians)));
        }));
    }

    void arctangentsAreAccurate()
    {
        QVERIFY(holdsFor(2000, [] {
            const double scale = anyMagnitude(1e-100, 1e100);
            const double y = scale * anyMagnitude(1e-3, 1e3) * (anyFlag() ? 1 : -1);
            const double x = scale * (anyFlag() ? 1 : -1);
            return isAccurate(arctangent(y, x),
                              std::atan2(static_cast<long double>(y), x) / exactRadiansPerDegree);
        }));
    }

    void logarithmsAreAccurate()
    {
        QVERIFY(holdsFor(2000, [] {
            const double value = anyFlag() ? anyNumber(0.4, 2.5) : anyMagnitude(1e-300, 1e300);
            return isAccurate(logarithm(value), std::log(static_cast<long double>(value)));
        }));
    }

    void axesAndDiagonalsAreExact()
    {
        const std::vector<std::pair<Vec2, double>> known{{{3, 0}, 0},    {{3, 3}, 45},    {{0, 3}, 90},
                                                         {{-3, 3}, 135}, {{-3, 0}, 180},  {{-3, -0.0}, 180},
                                                         {{0, -3}, -90}, {{-3, -3}, -135}};
        for (const auto& [direction, degrees] : known)
            COMPARE_WITHIN(angleOf(direction), degrees, 0);
        COMPARE_WITHIN(directionOf(-450), Vec2(0, -1), 0);
    }
};

TEST_SUITE(ElementaryTest)
#include "elementary_test.moc"
