#include "roster/variant_controller.h"

#include "library/library.h"
#include "model/variants.h"
#include "roster/name_dialog.h"
#include "shell/actions.h"

namespace driftlab {
namespace {

/// Those that differ from its base's, apart from its mounts'.
std::vector<Key> overriddenKeys(const Parameters& parameters, const ShipDefinition& ship)
{
    std::vector<Key> keys = keysOf(ship);
    std::erase_if(keys, [&](const Key& key) {
        return key.spec().scope() == Scope::Mount || !differsFromBase(key, parameters);
    });
    return keys;
}

} // namespace

VariantController::VariantController(const RosterEdits& edits, const EquipmentController& equipment,
                                     QMenu& menu)
    : m_edits(edits), m_equipment(&equipment), m_menu(menu.addMenu(tr("Make a &variant")))
{
    m_menu->setObjectName(QStringLiteral("variant_menu"));
    m_menu->setToolTipsVisible(true);
    connect(m_menu, &QMenu::aboutToShow, this, &VariantController::listVariants);
}

/// No status is offered, since it would go on a weapon that the base has too.
void VariantController::listVariants()
{
    m_menu->clear();
    m_edits.offer(*m_menu, QStringLiteral("plain_variant"),
                  tr("&Just like %1…").arg(menuText(m_edits.editedName(), 24)), [this] { makeVariant({}); });
    addCaption(*m_menu, tr("Or with"));
    for (const Equipment::Use use : {Equipment::Use::Part, Equipment::Use::Ability, Equipment::Use::Weapon})
        m_equipment->offerReadyMade(*m_menu, use, [this](const Equipment& offered) { makeVariant(offered); });
}

void VariantController::makeVariant(const std::optional<Equipment>& offered) const
{
    const QString name = offered
                             ? tr("%1 (%2)").arg(m_edits.editedName().left(30),
                                                 displayName(readyMade(), offered->kind(), offered->place))
                             : m_edits.nameForCopy(m_edits.editedName());
    NameDialog dialog(tr("Make a variant"), name, m_edits.parameters(), {}, m_edits.window());
    if (!m_edits.hasRoomFor(DefinitionKind::Ship) || dialog.exec() != QDialog::Accepted)
        return;
    Parameters after = m_edits.parameters();
    const auto place = static_cast<std::uint32_t>(after.ships.size());
    after.ships.push_back(variantOf(m_edits.document().editedShip(), dialog.id(), dialog.name()));
    if (offered)
        equip(after, place, copyFromCatalogue(after, place, readyMade(), *offered));
    if (m_edits.apply(std::move(after), dialog.windowTitle()))
        m_edits.document().setEditedShip(dialog.id());
}

void VariantController::showBaseMenu(QPoint position) const
{
    QMenu& menu = m_edits.makeMenu("base_menu");
    const Parameters& parameters = m_edits.parameters();
    const ShipDefinition& ship = m_edits.document().editedShip();
    const std::uint32_t place = parameters.findShip(ship.base).value_or(0);
    const ShipDefinition& base = parameters.ships[place];
    const QString name = menuText(displayName(base), 24);
    const auto add = [&](const char* action, const QString& text, bool isEnabled, std::function<void()> act) {
        m_edits.offer(menu, QLatin1String(action), text, std::move(act))->setEnabled(isEnabled);
    };

    add("edit_base", tr("&Edit %1").arg(name), true,
        [this, id = base.id] { m_edits.document().setEditedShip(id); });
    menu.addSeparator();
    add("take_values", tr("Take all &values from %1 again").arg(name),
        !overriddenKeys(parameters, ship).empty(), [this] {
            changeVariant(tr("Use the base's values"), [](Parameters& after, const ShipDefinition& variant) {
                for (const Key& key : overriddenKeys(after, variant))
                    takeFromBase(after, key);
            });
        });
    add("take_mounts", tr("Take the &mounts from %1 again").arg(name), ship.mounts != base.mounts,
        [this, place] { takeMounts(place); });
    add("take_parts", tr("Take the &parts from %1 again").arg(name), ship.parts != base.parts, [this, place] {
        changeVariant(tr("Use the base's parts"), [place](const Parameters& after, ShipDefinition& variant) {
            variant.parts = after.ships[place].parts;
        });
    });
    menu.addSeparator();
    add("leave_base", tr("&Stop following %1").arg(name), true, [this] {
        changeVariant(tr("Stop following the base"),
                      [](const Parameters& /*after*/, ShipDefinition& variant) { variant.base = {}; });
    });
    menu.popup(position);
}

void VariantController::changeVariant(const QString& description,
                                      const std::function<void(Parameters&, ShipDefinition&)>& change) const
{
    Parameters after = m_edits.parameters();
    change(after, after.ships[m_edits.editedPlace()]);
    m_edits.apply(std::move(after), description);
}

/// Mounts that the base lacks are removed one by one, so that no link or script is left naming them.
void VariantController::takeMounts(std::uint32_t base) const
{
    const std::uint32_t place = m_edits.editedPlace();
    m_edits.remove(tr("Give up this variant's own mounts?"), tr("Use the base's mounts"), false,
                   [=](Preset& preset, Scenario& scenario) {
                       SharedList<ShipDefinition>& ships = preset.parameters.ships;
                       Uses uses;
                       while (ships[place].mounts.size() > ships[base].mounts.size()) {
                           const auto last = static_cast<std::uint32_t>(ships[place].mounts.size() - 1);
                           Uses more = removeMount(preset, scenario, place, last);
                           std::ranges::move(more.links, std::back_inserter(uses.links));
                           uses.scriptKeys.merge(more.scriptKeys);
                       }
                       for (const std::uint32_t follower : shipsWithMountsOf(preset.parameters, place))
                           ships[follower].mounts = ships[base].mounts;
                       ships[place].overrides.mounts = false;
                       return uses;
                   });
}

} // namespace driftlab
