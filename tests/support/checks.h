#pragma once

#include "math/vec.h"

#include <QTest>

namespace driftlab::testing {

inline QString shown(double value)
{
    return QString::number(value, 'g', 15);
}

inline QString shown(Vec2 value)
{
    return shown(value.x) + ", " + shown(value.y);
}

inline double gap(double a, double b)
{
    return std::abs(a - b);
}

inline double gap(Vec2 a, Vec2 b)
{
    return glm::distance(a, b);
}

template <typename Actual, typename Expected>
bool isWithin(const Actual& actual, const Expected& expected, double tolerance, const char* text,
              const char* file, int line)
{
    const QString found = shown(actual) + " is not " + shown(expected);
    return QTest::qVerify(gap(actual, expected) <= tolerance, text, qPrintable(found), file, line);
}

} // namespace driftlab::testing

/// For numbers and for points.
#define COMPARE_WITHIN(actual, expected, tolerance)                                                          \
    do {                                                                                                     \
        if (!driftlab::testing::isWithin(actual, expected, tolerance, #actual, __FILE__, __LINE__))          \
            return;                                                                                          \
    } while (false)

#define COMPARE_NEAR(actual, expected) COMPARE_WITHIN(actual, expected, 1e-6)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& searched(text);                                                                       \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                             \
    } while (false)

/// For a long statistical loop, which would take minutes under a sanitizer and show it nothing new.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SKIP_UNDER_SANITIZERS() QSKIP("It is too slow under a sanitizer.")
#else
#define SKIP_UNDER_SANITIZERS() static_cast<void>(0)
#endif
