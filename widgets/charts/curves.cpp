#include "charts/curves.h"

#include "style/theme.h"
#include "text/display_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct Curves {
    Q_DECLARE_TR_FUNCTIONS(Curves)
};

/// Buckets are fixed in time, so that a line does not shimmer as it scrolls.
template <typename Visit>
void forEachBucket(const Samples& samples, double from, double bucketSeconds, Visit visit)
{
    for (auto first = std::ranges::lower_bound(samples, from, {}, &Sample::time); first != samples.end();) {
        const double bucketEnd = (std::floor(first->time / bucketSeconds) + 1) * bucketSeconds;
        const auto last = std::ranges::lower_bound(first + 1, samples.end(), bucketEnd, {}, &Sample::time);
        visit(first, last);
        first = last;
    }
}

} // namespace

ChartSpec velocityChart()
{
    const QString unit = Curves::tr("u/s");
    return {Curves::tr("Velocity (u/s)"),
            {{.name = Curves::tr("speed"),
              .unit = unit,
              .column = "speed",
              .colour = theme::velocity,
              .isCompared = true,
              .value = [](const Sample& sample) { return glm::length(sample.velocity); }},
             {.name = Curves::tr("x"),
              .unit = unit,
              .column = "vx",
              .colour = theme::ship,
              .isCompared = true,
              .value = [](const Sample& sample) { return sample.velocity.x; }},
             {.name = Curves::tr("y"),
              .unit = unit,
              .column = "vy",
              .colour = theme::impact,
              .isCompared = true,
              .value = [](const Sample& sample) { return sample.velocity.y; }},
             {.name = Curves::tr("limit"),
              .unit = unit,
              .column = "speed_limit",
              .colour = theme::faint,
              .style = Qt::DotLine,
              .value = [](const Sample& sample) { return sample.speedLimit; }}}};
}

ChartSpec gameVelocityChart()
{
    ChartSpec chart = velocityChart();
    chart.curves.resize(1);
    chart.ghost = Curves::tr("the model");
    chart.legend = {{.name = Curves::tr("your game"), .colour = theme::velocity},
                    {.name = chart.ghost, .colour = theme::shot, .style = Qt::DashLine}};
    chart.curves.front().ghostColour = theme::shot;
    chart.help =
        Curves::tr("The speed of the ship in your game, and of the model when it is given the same input.");
    return chart;
}

ChartSpec strengthChart()
{
    return {.title = Curves::tr("Hull and shield"),
            .curves = {{.name = Curves::tr("your hull"),
                        .column = "hull",
                        .colour = theme::ship,
                        .isCompared = true,
                        .value = [](const Sample& sample) -> double { return sample.own.hull; }},
                       {.name = Curves::tr("your shield"),
                        .column = "shield",
                        .colour = theme::ship,
                        .style = Qt::DotLine,
                        .value = [](const Sample& sample) -> double { return sample.own.shield; }},
                       {.name = Curves::tr("enemy hull"),
                        .column = "enemy_hull",
                        .colour = theme::target,
                        .isCompared = true,
                        .value = [](const Sample& sample) -> double { return sample.enemies.hull; }},
                       {.name = Curves::tr("enemy shield"),
                        .column = "enemy_shield",
                        .colour = theme::target,
                        .style = Qt::DotLine,
                        .value = [](const Sample& sample) -> double { return sample.enemies.shield; }}},
            .legend = {{.name = Curves::tr("you"), .colour = theme::ship},
                       {.name = Curves::tr("enemy"), .colour = theme::target},
                       {.name = Curves::tr("shield"), .colour = theme::faint, .style = Qt::DotLine}}};
}

ChartSpec pollingChart()
{
    return {
        .title = Curves::tr("Polling cost"),
        .curves = {{.name = Curves::tr("µs a tick to find hits"),
                    .unit = Curves::tr("µs"),
                    .column = "microseconds",
                    .colour = theme::ship,
                    .isNoisy = true,
                    .value = [](const Sample& sample) { return sample.cost.microseconds; }},
                   {.name = Curves::tr("pairs tested"),
                    .column = "pairs_tested",
                    .isCount = true,
                    .isCompared = true,
                    .value = [](const Sample& sample) { return static_cast<double>(sample.cost.pairTests); }},
                   {.name = Curves::tr("all pairs"),
                    .column = "all_pairs",
                    .isCount = true,
                    .value = [](const Sample& sample) { return static_cast<double>(sample.cost.allPairs); }}},
        .help = Curves::tr("Polling is the search, in each tick, for the shots that hit something. This is "
                           "the time that it takes, in millionths of a second."),
        .caption = [](const Sample& sample) {
            const PollingCost& cost = sample.cost;
            const QString tested =
                Curves::tr("%1 of %2 pairs tested").arg(countText(cost.pairTests), countText(cost.allPairs));
            return cost.cellSize == 0
                       ? tested
                       : Curves::tr("%1, cells of %2 u").arg(tested, roundedText(cost.cellSize));
        }};
}

QList<QPointF> medians(const Samples& samples, const Curve& curve, double from, double bucketSeconds)
{
    QList<QPointF> points;
    forEachBucket(samples, from, bucketSeconds, [&](auto first, auto last) {
        std::vector<double> values;
        std::transform(first, last, std::back_inserter(values), curve.value);
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        points.emplace_back((last - 1)->time, *middle);
    });
    return points;
}

QList<QPointF> thinned(const Samples& samples, const Curve& curve, double from, double bucketSeconds)
{
    QList<QPointF> points;
    forEachBucket(samples, from, bucketSeconds, [&](auto first, auto last) {
        const auto [least, greatest] = std::ranges::minmax_element(first, last, {}, curve.value);
        for (const auto& extreme : {std::min(least, greatest), std::max(least, greatest)})
            if (const double value = curve.value(*extreme);
                std::isfinite(value) && (points.isEmpty() || points.last().x() < extreme->time))
                points.emplace_back(extreme->time, value);
    });
    return points;
}

} // namespace driftlab
