#include "sweeps/sweep_form.h"

#include "answers/knob_ranking.h"
#include "answers/pickers.h"
#include "math/rounding.h"
#include "model/editing/built_ins.h"
#include "parameters/value_field.h"
#include "style/controls.h"

#include <QGridLayout>
#include <QLabel>

namespace driftlab {
namespace {

constexpr int usualSteps = 24;
constexpr int mostSteps = 200; ///< past this a cell is under a pixel
constexpr int usualTrials = 10;
constexpr double suggestedFactor = 4;   ///< either way, on a logarithmic slider
constexpr std::size_t mostKnobs = 2000; ///< those left out bear on nothing, and a longer list is slow to open

/// For two of the same structure.
bool haveSameLabels(const Parameters& a, const Parameters& b)
{
    const auto areAlike = [](const EffectDefinition& one, const EffectDefinition& other) {
        return one.name == other.name &&
               std::ranges::equal(one.modifiers, other.modifiers, {}, &Modifier::spec, &Modifier::spec);
    };
    return areAllAlike(a.effects, b.effects, areAlike) && haveSameNames(a.ships, b.ships) &&
           haveSameNames(a.weapons, b.weapons);
}

} // namespace

SweepForm::SweepForm(QWidget* parent)
    : QWidget(parent), m_grid(new QGridLayout(this)), m_metric(new MetricPicker), m_whose(noteLabel())
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(3);
    m_metric->setAccessibleName(tr("Outcome"));
    m_grid->addWidget(plainLabel(tr("Outcome")), 0, 0);
    m_grid->addWidget(m_metric, 0, 1, 1, 2);
    m_whose->setMinimumWidth(1); // a long name must not widen the panel
    m_grid->addWidget(m_whose, 1, 1, 1, 2);
    addAxis(m_across, "across", tr("Across"));
    addAxis(m_up, "up", tr("Up"));

    const int line = m_grid->rowCount();
    m_grid->addWidget(plainLabel(tr("Detail")), line, 0);
    m_steps = addField(QStringLiteral("steps"), tr("Steps along each axis"), line, 1);
    m_steps->setRules({.valid = {2, mostSteps}, .unit = tr("steps"), .whole = true});
    m_steps->setValue(usualSteps);
    m_trials = addField(QStringLiteral("trials"), tr("Trials for each cell"), line, 2);
    m_trials->setRules({.valid = TrialPlan::counts, .unit = tr("trials"), .whole = true});
    m_trials->setValue(usualTrials);

    m_metric->setMetric(*findMetric("dodge_range"));
    connect(m_metric, &QComboBox::currentIndexChanged, this, [this] { offerKnobs(false); });
    offerKnobs(false);
}

ValueField* SweepForm::addField(const QString& name, const QString& label, int line, int column)
{
    auto* field = new ValueField({});
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setToolTip(label);
    connect(field, &ValueField::finished, this, &SweepForm::finished);
    m_grid->addWidget(field, line, column);
    return field;
}

void SweepForm::addAxis(AxisEditor& axis, const char* name, const QString& label)
{
    const int line = m_grid->rowCount();
    axis.knob = new KnobPicker;
    axis.knob->setObjectName(QString::fromLatin1(name));
    axis.knob->setAccessibleName(label);
    m_grid->addWidget(plainLabel(label), line, 0);
    m_grid->addWidget(axis.knob, line, 1, 1, 2);
    axis.low = addField(axis.knob->objectName() + QStringLiteral("/from"), tr("From"), line + 1, 1);
    axis.high = addField(axis.knob->objectName() + QStringLiteral("/to"), tr("To"), line + 1, 2);
    for (const ValueField* field : {axis.low, axis.high})
        connect(field, &ValueField::valueEntered, this, [&axis] { axis.isTyped = true; });
    connect(axis.knob, &QComboBox::currentIndexChanged, this, [this, &axis] {
        axis.isTyped = false;
        suggestRange(axis);
    });
}

/// Every number, with those that bear on the metric first.
void SweepForm::offerKnobs(bool keepsChoice)
{
    const MetricSpec& metric = m_metric->metric();
    const TrialPlan plan = m_subject.planFor(metric);
    std::vector<Key> knobs = rankedKnobs(metric, plan, *m_preset, m_subject.edited);
    const KeySet bearing(knobs.begin(), knobs.end());
    std::set<Id> unused;
    for (const DefinitionKind kind : {DefinitionKind::Ship, DefinitionKind::Weapon})
        for (const std::uint32_t place : unusedBuiltIns(*m_preset, kind))
            unused.insert(m_preset->idOf(kind, place));
    for (const Key& key : allKeys(*m_preset))
        if (knobs.size() < mostKnobs && key.spec().isNumeric() && !bearing.contains(key) &&
            !unused.contains(key.owner()))
            knobs.push_back(key);

    for (AxisEditor* axis : {&m_across, &m_up}) {
        const bool isUp = axis == &m_up;
        const std::optional<Key> before = axis->knob->knob();
        const QSignalBlocker blocker(axis->knob);
        axis->knob->setKnobs(std::make_shared<KnobModel>(knobs, *m_preset, isUp));
        axis->knob->setKnob(knobs[isUp ? 1 : 0]);
        if (keepsChoice)
            axis->knob->setKnob(before);
        axis->isTyped = axis->isTyped && keepsChoice && axis->knob->knob() == before;
        suggestRange(*axis);
    }
    m_whose->setText(castText(plan, *m_preset, metric.rivals));
    m_whose->setHidden(m_whose->text().isEmpty());
    m_trials->setVisible(metric.isSampled());
}

void SweepForm::suggestRange(AxisEditor& axis)
{
    const std::optional<Key> key = axis.knob->knob();
    axis.low->setVisible(key.has_value());
    axis.high->setVisible(key.has_value());
    if (!key || axis.isTyped)
        return;
    const ParameterSpec* knob = &key->spec();
    const double value = key->get(*m_preset);
    Range range = knob->slider.including(value);
    if (knob->scale == SliderScale::Logarithmic && value > 0)
        range = {roundToDigits(value / suggestedFactor, 2), roundToDigits(value * suggestedFactor, 2)};
    for (const auto& [field, end] : {std::pair(axis.low, range.low), std::pair(axis.high, range.high)}) {
        field->setRules({.valid = knob->valid, .whole = knob->kind() == ParameterKind::Integer});
        field->setValue(knob->nearestValid(end));
    }
}

void SweepForm::showPreset(std::shared_ptr<const Parameters> preset, const OpenSubject& subject)
{
    const TrialPlan before = m_subject.planFor(m_metric->metric());
    const TrialPlan after = subject.planFor(m_metric->metric());
    const bool isOfSameShips = before.cast == after.cast;
    const bool hasSameKnobs = isOfSameShips && before.scenario == after.scenario &&
                              m_subject.edited == subject.edited && haveSameStructure(*m_preset, *preset) &&
                              haveSameLabels(*m_preset, *preset);
    m_preset = std::move(preset);
    m_subject = subject;
    if (!hasSameKnobs)
        offerKnobs(isOfSameShips);
    suggestRange(m_across);
    suggestRange(m_up);
}

SweepPlan SweepForm::plan()
{
    for (ValueField* field : findChildren<ValueField*>())
        field->commit();
    const auto axisOf = [this](AxisEditor& axis) {
        axis.isTyped = true; // so that adopting a cell does not move the range that it came from
        const double low = axis.low->value().value_or(0);
        const Range range = Range{low, low}.including(axis.high->value().value_or(0));
        const Key knob = axis.knob->knob().value_or(Key());
        return SweepAxis{knob, knob.spec().scaleOver(range),
                         static_cast<int>(m_steps->value().value_or(usualSteps))};
    };
    SweepPlan plan{.preset = *m_preset,
                   .metric = &m_metric->metric(),
                   .trials = m_subject.planFor(m_metric->metric()),
                   .x = axisOf(m_across)};
    plan.trials.count = static_cast<int>(m_trials->value().value_or(usualTrials));
    if (m_up.knob->knob() == plan.x.knob)
        m_up.knob->setKnob(std::nullopt); // so that the form shows what is run
    if (m_up.knob->knob())
        plan.y = axisOf(m_up);
    return plan;
}

} // namespace driftlab
