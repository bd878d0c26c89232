#include "parameters/slider.h"

#include "math/rounding.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <utility>

namespace driftlab {
namespace {

constexpr int positions = 1000;
constexpr double handleRadius = 7; ///< px
constexpr double grooveInset = handleRadius + 2;

} // namespace

Slider::Slider(const Key& key, QWidget* parent)
    : QAbstractSlider(parent), m_key(key), m_spec(&key.spec()), m_span(m_spec->slider)
{
    setOrientation(Qt::Horizontal);
    setRange(0, positions);
    const bool whole = m_spec->kind() == ParameterKind::Integer;
    setSingleStep(whole ? static_cast<int>(positions / m_span.width()) : positions / 100);
    setPageStep(positions / 10);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // Unlike valueChanged, this comes only from the user.
    connect(this, &QAbstractSlider::actionTriggered, this, [this] {
        if (sliderPosition() != value())
            emit moved(valueAt(sliderPosition()));
    });
}

void Slider::showValue(double value)
{
    if (isSliderDown())
        return; // the handle is under the user's hand, and must not jump to the rounded value
    const bool logarithmic = m_spec->scale == SliderScale::Logarithmic;
    if (!m_span.contains(value) && (value > 0 || !logarithmic)) {
        // With room beyond it, so that a typed value can be dragged both ways.
        const double room = logarithmic ? 4 : 2;
        const bool isOutward = value > m_span.high || value < 0;
        m_span = m_span.including(m_spec->valid.clamp(isOutward ? value * room : value / room));
    }
    setValue(positionOf(value));
}

void Slider::showBand(const Band& band)
{
    if (std::exchange(m_band, band) == band)
        return;
    QString help;
    if (band.isAffecting && band.stretches.empty())
        help = tr("No value on this slider meets the goals that it affects.");
    for (const Range& stretch : band.stretches)
        help += (help.isEmpty() ? tr("Meets the goals that it affects from about %1 to %2")
                                : tr(", and from %1 to %2"))
                    .arg(roundedText(stretch.low), roundedText(stretch.high));
    setToolTip(help);
    update();
}

/// Solid where the goals are met, and dotted all along if they are met nowhere.
void Slider::paintBand(QPainter& painter) const
{
    const double y = height() - 1.5;
    const auto xOf = [this](double value) {
        return grooveInset + (width() - 2 * grooveInset) * positionOf(value) / positions;
    };
    painter.setPen(QPen(theme::velocity, 3, Qt::SolidLine, Qt::RoundCap));
    for (const Range& stretch : m_band.stretches)
        painter.drawLine(QPointF(xOf(stretch.low), y), QPointF(xOf(stretch.high) + 0.01, y));
    if (m_band.isAffecting && m_band.stretches.empty()) {
        painter.setPen(QPen(theme::faded(theme::target, 0.7), 1, Qt::DotLine));
        painter.drawLine(QPointF(grooveInset, y), QPointF(width() - grooveInset, y));
    }
}

double Slider::valueAt(int position) const
{
    if (position == 0 && m_spec->zeroLabel != nullptr)
        return 0;
    const double value = m_spec->scaleOver(m_span).at(static_cast<double>(position) / positions);
    return m_spec->nearestValid(roundToDigits(value, 3));
}

int Slider::positionOf(double value) const
{
    return qRound(m_spec->scaleOver(m_span).shareOf(m_span.clamp(value)) * positions);
}

QPoint Slider::handleCentre() const
{
    return {qRound(grooveInset + (width() - 2 * grooveInset) * sliderPosition() / positions),
            height() / 2 - 2};
}

void Slider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBand(painter);
    const QPointF handle = handleCentre();
    painter.setPen(QPen(theme::outline, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(grooveInset, handle.y()), QPointF(width() - grooveInset, handle.y()));
    painter.setPen(QPen(isEnabled() ? theme::ship : theme::outline, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(grooveInset, handle.y()), handle);
    painter.setPen(hasFocus() || isSliderDown() ? QPen(theme::ship, 2) : QPen(Qt::NoPen));
    painter.setBrush(isEnabled() ? theme::text : theme::outline);
    painter.drawEllipse(handle, handleRadius, handleRadius);
}

void Slider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const double offset = event->position().x() - handleCentre().x();
    const bool onHandle = std::abs(offset) <= handleRadius;
    m_grabOffset = onHandle ? offset : 0;
    setSliderDown(true);
    if (!onHandle)
        dragTo(event->position().x());
    update();
}

void Slider::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown())
        dragTo(event->position().x());
}

void Slider::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        setSliderDown(false);
    update();
}

void Slider::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void Slider::dragTo(double x)
{
    setSliderPosition(qRound((x - m_grabOffset - grooveInset) / (width() - 2 * grooveInset) * positions));
}

} // namespace driftlab
