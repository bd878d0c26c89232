#include "roster/cast_controller.h"

#include "formats/refusal.h"
#include "formats/text/names.h"
#include "model/editing/built_ins.h"
#include "style/controls.h"
#include "style/theme.h"

namespace driftlab {

CastController::CastController(Document& document, ParameterPanel& panel, const Menus& menus)
    : m_document(&document),
      m_card(new ShipCard),
      m_flown(new NameBox("flown_ship", tr("Ship that you fly"), &panel)),
      m_opponent(new NameBox("opponent", tr("Opponent"), &panel)),
      m_fly(addAction(*menus.ships, "fly_ship", tr("&Fly this ship"))),
      m_fight(addAction(*menus.ships, "fight_ship", tr("Fly &against this ship"))),
      m_editFlown(addAction(*menus.ships, "edit_flown_ship", tr("&Edit the ship that you fly"))),
      m_editOpponent(addAction(*menus.ships, "edit_opponent", tr("Edit the &opponent"))),
      m_editPlayer(addAction(*menus.ships, "edit_player", tr("Bring back t&he Player"))),
      m_weapons(menus.view->addMenu(tr("Overlays for the &weapon")))
{
    m_fly->setIconText(tr("Fly it"));
    m_fight->setIconText(tr("Fight it"));
    m_editFlown->setIconText(tr("Edit yours"));
    m_editOpponent->setIconText(tr("Edit the opponent"));
    m_weapons->setObjectName(QStringLiteral("overlay_weapons"));
    panel.addHeader(makeHeader(*menus.ships));

    connect(m_fly, &QAction::triggered, this, [this] { fly(m_document->editedShip().id); });
    connect(m_fight, &QAction::triggered, this, [this] { fight(m_document->editedShip().id); });
    connect(m_editFlown, &QAction::triggered, this, [this] { edit(m_document->flownShip().id); });
    connect(m_editOpponent, &QAction::triggered, this, [this] { edit(m_document->opponent().id); });
    connect(m_editPlayer, &QAction::triggered, this, [this] { edit(playerId); });
    connect(m_flown, &NameBox::activated, this, [this](int place) { fly(shipAt(place)); });
    connect(m_opponent, &NameBox::activated, this, [this](int place) { fight(shipAt(place)); });
    connect(m_card, &NameBox::activated, this,
            [this, newShip = menus.ships->actions().constFirst()](int place) {
                if (place < m_card->count() - 1) {
                    edit(shipAt(place));
                } else {
                    refresh();
                    newShip->trigger();
                }
            });
    connect(&panel, &ParameterPanel::edited, this,
            [this](const std::vector<Setting>& settings) { followEdit(settings.front().key); });
    connect(m_weapons, &QMenu::aboutToShow, this, &CastController::listWeapons);

    connect(&document, &Document::rosterChanged, this, &CastController::checkScenario);
    connect(&document, &Document::scenarioChanged, this, &CastController::checkScenario);
    connect(&document, &Document::watchingChanged, this, &CastController::checkScenario);
    connect(&document, &Document::castChanged, this, &CastController::refresh);
    connect(&document, &Document::editedShipChanged, this, &CastController::refresh);
    checkScenario();
}

/// The card, and under it a button for each action that applies.
QWidget* CastController::makeHeader(QMenu& menu)
{
    QToolButton* more = textButton("ship_menu", {});
    more->setIcon(theme::icon("more"));
    more->setAccessibleName(tr("Add, equip, duplicate, rename or delete ships"));
    more->setToolTip(more->accessibleName());
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(more, &QToolButton::clicked, &menu,
            [more, &menu] { menu.popup(more->mapToGlobal(more->rect().bottomLeft())); });

    auto* header = new QWidget;
    auto* layout = new QVBoxLayout(header);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(rowOf({m_card, more}));
    QHBoxLayout* buttons = rowOf({});
    layout->addLayout(buttons);
    for (QAction* action : {m_fly, m_fight, m_editFlown, m_editOpponent}) {
        QToolButton* button = buttonFor(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(button);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    return header;
}

void CastController::addTo(QToolBar& bar)
{
    for (NameBox* box : {m_flown, m_opponent})
        box->setToolTip(box->accessibleName());
    QLabel* against = noteLabel(tr("against"));
    against->setWordWrap(false);
    m_flownTools = {bar.addWidget(m_flown)};
    m_opponentTools = {bar.addWidget(against), bar.addWidget(m_opponent)};
    refresh();
}

const Id& CastController::shipAt(int place) const
{
    return m_document->parameters().ships[static_cast<std::size_t>(place)].id;
}

/// A scenario may name ship 0's type itself.
bool CastController::isFlownShipFree() const
{
    return m_document->flownScenario()->shipType == playerId;
}

bool CastController::hasOpponent() const
{
    const Scenario& scenario = *m_document->flownScenario();
    return !m_missing.empty() || scenario.shipType == opponentId ||
           std::ranges::count(scenario.ships, Id(opponentId), &ShipSpec::type) > 0;
}

ShipCard::Role CastController::roleOf(const Id& ship) const
{
    const bool isOpponent = hasOpponent() && ship == m_document->opponent().id;
    if (ship == m_document->flownShip().id)
        return isOpponent ? ShipCard::Role::Both : ShipCard::Role::Flown;
    if (isOpponent)
        return ShipCard::Role::Opponent;
    const Cast cast = m_document->cast();
    const bool isPlaced = std::ranges::any_of(m_document->flownScenario()->ships, [&](const ShipSpec& group) {
        return cast.typeFor(group.type) == ship;
    });
    return isPlaced ? ShipCard::Role::InScenario : ShipCard::Role::None;
}

// The sliders stay with the part that they were on: your own ship, or the opponent.

void CastController::fly(const Id& ship)
{
    m_document->commitPendingEdit();
    const bool follows = m_document->editedShip().id == m_document->flownShip().id;
    m_document->setCast({ship == playerId ? Id() : ship, m_document->cast().opponent});
    if (follows)
        m_document->setEditedShip(ship);
}

void CastController::fight(const Id& ship)
{
    m_document->commitPendingEdit();
    const bool follows = roleOf(m_document->editedShip().id) == ShipCard::Role::Opponent;
    m_document->setCast({m_document->cast().player, ship});
    if (follows)
        m_document->setEditedShip(ship);
    if (!hasOpponent())
        emit duelWanted();
}

void CastController::edit(const Id& ship)
{
    m_document->commitPendingEdit();
    m_document->setEditedShip(ship);
}

/// The overlays go to a gun or a beam of the flown ship when it is tuned. A missile's are drawn in any case.
void CastController::followEdit(const Key& key)
{
    const Parameters& parameters = m_document->parameters();
    const std::optional<Place> place = key.placeIn(parameters);
    if (!place || key.spec().scope() != Scope::Weapon)
        return;
    const std::vector<std::uint32_t> carried = weaponsOn(m_document->flownShip());
    const WeaponDefinition& weapon = parameters.weapons[place->weapon];
    if (weapon.isAimed() && std::ranges::count(carried, place->weapon) > 0)
        m_document->setChosenWeapon(weapon.id);
}

void CastController::checkScenario()
{
    m_missing = missingShips(*m_document->flownScenario(), m_document->parameters());
    m_notice.clear();
    try {
        checkFits(*m_document->flownScenario(), m_document->parameters());
    } catch (const Refusal& refusal) {
        m_notice = (m_missing.empty()
                        ? tr("The scenario sets a value that the preset lacks, and flies without it. %1")
                        : tr("The opponent flies in place of a ship that the preset lacks. %1"))
                       .arg(refusal.message());
    }
    refresh();
}

void CastController::refresh()
{
    const Parameters& parameters = m_document->parameters();
    const auto placeOf = [&parameters](const ShipDefinition& ship) {
        return static_cast<int>(parameters.findShip(ship.id).value_or(0));
    };
    const QStringList names = displayNames(parameters.ships);
    m_card->showNames(names + QStringList{tr("New ship…")}, placeOf(m_document->editedShip()));
    m_flown->showNames(names, placeOf(m_document->flownShip()));
    m_opponent->showNames(names, placeOf(m_document->opponent()));
    const std::vector<std::uint32_t> unused = unusedBuiltIns(parameters, DefinitionKind::Ship);
    for (NameBox* box : std::initializer_list<NameBox*>{m_card, m_flown, m_opponent})
        box->leaveOut(unused);
    m_editPlayer->setVisible(!unused.empty());
    for (QAction* tool : std::as_const(m_flownTools))
        tool->setVisible(names.size() > 1 && isFlownShipFree());
    for (QAction* tool : std::as_const(m_opponentTools))
        tool->setVisible(names.size() > 1 && hasOpponent());

    using enum ShipCard::Role;
    const ShipCard::Role role = roleOf(m_document->editedShip().id);
    const bool isFlown = role == Flown || role == Both;
    m_card->showShip(Hull::of(parameters, placeOf(m_document->editedShip())), role);
    m_fly->setEnabled(!isFlown && isFlownShipFree());
    m_fight->setEnabled(!isFlown && role != Opponent);
    m_editFlown->setEnabled(!isFlown);
    m_editOpponent->setEnabled(role == Flown && hasOpponent());
}

void CastController::listWeapons()
{
    m_weapons->clear();
    const SharedList<WeaponDefinition>& weapons = m_document->parameters().weapons;
    const std::vector<std::uint32_t> carried = weaponsOn(m_document->flownShip());
    const auto add = [this](const QString& text, const Id& weapon, bool isChosen) {
        QAction* action =
            m_weapons->addAction(text, this, [this, weapon] { m_document->setChosenWeapon(weapon); });
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    const auto isChosen = [&](std::uint32_t weapon) {
        return weapons[weapon].id == m_document->chosenWeapon();
    };
    add(tr("The first gun or beam"), {}, std::ranges::none_of(carried, isChosen));
    for (const std::uint32_t weapon : carried)
        if (weapons[weapon].kind != WeaponKind::Bay)
            add(menuText(displayName(weapons[weapon])), weapons[weapon].id, isChosen(weapon));
}

void CastController::saveChoices(QSettings& settings) const
{
    settings.setValue("ships/flown", keyText(m_document->cast().player.text()));
    settings.setValue("ships/opponent", keyText(m_document->cast().opponent.text()));
}

void CastController::restoreChoices(const QSettings& settings)
{
    const Id flown = idOf(settings.value("ships/flown").toString());
    m_document->setCast({flown.empty() ? m_document->cast().player : flown,
                         idOf(settings.value("ships/opponent").toString())});
}

} // namespace driftlab
