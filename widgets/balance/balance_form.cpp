#include "balance/balance_form.h"

#include "parameters/value_field.h"
#include "style/controls.h"
#include "text/score_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

namespace driftlab {
namespace {

/// What makes a ship stronger or weaker, the likeliest to work first.
constexpr std::array offeredKnobs{
    "ship.hull",        "weapon.damage",   "shield.capacity",     "ship.cost",       "shield.regen",
    "ship.armour",      "ship.thrust",     "ship.max_speed",      "ship.turn_rate",  "energy.capacity",
    "energy.regen",     "gun.fire_rate",   "gun.muzzle_velocity", "gun.lifetime",    "beam.range",
    "missile.interval", "missile.speed",   "bay.interval",        "ship.ram_damage", "ship.repair",
    "effect.cooldown",  "effect.duration", "effect.energy",       "effect.drain",    "effect.jump"};
constexpr qsizetype knobsTickedAtFirst = 2;
constexpr double usualMostFactor = 3;

QString knobLabel(const BalanceKnob& knob)
{
    if (knob.rows.front()->scope() == Scope::Effect)
        return BalanceForm::tr("Effects: %1")
            .arg(knob.rows.front()->modified != nullptr ? fullLabel(Key(*knob.rows.front()))
                                                        : labelOf(*knob.rows.front()));
    if (knob.isCost())
        return BalanceForm::tr("Cost, for fair prices");
    return knob.rows.size() > 1 ? BalanceForm::tr("Weapons' damage") : fullLabel(Key(*knob.rows.front()));
}

Qt::CheckState tickIf(bool isTicked)
{
    return isTicked ? Qt::Checked : Qt::Unchecked;
}

} // namespace

BalanceForm::BalanceForm(QWidget* parent)
    : QWidget(parent),
      m_knobs(new QListWidget),
      m_ships(new QTreeWidget),
      m_most(new ValueField({.valid = BalanceLimits::factors, .unit = tr("times")})),
      m_margin(new ValueField(
          {.valid = {100 * DuelTerms::margins.low, 100 * DuelTerms::margins.high}, .unit = tr("points")})),
      m_pairs(new ValueField({.valid = {0, 100 * BalanceRequest::pairScores.high},
                              .unit = tr("%"),
                              .zeroLabel = tr("No limit")})),
      m_keepsOrder(new QCheckBox(tr("Keep the ships' &order on each")))
{
    m_knobs->setObjectName(QStringLiteral("balance_knobs"));
    m_knobs->setAccessibleName(tr("What may change"));
    m_knobs->setWordWrap(true);
    m_knobs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const char* name : offeredKnobs)
        offer(name);
    m_ships->setObjectName(QStringLiteral("balance_ships"));
    m_ships->setAccessibleName(tr("Ships"));
    m_ships->setHeaderLabels({tr("Takes part"), tr("Locked")});
    m_ships->setRootIsDecorated(false);
    m_ships->header()->setStretchLastSection(false);
    m_ships->header()->setSectionResizeMode(TakesPart, QHeaderView::Stretch);
    m_ships->header()->setSectionResizeMode(Locked, QHeaderView::ResizeToContents);
    m_ships->headerItem()->setToolTip(
        Locked, plainToolTip(tr("A locked ship fights, but neither it nor its weapons and effects change.")));
    m_most->setValue(usualMostFactor);
    m_margin->setValue(100 * DuelTerms::usualMargin);
    m_pairs->setValue(0);
    m_keepsOrder->setChecked(true);
    m_keepsOrder->setToolTip(plainToolTip(tr("So the ship with the most hull still has the most.")));

    connect(m_knobs, &QListWidget::itemChanged, this, &BalanceForm::changed);
    connect(m_ships, &QTreeWidget::itemChanged, this, &BalanceForm::changed);
    connect(m_keepsOrder, &QCheckBox::toggled, this, &BalanceForm::changed);
    for (ValueField* field : {m_most, m_margin, m_pairs})
        connect(field, &ValueField::valueEntered, this, &BalanceForm::changed);

    auto* limits = new QFormLayout;
    limits->addRow(m_keepsOrder);
    limits->addRow(tr("Change &no value by over"), m_most);
    limits->addRow(tr("&Mean scores of 50%, give or take"), m_margin);
    limits->addRow(tr("No &pair scores under"), m_pairs);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(plainLabel(m_knobs->accessibleName()), 0, 0);
    grid->addWidget(plainLabel(m_ships->accessibleName()), 0, 1);
    grid->addWidget(m_knobs, 1, 0);
    grid->addWidget(m_ships, 1, 1);
    grid->addLayout(limits, 2, 0, 1, 2);
}

void BalanceForm::showShips(const Lineup& lineup)
{
    const QSignalBlocker blocker(this);
    std::map<Id, std::array<Qt::CheckState, 2>> ticks;
    for (int row = 0; const Id& id : std::exchange(m_ids, {})) {
        const QTreeWidgetItem& item = *m_ships->topLevelItem(row++);
        ticks[id] = {item.checkState(TakesPart), item.checkState(Locked)};
    }
    m_ships->clear();
    for (const QString& name : namesIn(lineup)) {
        const Id& id = m_ids.emplace_back(lineup[m_ids.size()].id);
        const auto [takesPart, isLocked] =
            ticks.try_emplace(id, std::array{Qt::Checked, Qt::Unchecked}).first->second;
        auto* item = new QTreeWidgetItem(m_ships, {name});
        item->setCheckState(TakesPart, takesPart);
        item->setCheckState(Locked, isLocked);
    }
    showKnobs(lineup);
}

/// Adds it to the end of the list, unless it is there.
void BalanceForm::offer(std::string_view name)
{
    const std::optional<BalanceKnob> knob = BalanceKnob::named(name);
    if (!knob || std::ranges::count(m_offered, *knob) > 0)
        return;
    auto* item = new QListWidgetItem(knobLabel(m_offered.emplace_back(*knob)), m_knobs);
    item->setCheckState(tickIf(m_knobs->count() <= knobsTickedAtFirst));
}

/// Only those that some ship has.
void BalanceForm::showKnobs(const Lineup& lineup)
{
    for (const EffectDefinition& effect : lineup.preset->effects)
        for (const Modifier& modifier : effect.modifiers)
            if (modifier.spec->modified->key != "ship.cost") // which no duel of one against one depends on
                offer(modifier.spec->key);
    for (int row = 0; const BalanceKnob& knob : m_offered)
        m_knobs->setRowHidden(row++, !knob.isOfAnyIn(lineup));
}

BalanceRequest BalanceForm::request(const Lineup& lineup, const DuelTerms& terms)
{
    const QSignalBlocker blocker(this);
    for (ValueField* field : {m_most, m_margin, m_pairs})
        field->commit();
    BalanceRequest request{
        {lineup.preset},
        {.mostFactor = m_most->value().value_or(1), .keepsOrder = m_keepsOrder->isChecked()},
        terms.within(m_margin->value().value_or(0) / 100),
        m_pairs->value().value_or(0) / 100};
    for (int row = 0; row < m_knobs->count(); ++row)
        if (m_knobs->item(row)->checkState() == Qt::Checked && !m_knobs->isRowHidden(row))
            request.limits.knobs.push_back(m_offered[row]);
    for (int row = 0; const Id& id : m_ids) {
        const QTreeWidgetItem& item = *m_ships->topLevelItem(row++);
        const std::optional<std::uint32_t> ship = lineup.preset->findShip(id);
        if (!ship || item.checkState(TakesPart) != Qt::Checked)
            continue;
        if (item.checkState(Locked) == Qt::Checked)
            request.limits.locked.push_back(request.lineup.size());
        request.lineup.ships.push_back(*ship);
    }
    return request;
}

} // namespace driftlab
