#include "roster/equipment_controller.h"

#include "analysis/balance/part_worth.h"
#include "library/library.h"
#include "model/editing/built_ins.h"
#include "roster/modifier_dialog.h"
#include "roster/name_dialog.h"
#include "shell/actions.h"
#include "style/controls.h"
#include "text/effect_text.h"

namespace driftlab {

using Use = Equipment::Use;

namespace {

/// A thousand names then scroll, and do not fill the screen with columns.
void makeScrollable(QMenu& menu)
{
    menu.setStyleSheet(QStringLiteral("QMenu { menu-scrollable: 1; }"));
    menu.setToolTipsVisible(true);
}

QStringList namesOfKind(const Parameters& parameters, DefinitionKind kind)
{
    if (kind == DefinitionKind::Ship)
        return displayNames(parameters.ships);
    return kind == DefinitionKind::Weapon ? displayNames(parameters.weapons)
                                          : displayNames(parameters.effects);
}

} // namespace

EquipmentController::EquipmentController(const RosterEdits& edits, QMenu& menu)
    : m_edits(edits),
      m_abilities(menu.addMenu(tr("Add an abilit&y"))),
      m_parts(menu.addMenu(tr("Add a &part")))
{
    m_abilities->setObjectName(QStringLiteral("ability_menu"));
    m_parts->setObjectName(QStringLiteral("part_menu"));
    connect(m_abilities, &QMenu::aboutToShow, this, &EquipmentController::listAbilities);
    connect(m_parts, &QMenu::aboutToShow, this, &EquipmentController::listParts);
    makeScrollable(*m_abilities);
    makeScrollable(*m_parts);

    const ParameterPanel* panel = &edits.panel();
    connect(panel, &ParameterPanel::menuRequested, this, &EquipmentController::showEffectMenu);
    connect(panel, &ParameterPanel::referenceMenuRequested, this, &EquipmentController::showReferenceMenu);
    connect(panel, &ParameterPanel::modifierRequested, this, &EquipmentController::addModifier);
    connect(panel, &ParameterPanel::modifierRemovalRequested, this, &EquipmentController::removeModifier);
}

void EquipmentController::offerReadyMade(QMenu& menu, Use use,
                                         const std::function<void(const Equipment&)>& choose) const
{
    const Parameters& catalogue = readyMade();
    for (const Equipment& offered : equipmentIn(catalogue)) {
        if (offered.use != use)
            continue;
        QAction* action = m_edits.offer(
            menu, QStringLiteral("ready/") + keyText(catalogue.idOf(offered.kind(), offered.place).text()),
            menuText(displayName(catalogue, offered.kind(), offered.place)),
            [choose, offered] { choose(offered); });
        if (use == Use::Weapon)
            continue;
        Parameters trial{
            .ships = {m_edits.document().editedShip()}}; // for the values that this ship would get
        copyFromCatalogue(trial, 0, catalogue, offered);
        action->setToolTip(plainToolTip(effectSummary(trial.effects.front())));
    }
}

void EquipmentController::listAbilities()
{
    m_abilities->clear();
    offerNewEffects(*m_abilities, Use::Ability);
    offerPresetEffects(*m_abilities, Use::Ability);
}

void EquipmentController::listParts()
{
    const auto fitIt = [this](const Equipment& offered) { fitReadyMade(offered); };
    m_parts->clear();
    offerNewEffects(*m_parts, Use::Part);
    addCaption(*m_parts, tr("A weapon"));
    offerReadyMade(*m_parts, Use::Weapon, fitIt);
    if (const auto weapon = mainWeaponOf(parameters(), m_edits.document().editedShip())) {
        addCaption(*m_parts,
                   tr("On a hit by %1").arg(menuText(displayName(parameters().weapons[*weapon]), 24)));
        offerReadyMade(*m_parts, Use::Status, fitIt);
    }
    offerPresetEffects(*m_parts, Use::Part);
}

void EquipmentController::offerNewEffects(QMenu& menu, Use use)
{
    offerReadyMade(menu, use, [this](const Equipment& offered) { fitReadyMade(offered); });
    m_edits.offer(menu, QStringLiteral("own_effect"), tr("&Your own…"), [this, use] {
        makeEffect(use, [this, use](Parameters& after, std::uint32_t effect) {
            equip(after, m_edits.editedPlace(), {use, effect});
        });
    });
}

/// Parts are offered as parts, and all others as abilities. An effect's own menu can put it to either use.
void EquipmentController::offerPresetEffects(QMenu& menu, Use use)
{
    const std::vector<std::uint32_t> parts = partsIn(parameters());
    const QStringList names = displayNames(parameters().effects);
    bool isFirst = true;
    for (std::uint32_t place = 0; place < names.size(); ++place) {
        if (std::ranges::binary_search(parts, place) != (use == Use::Part))
            continue;
        if (std::exchange(isFirst, false))
            addCaption(menu, tr("In this preset"));
        const EffectDefinition& effect = parameters().effects[place];
        QAction* action =
            m_edits.offer(menu, QStringLiteral("effect/") + keyText(effect.id.text()), menuText(names[place]),
                          [=, this] { fit(parameters(), {use, place}); });
        action->setToolTip(plainToolTip(effectSummary(effect)));
    }
}

void EquipmentController::fit(Parameters after, const Equipment& equipment) const
{
    const Id id = after.idOf(equipment.kind(), equipment.place);
    const QString name = displayName(after, equipment.kind(), equipment.place).left(40);
    equip(after, m_edits.editedPlace(), equipment);
    if (m_edits.apply(std::move(after), tr("Add %1").arg(name)))
        m_edits.panel().reveal(id);
}

void EquipmentController::fitReadyMade(const Equipment& offered) const
{
    Parameters after = parameters();
    const Equipment copy = copyFromCatalogue(after, m_edits.editedPlace(), readyMade(), offered);
    fit(std::move(after), copy);
}

void EquipmentController::makeEffect(Use use,
                                     const std::function<void(Parameters&, std::uint32_t)>& attach) const
{
    const QStringList titles{tr("New ability"), tr("New part"), tr("New status")};
    NameDialog dialog(titles[static_cast<qsizetype>(use)], {}, parameters(), {}, m_edits.window());
    if (!m_edits.hasRoomFor(DefinitionKind::Effect) || dialog.exec() != QDialog::Accepted)
        return;
    Parameters after = parameters();
    after.effects.push_back(newEffect(use, dialog.id(), dialog.name()));
    attach(after, static_cast<std::uint32_t>(after.effects.size() - 1));
    if (!m_edits.apply(std::move(after), dialog.windowTitle()))
        return;
    m_edits.panel().reveal(dialog.id());
    addModifier(dialog.id());
}

void EquipmentController::showEffectMenu(const Id& effect, QPoint position) const
{
    const std::optional<std::uint32_t> found = parameters().findEffect(effect);
    if (!found)
        return;
    const std::uint32_t place = *found;
    QMenu& menu = m_edits.makeMenu("effect_menu");
    const QString ship = menuText(m_edits.editedName());
    const auto add = [&](const char* name, const QString& text,
                         void (EquipmentController::*act)(std::uint32_t) const) {
        return m_edits.offer(menu, QLatin1String(name), text, [this, act, place] { (this->*act)(place); });
    };
    m_edits.offer(menu, QStringLiteral("fit_part"), tr("Add it to %1 as a &part").arg(ship),
                  [this, place] { fit(parameters(), {Use::Part, place}); });
    m_edits.offer(menu, QStringLiteral("fit_ability"), tr("Add it to %1 as an &ability").arg(ship),
                  [this, place] { fit(parameters(), {Use::Ability, place}); });
    add("take_off_effect", tr("&Take one off %1").arg(ship), &EquipmentController::takeOff)
        ->setEnabled(std::ranges::count(usersOf(parameters(), place), m_edits.editedPlace()) > 0);
    menu.addSeparator();
    add("duplicate_effect", tr("D&uplicate…"), &EquipmentController::duplicateEffect);
    add("rename_effect", tr("&Rename…"), &EquipmentController::renameEffect);
    add("delete_effect", tr("&Delete…"), &EquipmentController::deleteEffect);
    menu.popup(position);
}

/// A part, or else an ability's mount. The effect stays in the preset.
void EquipmentController::takeOff(std::uint32_t effect) const
{
    const std::uint32_t place = m_edits.editedPlace();
    Parameters after = parameters();
    ShipDefinition& ship = after.ships[place];
    if (const auto part = std::ranges::find(ship.parts, effect); part != ship.parts.end()) {
        ship.parts.erase(part);
        m_edits.apply(std::move(after), tr("Take off a part"));
    } else if (const auto mount = std::ranges::find(ship.mounts, effect, &Mount::effect);
               mount != ship.mounts.end()) {
        const auto number = static_cast<std::uint32_t>(mount - ship.mounts.begin());
        m_edits.remove(
            tr("Take off this ability?"), tr("Take off an ability"), false,
            [=](Preset& preset, Scenario& scenario) { return removeMount(preset, scenario, place, number); });
    }
}

void EquipmentController::duplicateEffect(std::uint32_t effect) const
{
    EffectDefinition copy = parameters().effects[effect];
    NameDialog dialog(tr("Duplicate the effect"), m_edits.nameForCopy(displayName(copy)), parameters(), {},
                      m_edits.window());
    if (std::ranges::count(usersOf(parameters(), effect), m_edits.editedPlace()) > 0)
        dialog.offer(tr("Give %1 the copy in place of the original").arg(menuText(m_edits.editedName())));
    if (!m_edits.hasRoomFor(DefinitionKind::Effect) || dialog.exec() != QDialog::Accepted)
        return;
    Parameters after = parameters();
    const auto place = static_cast<std::uint32_t>(after.effects.size());
    if (dialog.isOptionTaken()) {
        ShipDefinition& ship = after.ships[m_edits.editedPlace()];
        std::ranges::replace(ship.parts, effect, place);
        for (Mount& mount : ship.mounts)
            if (mount.effect == effect)
                mount.effect = place;
    }
    copy.id = dialog.id();
    copy.name = dialog.name();
    after.effects.push_back(std::move(copy));
    if (m_edits.apply(std::move(after), tr("Duplicate an effect")))
        m_edits.panel().reveal(dialog.id());
}

void EquipmentController::renameEffect(std::uint32_t effect) const
{
    const EffectDefinition before = parameters().effects[effect];
    NameDialog dialog(tr("Rename the effect"), displayName(before), parameters(), before.id,
                      m_edits.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_edits.document().rename({before.id, dialog.id(), dialog.name()}, tr("Rename an effect"));
    m_edits.panel().reveal(dialog.id());
}

void EquipmentController::deleteEffect(std::uint32_t effect) const
{
    m_edits.remove(tr("Delete the effect “%1”?").arg(displayName(parameters().effects[effect]).left(80)),
                   tr("Delete an effect"), true, [effect](Preset& preset, Scenario& scenario) {
                       return removeEffect(preset, scenario, effect);
                   });
}

/// It starts at the value that changes nothing, or keeps the one that it has.
void EquipmentController::addModifier(const Id& effect) const
{
    m_edits.document().commitPendingEdit();
    const std::optional<std::uint32_t> place = parameters().findEffect(effect);
    if (!place)
        return;
    const Id id = parameters().effects[*place].id; // `effect` may be a widget's
    ModifierDialog dialog(parameters().effects[*place], m_edits.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Key key(dialog.modifier(), id);
    Parameters after = parameters();
    key.set(after, key.get(after));
    if (m_edits.apply(std::move(after), tr("Add %1").arg(labelOf(key.spec()))))
        m_edits.panel().reveal(key);
}

void EquipmentController::removeModifier(const Key& key) const
{
    if (const std::optional<Place> place = key.placeIn(parameters())) {
        Parameters after = parameters();
        after.effects[place->effect].remove(key.spec());
        m_edits.apply(std::move(after), tr("Remove %1").arg(labelOf(key.spec())));
    }
}

void EquipmentController::showReferenceMenu(const Id& weapon, const ReferenceSpec* reference,
                                            QPoint position) const
{
    const std::optional<std::uint32_t> found = parameters().findWeapon(weapon);
    if (!found)
        return;
    const std::uint32_t place = *found;
    QMenu& menu = m_edits.makeMenu("reference_menu");
    makeScrollable(menu);
    const auto add = [&](const QString& name, const QString& text, std::optional<std::uint32_t> named) {
        QAction* action = m_edits.offer(menu, name, text,
                                        [=, this] { setReference(parameters(), place, *reference, named); });
        action->setCheckable(true);
        action->setChecked(parameters().weapons[place].*reference->member == named);
    };
    add(QStringLiteral("none"), tr("None"), std::nullopt);
    const DefinitionKind kind = reference->names;
    const QStringList names = namesOfKind(parameters(), kind);
    for (std::uint32_t named = 0; named < names.size(); ++named)
        if (!isUnusedBuiltIn(parameters(), kind, named) &&
            (kind != DefinitionKind::Weapon ||
             (parameters().weapons[named].kind == WeaponKind::Gun && named != place)))
            add(QStringLiteral("named/") + keyText(parameters().idOf(kind, named).text()),
                menuText(names[named]), named);

    if (kind == DefinitionKind::Effect) {
        addCaption(menu, tr("A new status"));
        offerReadyMade(menu, Use::Status, [=, this](const Equipment& offered) {
            Parameters after = parameters();
            const Equipment copy = copyFromCatalogue(after, m_edits.editedPlace(), readyMade(), offered);
            setReference(std::move(after), place, *reference, copy.place);
        });
        m_edits.offer(menu, QStringLiteral("own_effect"), tr("&Your own…"), [=, this] {
            makeEffect(Use::Status, [=](Parameters& after, std::uint32_t effect) {
                after.weapons[place].*reference->member = effect;
            });
        });
    }
    menu.popup(position);
}

void EquipmentController::setReference(Parameters after, std::uint32_t weapon, const ReferenceSpec& reference,
                                       std::optional<std::uint32_t> named) const
{
    after.weapons[weapon].*reference.member = named;
    if (m_edits.apply(std::move(after), tr("Change %1").arg(translated(reference.label))) && named)
        m_edits.panel().reveal(parameters().idOf(reference.names, *named));
}

} // namespace driftlab
