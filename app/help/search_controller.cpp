#include "help/search_controller.h"

#include "model/editing/built_ins.h"
#include "parameters/parameter_panel.h"
#include "style/controls.h"
#include "style/theme.h"

#include <QMenuBar>
#include <QPointer>

namespace driftlab {
namespace {

void addCommands(std::vector<SearchEntry>& entries, const QList<QAction*>& actions, const QStringList& path)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        const QString title = withoutMnemonic(action->text());
        if (QMenu* menu = QMenu::menuInAction(action)) {
            emit menu->aboutToShow(); // some are filled only then
            addCommands(entries, menu->actions(), path + QStringList{title});
        } else if (action->objectName() != QLatin1String("search")) {
            entries.push_back({title,
                               path.join(QStringLiteral(" › ")),
                               action->shortcut().toString(QKeySequence::NativeText),
                               {},
                               [command = QPointer(action)] {
                                   if (command)
                                       command->trigger();
                               }});
        }
    }
}

} // namespace

SearchController::SearchController(Document& document, ParameterPanel& panel, QMenuBar& bar,
                                   const Menus& menus)
    : m_document(&document), m_panel(&panel), m_bar(&bar)
{
    QAction* action =
        addAction(*menus.help, "search", tr("&Search for a command or a slider…"), QKeySequence::Find);
    action->setIcon(theme::icon("search"));
    connect(action, &QAction::triggered, this, &SearchController::search);

    QToolButton* button = linkButton(
        "search_button", tr("Search (%1)").arg(action->shortcut().toString(QKeySequence::NativeText)));
    button->setIcon(action->icon());
    button->setIconSize({12, 12});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    bar.setCornerWidget(button);
}

void SearchController::search()
{
    m_document->commitPendingEdit();
    std::vector<SearchEntry> commands;
    addCommands(commands, m_bar->actions(), {});
    SearchDialog dialog(
        [&](const QStringList& words) {
            std::vector<SearchEntry> entries;
            if (!words.isEmpty())
                addValues(entries, words);
            entries.insert(entries.end(), commands.begin(), commands.end());
            return entries;
        },
        m_bar->window());
    if (dialog.exec() == QDialog::Accepted)
        dialog.chosen().choose();
}

/// Those of the edited ship and of the world, and then those of whatever else one of the words names.
void SearchController::addValues(std::vector<SearchEntry>& entries, const QStringList& words)
{
    constexpr std::size_t enough = 2000;
    const Parameters& preset = m_document->parameters();
    const ShipDefinition& edited = m_document->editedShip();
    const std::vector<Gear> carried = gearOn(preset, edited);
    const auto addShip = [&](const ShipDefinition& ship) {
        std::vector<Key> keys = keysOf(ship);
        if (!preset.firstMount(ship, WeaponKind::Missile))
            std::erase_if(keys, [](const Key& key) { return key.spec().group() == "lock_on"; });
        addKeys(entries, keys, displayName(ship));
    };
    addShip(edited);
    for (const Gear gear : carried)
        addGear(entries, gear.kind, gear.place);
    addKeys(entries, ruleKeys(), {});

    const auto isNamed = [&](DefinitionKind kind, std::uint32_t place) {
        const QString name = displayName(preset, kind, place);
        return entries.size() < enough && !isUnusedBuiltIn(preset, kind, place) &&
               std::ranges::any_of(
                   words, [&name](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    for (std::uint32_t place = 0; place < preset.ships.size(); ++place)
        if (preset.ships[place].id != edited.id && isNamed(DefinitionKind::Ship, place))
            addShip(preset.ships[place]);
    for (const auto& [kind, count] : {std::pair(DefinitionKind::Weapon, preset.weapons.size()),
                                      std::pair(DefinitionKind::Effect, preset.effects.size())})
        for (Gear gear{kind}; gear.place < count; ++gear.place)
            if (std::ranges::count(carried, gear) == 0 && isNamed(kind, gear.place))
                addGear(entries, kind, gear.place);
}

void SearchController::addGear(std::vector<SearchEntry>& entries, DefinitionKind kind, std::uint32_t place)
{
    const Parameters& preset = m_document->parameters();
    const QString name = displayName(preset, kind, place);
    if (kind == DefinitionKind::Effect) {
        addKeys(entries, keysOf(preset.effects[place]), name);
        return;
    }
    const WeaponDefinition& weapon = preset.weapons[place];
    addKeys(entries, keysOf(weapon), name);
    for (const ReferenceSpec& reference : referencesOf(weapon))
        entries.push_back(
            {translated(reference.label), name, {}, translated(reference.help), [this, id = weapon.id] {
                 emit slidersWanted();
                 m_panel->reveal(id, true);
             }});
}

void SearchController::addKeys(std::vector<SearchEntry>& entries, std::span<const Key> keys,
                               const QString& owner)
{
    for (const Key& key : keys) {
        const ParameterSpec& spec = key.spec();
        const ParameterSpec& row = spec.modified != nullptr ? *spec.modified : spec;
        QStringList place{
            owner,
            translated(std::ranges::find(parameterGroups(), row.group(), &ParameterGroup::key)->label)};
        if (spec.scope() == Scope::Mount)
            place.back() = tr("Mount %1").arg(key.mount() + 1);
        place.removeAll(QString());
        place.removeDuplicates();
        entries.push_back({labelOf(spec), place.join(QStringLiteral(" › ")),
                           valueText(spec, key.get(m_document->parameters())),
                           keyText(key.text()) + u' ' + translated(spec.help), [this, key] {
                               if (m_document->parameters().kindOf(key.owner()) == DefinitionKind::Ship)
                                   m_document->setEditedShip(key.owner());
                               emit slidersWanted();
                               m_panel->reveal(key);
                           }});
    }
}

} // namespace driftlab
