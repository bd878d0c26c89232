#include "arena/drawing/raster.h"

#include "style/theme.h"

namespace driftlab {
namespace {

constexpr int longestTail = 14; ///< logical pixels

} // namespace

Raster::Raster(QImage& image, const Camera& camera, const Tiling& tiling)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits())),
      m_stride(image.bytesPerLine() / qsizetype{sizeof(QRgb)}),
      m_size(image.width(), image.height()),
      m_pixelRatio(image.devicePixelRatio()),
      m_side(std::max(1, qRound(m_pixelRatio))),
      m_end(m_size - (m_side - 1.0)),
      m_centre(camera.centre()),
      m_scale(Vec2(1, -1) * camera.scale() * m_pixelRatio),
      m_discBudget(4 * m_size.x * m_size.y),
      m_tiling(tiling),
      m_clip{Vec2(0.0), m_size}
{
    if (tiling.wraps())
        m_clip = {glm::clamp(toPixel(tiling.tile().topLeft()), Vec2(0.0), m_size),
                  glm::clamp(toPixel(tiling.tile().bottomRight()), Vec2(0.0), m_size)};
}

inline void Raster::plot(Vec2 pixel, QRgb colour)
{
    QRgb* const corner =
        m_pixels + static_cast<qsizetype>(pixel.y) * m_stride + static_cast<qsizetype>(pixel.x);
    *corner = colour;
    for (int row = 0; m_side > 1 && row < m_side; ++row)
        std::fill_n(corner + row * m_stride, m_side, colour);
}

/// In logical pixels. A sample of the shots tells how many are in view.
int Raster::tailLengthFor(std::span<const Vec2> shots) const
{
    constexpr std::size_t stride = 61;
    constexpr double cover = 0.08; // of the view
    double inView = 1;
    for (std::size_t shot = 0; shot < shots.size(); shot += stride)
        inView += holds(toTiledPixel(shots[shot])) ? double{stride} : 0;
    return static_cast<int>(
        std::clamp(cover * m_size.x * m_size.y / (m_side * m_side) / inView, 1.0, 1.0 * longestTail));
}

void Raster::streaks(std::span<const Vec2> shots, std::span<const ShotHeading> headings, std::size_t friends,
                     const QColor& friendly, const QColor& hostile)
{
    const int length = tailLengthFor(shots);
    // Shots that have no room for a tail are a haze, and are dimmed so that the rest shows through them.
    const double brightness = length > 2 ? 1 : 0.45;
    for (const auto& [first, last, colour] :
         {std::tuple(std::size_t{0}, friends, friendly), std::tuple(friends, shots.size(), hostile)}) {
        std::array<QRgb, longestTail> tail{};
        for (int step = 0; step < length; ++step)
            tail[step] =
                theme::mixed(theme::space, colour, brightness * std::pow(1 - 1.0 * step / length, 1.5)).rgb();
        for (std::size_t shot = first; shot < last; ++shot) {
            Vec2 pixel = toTiledPixel(shots[shot]);
            for (int step = 0; step < length && holds(pixel); ++step) {
                plot(pixel, tail[step]);
                if (length > 1)
                    pixel -= Vec2(headings[shot].x, -headings[shot].y) * (m_side / ShotHeading::full);
            }
        }
    }
}

void Raster::disc(Vec2 centre, double radius, QRgb rim, QRgb inside)
{
    if (m_discBudget < 0) {
        if (holds(toTiledPixel(centre)))
            plot(toTiledPixel(centre), rim);
    } else if (!m_tiling.wraps()) {
        fillDisc(toPixel(centre), radius * m_pixelRatio, rim, inside);
    } else {
        for (const QPointF shift : m_tiling.shiftsOf(squareAbout(toPlace(centre), radius)))
            fillDisc(toPixel(centre) + toPixel(shift), radius * m_pixelRatio, rim, inside);
    }
}

void Raster::fillDisc(Vec2 middle, double reach, QRgb rim, QRgb inside)
{
    const Vec2 low = glm::clamp(middle - reach + 0.5, m_clip.low, m_clip.high);
    const Vec2 high = glm::clamp(middle + reach + 0.5, m_clip.low, m_clip.high);
    const double area = (high.x - low.x) * (high.y - low.y);
    if (area <= 0)
        return;
    m_discBudget -= area;

    const double core = std::max(0.0, reach - 1.5 * m_pixelRatio);
    const auto column = [this](double x) {
        return static_cast<qsizetype>(std::clamp(x + 0.5, m_clip.low.x, m_clip.high.x));
    };
    for (auto row = static_cast<qsizetype>(low.y); row < static_cast<qsizetype>(high.y); ++row) {
        const double rise = static_cast<double>(row) + 0.5 - middle.y;
        QRgb* const line = m_pixels + row * m_stride;
        const auto fillChord = [&](double of, QRgb colour) {
            const double half = std::sqrt(std::max(0.0, of * of - rise * rise));
            std::fill(line + column(middle.x - half), line + column(middle.x + half), colour);
        };
        fillChord(reach, rim);
        if (core > 1)
            fillChord(core, inside);
    }
}

} // namespace driftlab
