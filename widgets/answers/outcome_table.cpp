#include "answers/outcome_table.h"

#include "answers/subject.h"
#include "math/rounding.h"
#include "parameters/value_field.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/metric_text.h"

#include <QGridLayout>
#include <QLocale>

namespace driftlab {
namespace {

constexpr int fieldWidthInDigits = 10;
constexpr double greatestOutcome = 1e15;

QString explanation(const MetricSpec& metric, const Measurement& measurement)
{
    QStringList sentences{translated(metric.help)};
    if (const auto& interval = measurement.interval)
        sentences += OutcomeTable::tr("Its 95% interval is %1 to %2.")
                         .arg(figureText(metric, interval->low), valueText(metric, interval->high));
    if (measurement.reason != nullptr)
        sentences += translated(measurement.reason);
    return QStringLiteral("<p>%1</p><p><code>%2</code></p>")
        .arg(sentences.join(u' ').toHtmlEscaped(), keyText(metric.key));
}

bool isMeasured(const Measurement& measurement)
{
    return measurement.value || measurement.reason != nullptr;
}

/// A figure that would be cut off leaves its interval to the tip, and then its unit.
QString textThatFits(const MetricSpec& metric, const Measurement& measurement, const QWidget& field)
{
    constexpr int padding = 10; // pixels, of the frame and the text's margins
    QString whole = measurementText(metric, measurement);
    const auto fits = [&field](const QString& text) {
        return field.fontMetrics().horizontalAdvance(text) <= field.width() - padding;
    };
    if (fits(whole) || !measurement.value)
        return whole;
    const QString brief = valueText(metric, *measurement.value);
    return fits(brief) ? brief : figureText(metric, *measurement.value);
}

/// The ship, with the gun and the missile that its ranges are of where there could be any doubt.
QString armamentText(const ShipDefinition& ship, const Parameters& preset)
{
    QStringList weapons;
    for (const WeaponKind kind : {WeaponKind::Gun, WeaponKind::Missile})
        if (const auto mount = preset.firstMount(ship, kind);
            mount && preset.isSwitchedOn(ship.mounts[*mount].weapon))
            weapons += displayName(preset.weapons[ship.mounts[*mount].weapon]);
    if (preset.ships.size() == 1 && ship.mounts == ShipDefinition().mounts)
        return {};
    return weapons.isEmpty() ? displayName(ship)
                             : OutcomeTable::tr("%1, with %2")
                                   .arg(displayName(ship), QLocale().createSeparatedList(weapons));
}

} // namespace

bool OutcomeChoice::shows(const MetricSpec& metric) const
{
    return showsAll || starred.contains(keyText(metric.key)) || answersTo(metric, sliders) ||
           (isComparing && metric.isTally);
}

OutcomeTable::OutcomeTable(OutcomeGroup group, QWidget* parent)
    : QWidget(parent), m_group(group), m_grid(new QGridLayout(this)), m_subject(noteLabel())
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(0);
    m_grid->setVerticalSpacing(1);
    m_grid->setColumnStretch(1, 1);
    m_subject->setObjectName(QStringLiteral("subject"));
    m_subject->setMinimumWidth(1); // a long name must not widen the panel
    m_grid->addWidget(m_subject, 0, 0, 1, 4);
    for (const MetricSpec* metric : metricsOf(group))
        addRow(*metric);
}

void OutcomeTable::addRow(const MetricSpec& metric)
{
    const int line = 1 + 3 * static_cast<int>(m_rows.size());
    const Row& row = m_rows.emplace_back(Row{
        &metric, plainLabel(translated(metric.label)),
        new ValueField({.valid = {0, metric.isShare() ? 100 : greatestOutcome}, .unit = shownUnit(metric)}),
        figureLabel({}, true), noteLabel(), new QToolButton, line + 2});
    row.field->setObjectName(keyText(metric.key));
    row.field->setAccessibleName(row.name->text());
    row.field->setAccessibleDescription(translated(metric.help));
    row.field->setProperty("compact", true);
    row.field->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * fieldWidthInDigits);
    row.shift->setObjectName(keyText(metric.key) + QStringLiteral("/shift"));
    row.shift->setContentsMargins(0, 0, 2, 0);
    row.shift->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // so that pinning moves nothing
    row.reason->setObjectName(keyText(metric.key) + QStringLiteral("/reason"));
    row.reason->setContentsMargins(8, 0, 0, 2);
    row.star->setObjectName(keyText(metric.key) + QStringLiteral("/star"));
    row.star->setAccessibleName(tr("Always show %1").arg(row.name->text()));
    row.star->setToolTip(row.star->accessibleName());
    row.star->setProperty("fold", true);
    row.star->setIconSize({12, 12});
    row.star->setFocusPolicy(Qt::TabFocus);
    row.star->setCheckable(true);
    m_grid->addWidget(row.name, line, 0);
    m_grid->addWidget(row.shift, line, 1);
    m_grid->addWidget(row.field, line, 2);
    m_grid->addWidget(row.reason, line + 1, 0, 1, 4);
    m_grid->addWidget(row.star, line, 3);
    m_grid->setRowMinimumHeight(row.spareLine, 0);

    connect(row.field, &ValueField::valueEntered, this, [this, &metric](std::optional<double> shown) {
        emit outcomeTyped(&metric, shown.value_or(0) / shownScale(metric));
    });
    connect(row.star, &QToolButton::clicked, this,
            [this, &metric](bool isStarred) { emit starToggled(&metric, isStarred); });
    connect(row.field, &ValueField::finished, this, &OutcomeTable::finished);
}

bool OutcomeTable::showSubject(const TrialPlan& plan, const Parameters& preset, const OutcomeChoice& choice)
{
    bool anyApplies = false;
    bool anyIsShown = false;
    for (const Row& row : m_rows) {
        const bool applies = canApply(*row.metric, plan, preset);
        const bool isShown = applies && (choice.shows(*row.metric) || row.metric == m_asked);
        row.name->setVisible(isShown);
        row.field->setVisible(isShown);
        row.star->setVisible(isShown && choice.showsAll);
        row.star->setChecked(choice.starred.contains(keyText(row.metric->key)));
        if (choice.showsAll)
            row.star->setIcon(theme::icon(row.star->isChecked() ? "starred" : "star"));
        anyApplies = anyApplies || applies;
        anyIsShown = anyIsShown || isShown;
    }
    const ShipDefinition& ship = preset.ships[measuredShip(plan, preset)];
    if (m_group == OutcomeGroup::Weapons)
        m_subject->setText(anyApplies ? armamentText(ship, preset)
                                      : tr("%1 has no gun, missile or primary beam.").arg(displayName(ship)));
    else
        m_subject->setText(anyApplies ? castText(plan, preset) : tr("The scenario has no enemies."));
    m_subject->setHidden(m_subject->text().isEmpty());
    return anyIsShown || !anyApplies;
}

void OutcomeTable::showWanted(const MetricSpec* metric, double wanted)
{
    m_asked = metric;
    m_wanted = wanted;
}

void OutcomeTable::showReadings(std::span<const Reading> present, std::span<const Reading> pinned)
{
    const char* lastReason = nullptr;
    for (const Row& row : m_rows) {
        if (row.field->isHidden()) {
            row.reason->hide();
            row.shift->hide();
            continue;
        }
        const MetricSpec& metric = *row.metric;
        const auto& [measurement, state] = present[metric.index()];
        const auto shown = measurement.value
                               ? std::optional(roundToDigits(*measurement.value * shownScale(metric), 5))
                               : std::nullopt;
        row.field->setValue(shown, isMeasured(measurement) ? textThatFits(metric, measurement, *row.field)
                                                           : QStringLiteral("…"));
        setTextColour(*row.field, state == Reading::State::Fresh && shown ? theme::text : theme::faint);
        if (&metric == m_asked) {
            row.field->setValue(m_wanted * shownScale(metric), valueText(metric, m_wanted));
            setTextColour(*row.field, theme::ship);
        }
        row.name->setToolTip(explanation(metric, measurement));
        row.field->setToolTip(row.name->toolTip());

        // A run of rows that have no value for one reason gives it once.
        row.reason->setText(translated(measurement.reason));
        row.reason->setVisible(measurement.reason != nullptr && measurement.reason != lastReason);
        lastReason = measurement.reason;

        const Reading other = pinned.empty() ? Reading{} : pinned[metric.index()];
        const bool areKnown = isMeasured(other.measurement) && isMeasured(measurement);
        const bool isNoise = shiftBetween(other.measurement, measurement) == Shift::WithinNoise;
        const QString tip = isNoise
                                ? tr("Pinned: %1. The difference is within the noise, so it may be chance.")
                                : tr("Pinned: %1");
        row.shift->show();
        row.shift->setText(areKnown ? shiftText(metric, other.measurement, measurement) : QString());
        row.shift->setToolTip(areKnown ? tip.arg(measurementText(metric, other.measurement)) : QString());
        setTextColour(*row.shift, isNoise ? theme::faint : theme::impact);
    }
}

void OutcomeTable::showUnder(const MetricSpec& metric, QWidget& widget)
{
    m_grid->removeWidget(&widget);
    m_grid->addWidget(&widget, std::ranges::find(m_rows, &metric, &Row::metric)->spareLine, 0, 1, 4);
    widget.show();
}

} // namespace driftlab
