#include "answers/pickers.h"

#include "model/editing/built_ins.h"
#include "style/controls.h"
#include "text/display_text.h"

#include <QAbstractItemView>
#include <QCoreApplication>

namespace driftlab {

Picker::Picker(QWidget* parent) : ChoiceBox({}, parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(20);
}

void Picker::showPopup()
{
    const int widest = fontMetrics().horizontalAdvance(u'0') * 70;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 30, widest));
    ChoiceBox::showPopup();
}

MetricPicker::MetricPicker(QWidget* parent) : Picker(parent)
{
    for (const MetricSpec& metric : allMetrics()) {
        addItem(translated(metric.label));
        setItemData(count() - 1, plainToolTip(translated(metric.help)), Qt::ToolTipRole);
    }
}

KnobModel::KnobModel(std::span<const Key> knobs, const Parameters& preset, bool offersNothing)
    : m_knobs(offersNothing ? 1 : 0)
{
    m_knobs.insert(m_knobs.end(), knobs.begin(), knobs.end());
    QStringList labels;
    for (const std::optional<Key>& knob : m_knobs)
        labels += knob ? fullLabel(*knob, preset) : QCoreApplication::translate("KnobPicker", "Nothing");
    setStringList(labels);
}

int KnobModel::rowOf(const std::optional<Key>& knob) const
{
    const auto found = std::ranges::find(m_knobs, knob);
    return found == m_knobs.end() ? -1 : static_cast<int>(found - m_knobs.begin());
}

void KnobPicker::setKnobs(std::shared_ptr<KnobModel> knobs)
{
    const auto old = std::exchange(m_knobs, std::move(knobs)); // lives until the box has let go of it
    setModel(m_knobs.get());
}

void KnobPicker::setKnob(const std::optional<Key>& knob)
{
    if (const int row = m_knobs->rowOf(knob); row >= 0)
        setCurrentIndex(row);
}

std::vector<ShipPicker::Item> ShipPicker::itemsFor(const Parameters& preset, const Id& wanted)
{
    std::vector<Item> items;
    items.reserve(preset.ships.size());
    for (std::uint32_t place = 0; const ShipDefinition& ship : preset.ships)
        if (!isUnusedBuiltIn(preset, DefinitionKind::Ship, place++) || ship.id == wanted)
            items.emplace_back(ship.id, displayName(ship));
    return items;
}

void ShipPicker::setShips(std::vector<Item> ships, const Id& chosen)
{
    const auto row = std::ranges::find(ships, chosen, &Item::first) - ships.begin();
    if (row == std::ssize(ships))
        ships.emplace_back(chosen, QCoreApplication::translate("ShipPicker", "%1 (not in the preset)")
                                       .arg(QString::fromStdString(chosen.text())));
    const QSignalBlocker blocker(this);
    if (ships != m_ships) {
        m_ships = std::move(ships);
        clear();
        for (const Item& item : m_ships)
            addItem(item.second);
    }
    setCurrentIndex(static_cast<int>(row));
}

} // namespace driftlab
