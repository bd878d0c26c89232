#include "scenario/item_inspector.h"

#include "answers/pickers.h"
#include "parameters/choice_box.h"
#include "parameters/value_field.h"
#include "scenario/item_properties.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QToolButton>

namespace driftlab {
namespace {

constexpr std::size_t mostListedOfAKind = 200;

} // namespace

ItemInspector::ItemInspector(QWidget* parent)
    : QWidget(parent),
      m_chooser(new Picker(this)),
      m_type(new ShipPicker),
      m_form(new QFormLayout),
      m_buttons(new QGridLayout)
{
    m_chooser->setObjectName(QStringLiteral("item"));
    m_chooser->setAccessibleName(tr("Selected item"));
    connect(m_chooser, &QComboBox::activated, this, [this](int index) {
        const ScenarioItem item = m_listed[index];
        emit finished();
        emit itemChosen(item);
    });

    auto* fields = new QWidget;
    fields->setLayout(m_form);
    m_form->setContentsMargins(0, 4, 4, 0);
    m_form->setVerticalSpacing(4);
    m_type->setObjectName(QStringLiteral("type"));
    m_type->setAccessibleName(tr("Type"));
    m_form->addRow(m_type); // across the panel, since names are long
    connect(m_type, &QComboBox::activated, this, [this] {
        ItemValues values = m_values;
        values.type = m_type->ship();
        emit finished();
        emit edited(values);
    });
    for (const ItemProperty& property : itemProperties()) {
        const Row& row = m_rows.emplace_back(makeRow(property));
        row.editor->setObjectName(QString::fromLatin1(property.name));
        m_form->addRow(translated(property.label), row.editor);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(fields);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fields->setMinimumWidth(1); // so that it is never wider than the panel

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_buttons);
    layout->addWidget(m_chooser);
    layout->addWidget(scroller);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 36);
}

ItemInspector::Row ItemInspector::makeRow(const ItemProperty& property)
{
    const auto enter = [this, &property](std::optional<double> value) {
        ItemValues values = m_values;
        property.access.set(values, value);
        emit edited(values);
    };
    if (!property.choices.empty()) {
        auto* box = new ChoiceBox(property.choices);
        connect(box, &QComboBox::activated, this, [this, enter](int index) {
            emit finished();
            enter(index);
        });
        return {&property, box, [box](std::optional<double> value) {
                    box->setCurrentIndex(static_cast<int>(value.value_or(0)));
                }};
    }
    auto* field = new ValueField({.valid = property.valid,
                                  .unit = translated(property.unit),
                                  .whole = property.whole,
                                  .zeroLabel = translated(property.zeroLabel),
                                  .blankLabel = translated(property.blankLabel)});
    connect(field, &ValueField::valueEntered, this, enter);
    connect(field, &ValueField::finished, this, &ItemInspector::finished);
    return {&property, field, [field](std::optional<double> value) { field->setValue(value); }};
}

void ItemInspector::addButtons(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setProperty("framed", true);
        button->setDefaultAction(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::pressed, this, &ItemInspector::finished);
        m_buttons->addWidget(button, m_buttons->count() / 2, m_buttons->count() % 2);
    }
}

void ItemInspector::showItem(const StagedScenario& staged, ScenarioItem item)
{
    listItems(staged, item);
    m_values = staged.valuesOf(item);
    m_form->setRowVisible(m_type, item.isShip());
    if (item.isShip())
        listTypes(staged);
    for (const Row& row : m_rows) {
        row.showValue(row.property->access.get(m_values));
        m_form->setRowVisible(row.editor, row.property->appliesTo(item.kind, m_values));
    }
}

/// The two that stand for the cast come first, since a scenario that uses only those suits any preset.
void ItemInspector::listTypes(const StagedScenario& staged)
{
    std::vector<ShipPicker::Item> types = ShipPicker::itemsFor(staged.preset, playerId);
    types.at(0).second = tr("Yours: %1").arg(displayName(staged.shipOfType(playerId)));
    types.emplace_back(opponentId, tr("Opponent: %1").arg(displayName(staged.shipOfType(opponentId))));
    std::rotate(types.begin() + 1, types.end() - 1, types.end());
    m_type->setShips(std::move(types), m_values.type);
}

void ItemInspector::listItems(const StagedScenario& staged, ScenarioItem selected)
{
    std::vector<ScenarioItem> listed = staged.items();
    std::erase_if(listed,
                  [&](ScenarioItem item) { return item.index >= mostListedOfAKind && item != selected; });
    listed.insert(listed.begin(), ScenarioItem{});
    QStringList texts;
    for (const ScenarioItem item : listed) {
        const QString description = staged.describe(item);
        texts +=
            description.isEmpty() ? staged.nameOf(item) : tr("%1: %2").arg(staged.nameOf(item), description);
    }
    m_listed = std::move(listed);
    if (std::exchange(m_listedTexts, texts) != texts) {
        m_chooser->clear();
        m_chooser->addItems(texts);
    }
    m_chooser->setCurrentIndex(static_cast<int>(std::ranges::find(m_listed, selected) - m_listed.begin()));
}

} // namespace driftlab
