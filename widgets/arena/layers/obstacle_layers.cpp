#include "arena/layers.h"

#include "math/angles.h"
#include "math/random.h"
#include "style/theme.h"

namespace driftlab::layers {
namespace {

constexpr std::size_t mostDetailedObstacles = 300;
constexpr std::size_t mostDetailedPlanets = 12; ///< since each has gradients to fill
constexpr double leastObstacleRadius = 1.5;     ///< px

/// Colder and darker than a target, which can be shot.
constexpr QColor slate{0x6f, 0x7a, 0x8c};
constexpr std::array planetColours{QColor(0x4f, 0x8f, 0xc9), QColor(0xc9, 0x8f, 0x5a),
                                   QColor(0x6f, 0xb0, 0x86), QColor(0xa9, 0x7f, 0xc9)};

QColor surfaceOf(const Obstacle& obstacle, std::size_t number)
{
    return obstacle.gravity == 0 ? slate : planetColours[number % planetColours.size()];
}

/// Red for one that does damage.
QColor rimOf(const Obstacle& obstacle, std::size_t number)
{
    return obstacle.damage > 0 ? theme::mixed(theme::space, theme::target, 0.8) : surfaceOf(obstacle, number);
}

/// A lit globe in a haze, with rings where its pull is a quarter and a ninth of that at its surface.
void paintPlanet(const Canvas& canvas, QPointF centre, double radius, const QColor& surface,
                 const QColor& rim)
{
    constexpr double hazeRadii = 1.18;
    for (const double radii : {2.0, 3.0})
        canvas.circle(centre, radii * radius, QPen(theme::faded(surface, 0.45 / radii), 1));

    QRadialGradient haze({0.5, 0.5}, 0.5);
    haze.setCoordinateMode(QGradient::ObjectMode);
    haze.setStops({{1 / hazeRadii, theme::faded(rim, 0.4)}, {1, theme::faded(rim, 0)}});
    canvas.circle(centre, hazeRadii * radius, Qt::NoPen, haze);

    QRadialGradient light({0.32, 0.28}, 0.8);
    light.setCoordinateMode(QGradient::ObjectMode);
    light.setStops({{0, surface}, {0.55, surface.darker(190)}, {1, surface.darker(600)}});
    canvas.circle(centre, radius, QPen(rim, 1.2), light);
}

/// Its shape follows from its number, and keeps close to the circle that is really solid.
void paintBoulder(const Canvas& canvas, QPointF centre, double radius, const QColor& rim,
                  std::uint64_t number)
{
    constexpr int corners = 14;
    constexpr double leastWithCraters = 8; // px
    Random random = Random().branch(number);
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 360 * (corner + random.uniform(0, 0.6)) / corners;
        outline << onScreen(directionOf(angle)) * radius * random.uniform(0.93, 1.05);
    }
    canvas.marker(centre, outline, QPen(rim, 1.6), slate.darker(230));
    const double turn = random.uniform(0, 360);
    for (int crater = 0; crater < 4 && radius >= leastWithCraters; ++crater) {
        const QPointF place =
            centre + onScreen(directionOf(turn + 97 * crater)) * radius * random.uniform(0.3, 0.6);
        canvas.circle(place, radius * random.uniform(0.08, 0.2), Qt::NoPen, slate.darker(340));
    }
}

} // namespace

void paintObstacles(Canvas& canvas, Raster& raster, const Frame& frame)
{
    const std::span<const Obstacle> all = frame.obstacles.all();
    std::vector<std::size_t> inView;
    for (std::size_t number = 0; number < all.size(); ++number)
        if (canvas.shows(canvas.at(all[number].position),
                         canvas.pixels(all[number].radius) * (all[number].gravity == 0 ? 1 : 3)))
            inView.push_back(number);

    std::size_t planets = 0;
    for (const std::size_t number : inView) {
        const Obstacle& obstacle = all[number];
        const QPointF centre = canvas.at(obstacle.position);
        const double radius = std::max(canvas.pixels(obstacle.radius), leastObstacleRadius);
        const QColor surface = surfaceOf(obstacle, number);
        const QColor rim = rimOf(obstacle, number);
        const bool fitsTheView = radius <= canvas.bounds().height(); // or else only its true edge matters
        if (fitsTheView && obstacle.gravity != 0 && ++planets <= mostDetailedPlanets)
            paintPlanet(canvas, centre, radius, surface, rim);
        else if (inView.size() > mostDetailedObstacles)
            raster.disc(obstacle.position, radius, rim.rgb(), surface.darker(230).rgb());
        else if (fitsTheView && obstacle.gravity == 0)
            paintBoulder(canvas, centre, radius, rim, number);
        else
            canvas.circle(centre, radius, QPen(rim, 1.6), surface.darker(230));
    }
}

} // namespace driftlab::layers
