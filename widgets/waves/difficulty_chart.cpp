#include "waves/difficulty_chart.h"

#include "math/rounding.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/waves/wave_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace driftlab {
namespace {

QColor colourOfSkill(std::size_t index)
{
    constexpr std::array colours{theme::impact, theme::ship, theme::velocity, theme::lock, theme::status};
    return colours[index % colours.size()];
}

} // namespace

DifficultyChart::DifficultyChart(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Difficulty curve"));
    setMinimumSize(320, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DifficultyChart::showDifficulty(Difficulty difficulty)
{
    m_difficulty = std::move(difficulty);
    if (std::erase_if(m_wanted, [this](const auto& point) { return point.first >= waveCount(); }) > 0)
        emit wantedChanged();
    rescale();
}

void DifficultyChart::setFigure(Figure figure)
{
    m_figure = figure;
    rescale();
}

void DifficultyChart::setChosenWave(std::size_t wave)
{
    m_chosenWave = wave;
    update();
}

void DifficultyChart::setDrawing(bool isDrawing)
{
    m_isDrawing = isDrawing;
    m_wanted.clear();
    setCursor(isDrawing ? Qt::CrossCursor : Qt::ArrowCursor);
    emit wantedChanged();
    update();
}

void DifficultyChart::rescale()
{
    double most = 1;
    for (const SkillCurve& curve : m_difficulty.curves)
        for (const WaveResult& wave : curve.waves)
            most = std::max(most, figureOf(wave).value_or(Estimate{}).value);
    m_top = most <= 1 + 1e-9 ? 1 : 4 * roundStep(most / 20) * std::ceil(most / 4 / roundStep(most / 20));
    update();
}

std::size_t DifficultyChart::waveCount() const
{
    return m_difficulty.curves.empty() ? 0 : m_difficulty.curves.front().waves.size();
}

std::size_t DifficultyChart::waveAt(double x) const
{
    const auto count = static_cast<double>(waveCount());
    return static_cast<std::size_t>(
        std::clamp((x - plotArea().left()) / plotArea().width() * count, 0.0, std::max(0.0, count - 1)));
}

std::optional<Estimate> DifficultyChart::figureOf(const WaveResult& wave) const
{
    const std::array figures{wave.cleared, wave.hullLost, wave.seconds, std::optional(wave.clearedAll)};
    return figures[static_cast<std::size_t>(m_figure)];
}

QRectF DifficultyChart::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(u'0') * 7, 2 * line, -12, -line - 10);
}

QPointF DifficultyChart::placeOf(double wave, double value) const
{
    const QRectF area = plotArea();
    return {area.left() +
                area.width() * (wave + 0.5) / static_cast<double>(std::max<std::size_t>(waveCount(), 1)),
            area.bottom() - area.height() * std::min(value / m_top, 1.0)};
}

QRectF DifficultyChart::bandOf(std::size_t first, std::size_t last) const
{
    return {placeOf(static_cast<double>(first) - 0.5, m_top), placeOf(static_cast<double>(last) + 0.5, 0)};
}

bool DifficultyChart::event(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr || waveCount() == 0)
        return QWidget::event(event);
    const std::size_t index = waveAt(help->pos().x());
    QStringList lines{tr("Wave %1").arg(index + 1)};
    for (const SkillCurve& curve : m_difficulty.curves) {
        const WaveResult& wave = curve.waves[index];
        lines += tr("%1: cleared %2, hull lost %3, %4")
                     .arg(skillName(curve.skill), shareText(wave.cleared), shareText(wave.hullLost),
                          waveSecondsText(wave.seconds));
    }
    lines += tr("Click a point to watch a typical death.");
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this);
    return true;
}

void DifficultyChart::mousePressEvent(QMouseEvent* event)
{
    constexpr double nearEnough = 14; // pixels
    if (waveCount() == 0 || event->button() != Qt::LeftButton)
        return;
    if (m_isDrawing) {
        drawTo(m_lastDrawn = event->position());
        return;
    }
    const std::size_t wave = waveAt(event->position().x());
    std::pair<double, std::size_t> nearest{nearEnough, 0};
    for (std::size_t curve = 0; curve < m_difficulty.curves.size(); ++curve)
        if (const std::optional<Estimate> figure = figureOf(m_difficulty.curves[curve].waves[wave]))
            nearest = std::min(
                nearest,
                {QLineF(placeOf(static_cast<double>(wave), figure->value), event->position()).length(),
                 curve});
    if (nearest.first < nearEnough)
        emit pointClicked(nearest.second, wave);
}

void DifficultyChart::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isDrawing && waveCount() > 0 && event->buttons().testFlag(Qt::LeftButton))
        drawTo(event->position());
}

/// Each wave on the way takes the height of the stroke where that is nearest to it.
void DifficultyChart::drawTo(QPointF point)
{
    const QPointF from = std::exchange(m_lastDrawn, point);
    const QRectF area = plotArea();
    for (std::size_t wave = waveAt(std::min(from.x(), point.x()));
         wave <= waveAt(std::max(from.x(), point.x())); ++wave) {
        const double x = placeOf(static_cast<double>(wave), 0).x();
        const double along = from.x() == point.x() ? 1 : (x - from.x()) / (point.x() - from.x());
        if (along < 0 && m_wanted.contains(wave))
            continue;
        const double y = std::lerp(from.y(), point.y(), std::clamp(along, 0.0, 1.0));
        m_wanted[wave] = std::round(100 * std::clamp((area.bottom() - y) / area.height(), 0.0, 1.0)) / 100;
    }
    emit wantedChanged();
    update();
}

void DifficultyChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::space);
    painter.drawRoundedRect(rect(), 4, 4);
    paintAxes(painter);
    paintMarks(painter);
    double x = plotArea().left();
    for (std::size_t index = 0; index < m_difficulty.curves.size(); ++index) {
        paintCurve(painter, index);
        const QString name = QStringLiteral("● ") + skillName(m_difficulty.curves[index].skill);
        painter.setPen(colourOfSkill(index));
        painter.drawText(QPointF(x, fontMetrics().height() + 2), name);
        x += fontMetrics().horizontalAdvance(name) + 16;
    }
    paintWanted(painter);
}

void DifficultyChart::paintMarks(QPainter& painter) const
{
    if (m_chosenWave < waveCount())
        painter.fillRect(bandOf(m_chosenWave, m_chosenWave), theme::faded(theme::text, 0.05));
    const auto mark = [&](const QRectF& band, const QColor& colour, const QString& word) {
        painter.fillRect(band, theme::faded(colour, 0.14));
        painter.setPen(colour);
        const int clearance = fontMetrics().height(); // of a point at 0, where a spike's often is
        if (fontMetrics().horizontalAdvance(word) <= band.width())
            painter.drawText(band.adjusted(0, 0, 0, -clearance), Qt::AlignBottom | Qt::AlignHCenter, word);
    };
    for (const std::size_t wave : m_difficulty.spikes())
        mark(bandOf(wave, wave), theme::target, tr("spike"));
    for (const auto& [first, last] : m_difficulty.dullStretches())
        mark(bandOf(first, last), theme::faint, tr("dull"));
}

void DifficultyChart::paintAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double value = share * m_top;
        const double y = placeOf(0, value).y();
        painter.setPen(theme::grid);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(theme::faint);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 6, line), Qt::AlignRight,
                         m_figure == Figure::Seconds ? waveSecondsText(Estimate{value})
                                                     : shareText(Estimate{value}));
    }
    const auto step = static_cast<std::size_t>(
        std::max(1.0, roundStep(static_cast<double>(waveCount() + 1) * 40 / area.width())));
    for (std::size_t number = step; number <= waveCount(); number += step)
        painter.drawText(
            QRectF(placeOf(static_cast<double>(number - 1), 0).x() - 30, area.bottom() + 4, 60, line),
            Qt::AlignHCenter, countText(number));
}

void DifficultyChart::paintCurve(QPainter& painter, std::size_t index) const
{
    QPolygonF line;
    QPolygonF band;
    for (double wave = 0; const WaveResult& result : m_difficulty.curves[index].waves) {
        const std::optional<Estimate> figure = figureOf(result);
        if (!figure)
            break;
        const Range interval = figure->interval.value_or(Range{figure->value, figure->value});
        line += placeOf(wave, figure->value);
        band.append(placeOf(wave, interval.high));
        band.prepend(placeOf(wave++, interval.low));
    }
    const QColor colour = colourOfSkill(index);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(colour, 0.13));
    painter.drawPolygon(band);
    painter.setPen(QPen(colour, 1.5));
    painter.drawPolyline(line);
    painter.setBrush(colour);
    if (bandOf(0, 0).width() >= 8)
        for (const QPointF& point : line)
            painter.drawEllipse(point, 2.5, 2.5);
}

void DifficultyChart::paintWanted(QPainter& painter) const
{
    QPolygonF line;
    for (const auto& [wave, share] : m_wanted)
        line += placeOf(static_cast<double>(wave), share);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::text, 1.5, Qt::DashLine));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme::text, 1.5));
    for (const QPointF& point : line)
        painter.drawEllipse(point, 5, 5);
}

} // namespace driftlab
