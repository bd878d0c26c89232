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

constexpr double fineShare = 0.1; ///< of the usual change, while Shift is held

/// The nearest of 1, 1.5, 2, 3, 5 and 7 times a power of ten, so that ships with like values get the same
/// travel.
double roundBound(double value)
{
    const double power = std::pow(10, std::floor(std::log10(value)));
    return power * std::ranges::min({1.0, 1.5, 2.0, 3.0, 5.0, 7.0, 10.0}, {},
                                    [&](double step) { return std::abs(std::log(step * power / value)); });
}

/// From a third of the value, or else from where its scale starts, to three times it. What has natural ends,
/// as a share or an angle does, goes between those.
Range travelAround(const ParameterSpec& spec, double value)
{
    constexpr double factor = 3;
    const bool hasNaturalEnds = spec.slider.high == spec.valid.high || spec.slider.low < 0;
    if (value <= 0 || hasNaturalEnds || spec.kind() == ParameterKind::Integer) {
        const bool fits =
            spec.slider.contains(value) || (value == 0 && spec.scale == SliderScale::Logarithmic);
        return fits ? spec.slider
                    : spec.slider.including(
                          spec.valid.clamp(value < spec.slider.low && value > 0 ? value / 2 : 2 * value));
    }
    const double low = spec.scale == SliderScale::Logarithmic ? roundBound(value / factor)
                                                              : std::min(spec.slider.low, value / factor);
    return {spec.valid.clamp(low), spec.valid.clamp(roundBound(value * factor))};
}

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
    m_value = value;
    if (isSliderDown())
        return; // the handle is under the user's hand, and must not jump to the rounded value
    constexpr Range comfortable{0.05, 0.95}; // shares of the travel
    if (!m_isFitted || !m_span.contains(value) ||
        !comfortable.contains(m_spec->scaleOver(m_span).shareOf(value))) {
        m_span = travelAround(*m_spec, value);
        m_isFitted = value != 0;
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
    return m_spec->nearestValid(roundToDigits(value, m_isFine ? 4 : 3));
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
    m_pointerX = onHandle ? event->position().x() : handleCentre().x();
    m_dragged = sliderPosition();
    setSliderDown(true);
    if (!onHandle)
        dragWith(*event);
    update();
}

void Slider::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown())
        dragWith(*event);
}

void Slider::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        setSliderDown(false);
        showValue(m_value); // at an end, the travel moves on
    }
    update();
}

void Slider::keyPressEvent(QKeyEvent* event)
{
    m_isFine = event->modifiers().testFlag(Qt::ShiftModifier);
    if (m_spec->kind() != ParameterKind::Integer)
        setSingleStep(qRound(positions * (m_isFine ? fineShare : 1) / 100));
    QAbstractSlider::keyPressEvent(event);
}

void Slider::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void Slider::dragWith(const QMouseEvent& event)
{
    m_isFine = event.modifiers().testFlag(Qt::ShiftModifier);
    const double x = event.position().x();
    const double pixels = x - std::exchange(m_pointerX, x);
    m_dragged += (m_isFine ? fineShare : 1) * pixels / (width() - 2 * grooveInset) * positions;
    setSliderPosition(qRound(m_dragged));
}

} // namespace driftlab
