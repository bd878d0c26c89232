#include "roster/roster_edits.h"

#include "formats/text/names.h"
#include "model/limits.h"
#include "model/variants.h"
#include "roster/uses_text.h"
#include "shell/actions.h"

namespace driftlab {
namespace {

/// Empty if there is room for `more` of that kind.
QString problemWithCount(const Parameters& parameters, DefinitionKind kind, std::size_t more)
{
    const Parameters topLevel;
    const std::array counts{
        std::pair(parameters.ships.size() - topLevel.ships.size(),
                  RosterEdits::tr("A preset holds at most %1 named ships.")),
        std::pair(parameters.weapons.size() - topLevel.weapons.size(),
                  RosterEdits::tr("A preset holds at most %1 named weapons.")),
        std::pair(parameters.effects.size(), RosterEdits::tr("A preset holds at most %1 effects."))};
    const auto& [count, problem] = counts[static_cast<std::size_t>(kind)];
    return count + more > limits::definitions ? problem.arg(countText(limits::definitions)) : QString();
}

/// Why no file could hold them. Empty if one could.
QString problemWithRoster(const Parameters& parameters)
{
    for (const DefinitionKind kind : {DefinitionKind::Ship, DefinitionKind::Weapon, DefinitionKind::Effect})
        if (QString problem = problemWithCount(parameters, kind, 0); !problem.isEmpty())
            return problem;
    for (const ShipDefinition& ship : parameters.ships) {
        if (ship.mounts.size() > limits::mounts)
            return RosterEdits::tr("A ship has at most %1 mounts.").arg(countText(limits::mounts));
        if (ship.parts.size() > limits::parts)
            return RosterEdits::tr("A ship has at most %1 parts.").arg(countText(limits::parts));
    }
    for (std::uint32_t weapon = 0; weapon < parameters.weapons.size(); ++weapon)
        if (splitsForEver(parameters, weapon))
            return RosterEdits::tr("The guns would split into each other in a ring, without end.");
    return {};
}

bool isFine(QWidget* window, const QString& problem)
{
    if (!problem.isEmpty())
        showProblem(window, RosterEdits::tr("Nothing was changed."), problem);
    return problem.isEmpty();
}

} // namespace

std::uint32_t RosterEdits::editedPlace() const
{
    return parameters().findShip(m_document->editedShip().id).value_or(0);
}

QString RosterEdits::editedName() const
{
    return displayName(m_document->editedShip()).left(80);
}

QString RosterEdits::nameForCopy(const QString& name) const
{
    for (int number = 2;; ++number)
        if (QString candidate = QStringLiteral("%1 %2").arg(name.left(40), QString::number(number));
            !parameters().kindOf(idForName(candidate)))
            return candidate;
}

bool RosterEdits::hasRoomFor(DefinitionKind kind) const
{
    return isFine(window(), problemWithCount(parameters(), kind, 1));
}

bool RosterEdits::apply(Parameters after, const QString& description) const
{
    passOnStructure(parameters(), after); // a variant that follows may close a ring
    if (!isFine(window(), problemWithRoster(after)))
        return false;
    m_document->setParameters(after, description);
    return true;
}

/// Tries the removal on copies, so that the question can say just what it does.
void RosterEdits::remove(const QString& question, const QString& description, bool alwaysAsks,
                         const Removal& removal) const
{
    m_document->commitPendingEdit();
    Preset preset = m_document->preset();
    Scenario scenario = *m_document->scenario();
    const Uses removed = removal(preset, scenario);
    const QStringList uses = describeUses(removed, parameters(), preset.parameters);
    const QString detail =
        uses.isEmpty() ? tr("Nothing in the preset or the open scenario uses it.") : uses.join(u'\n');
    if ((uses.isEmpty() && !alwaysAsks) || confirm(window(), question, detail, tr("Delete")))
        m_document->setPresetAndScenario(std::move(preset), std::move(scenario), description);
}

QMenu& RosterEdits::makeMenu(const char* name) const
{
    m_document->commitPendingEdit();
    auto* menu = new QMenu(window());
    menu->setObjectName(QString::fromLatin1(name));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

QAction* RosterEdits::offer(QMenu& menu, const QString& name, const QString& text,
                            std::function<void()> act) const
{
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    QObject::connect(
        action, &QAction::triggered, m_panel,
        [document = m_document, offered = m_document->sharedParameters(), act = std::move(act)] {
            document->commitPendingEdit();
            if (haveSameStructure(*offered, document->parameters())) // its file may have been read again
                act();
        },
        Qt::QueuedConnection);
    return action;
}

void addCaption(QMenu& menu, const QString& text)
{
    if (!menu.isEmpty())
        menu.addSeparator();
    menu.addAction(text)->setEnabled(false);
}

} // namespace driftlab
