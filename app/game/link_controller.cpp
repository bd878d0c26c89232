#include "game/link_controller.h"

#include "game/link_dialog.h"
#include "game/push_dialog.h"
#include "links/tidying.h"
#include "roster/name_box.h"

#include <QFileDialog>

namespace driftlab {
namespace {

/// Short enough for the status line.
QString summaryOf(std::span<const ValueChange> changes, const Parameters& preset)
{
    if (changes.size() != 1)
        return LinkController::tr("%1 values.").arg(changes.size());
    const auto& [parameter, file, row, before, after] = changes.front();
    return LinkController::tr("%1, in %2: %3 → %4")
        .arg(fullLabel(parameter, preset), placeText(file, row), exactText(before), exactText(after));
}

/// Of the numbers in the files.
std::vector<ValueChange> roundingsBy(std::span<const Setting> tidied, const Preset& preset)
{
    Parameters rounded = preset.parameters;
    applySettings(rounded, tidied);
    std::vector<ValueChange> roundings;
    for (const Link& link : preset.links)
        if (std::ranges::count(tidied, link.parameter, &Setting::key) > 0)
            roundings.push_back(
                {.before = numberFor(link, preset.parameters), .after = numberFor(link, rounded)});
    return roundings;
}

/// A remark on the unsaved changes and the edits of imported values that a push cannot take into the game, if
/// there are any.
QStringList leftOut(const Document& document, const Push& push)
{
    const KeySet linked = Preset{.links = push.links}.linkedParameters();
    KeySet changed = differingKeys(document.savedParameters(), document.parameters());
    changed.insert(push.unlinked.begin(), push.unlinked.end());
    QStringList names;
    for (const Key& key : changed)
        if (!linked.contains(key) &&
            key.spec().scope() != Scope::Rules) // nobody expects those in a ship's file
            names += fullLabel(key, document.parameters());
    if (names.isEmpty())
        return {};
    return {LinkController::tr("Changed but not linked, and so left out: %1.").arg(shortList(names))};
}

} // namespace

LinkController::LinkController(Session& session, const GoalController& goals, QWidget& window, QAction& fit,
                               QSettings& settings, const Menus& menus)
    : m_session(&session),
      m_document(&session.document),
      m_goals(&goals),
      m_window(&window),
      m_fit(&fit),
      m_settings(&settings),
      m_tally(session.document),
      m_folders(session, window, fit, settings, menus)
{
    connect(&m_folders, &FolderController::announced, this, &LinkController::announced);
    const Document& document = session.document;
    QMenu& menu = *menus.game;
    connect(addAction(menu, "link", tr("&Link to a game file…"), Qt::CTRL | Qt::Key_L), &QAction::triggered,
            this, &LinkController::browse);
    const auto addForLinks = [&](const char* name, const QString& text, const QKeySequence& key, auto slot) {
        QAction* action = addAction(menu, name, text, key);
        connect(action, &QAction::triggered, this, slot);
        connect(&document, &Document::statusChanged, action,
                [&document, action] { action->setEnabled(!document.preset().links.empty()); });
        return action;
    };
    addForLinks("pull", tr("Pull values &from the files"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                &LinkController::pullValues);
    m_push = addForLinks("push", tr("&Push values to the files…"), Qt::CTRL | Qt::Key_P,
                         [this] { pushValues(true); });
    m_push->setIconText(tr("Push…"));
    addForLinks("unlink", tr("&Remove the links"), {}, &LinkController::unlink);
    m_pushesOnSave = addToggle(menu, "push_on_save", tr("Push on &save"));
    remember(*m_pushesOnSave, settings, false);
    connect(&document, &Document::saved, this, &LinkController::pushOnSave);
}

QString LinkController::summary() const
{
    const std::set<std::string>& files = m_tally.files();
    if (files.empty())
        return {};
    const QString linked = files.size() == 1 ? tr("Linked to %1").arg(placeText(*files.begin(), {}).left(40))
                                             : tr("Linked to %1 files").arg(files.size());
    const std::size_t waiting = m_tally.valuesToPush();
    return waiting == 0 ? linked : tr("%1: %2 to push").arg(linked, QString::number(waiting));
}

void LinkController::browse()
{
    m_document->commitPendingEdit();
    const QString folderKey = QStringLiteral("links/folder");
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Link to a game file"), m_settings->value(folderKey).toString(),
        tr("Game files (%1);;All files (*)").arg(gameFilePatterns().join(u' ')));
    if (path.isEmpty())
        return;
    m_settings->setValue(folderKey, QFileInfo(path).path());
    try {
        GameFile file(path);
        if (!file.isSheet() && file.read().fields.empty()) // for a sheet, the dialog asks about its layout
            throw Refusal(tr("it has no numbers. Godot leaves out those that are at their defaults: link to "
                             "its script for those."))
                .about(QDir::toNativeSeparators(path));
        LinkDialog dialog(file, m_document->preset(), m_document->editedShip(),
                          m_document->path(FileKind::Preset), m_window);
        if (dialog.exec() != QDialog::Accepted)
            return;
        const bool isFirstPull = m_document->preset().links.empty();
        takePull(dialog.pulled(), tr("Link"));
        if (isFirstPull && !dialog.pulled().changes.empty() &&
            confirm(m_window, tr("Fit the scenario to the game's values?"),
                    tr("That rescales its distances and speeds to suit this ship and gun."), tr("Fit"),
                    tr("Leave it")))
            m_fit->trigger();
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The file was not linked."), refusal.message());
    }
}

void LinkController::takePull(const Pull& pulled, const QString& description)
{
    m_document->setPreset(pulled.preset, description);
    if (!pulled.changes.empty())
        emit announced(tr("Pulled %1").arg(summaryOf(pulled.changes, m_document->parameters())));
    else
        emit announced(pulled.kept.empty()
                           ? tr("The preset has the files' values already.")
                           : tr("Your changes were kept, and there was nothing else to pull."));
}

void LinkController::pullValues()
{
    m_document->commitPendingEdit();
    try {
        const QString home = m_document->path(FileKind::Preset);
        Pull pulled = pull(m_document->preset(), home);
        QStringList kept;
        for (const ValueChange& edit : pulled.kept)
            kept += fullLabel(edit.parameter, m_document->parameters());
        if (!kept.isEmpty()) {
            const bool overwrites = confirmLoss(
                m_window, tr("Replace changes that have not been pushed?"),
                tr("You have changed %1. The other values are pulled either way.").arg(shortList(kept)),
                tr("Replace"), tr("Keep mine"));
            pulled = pull(m_document->preset(), home, {.overwrites = overwrites});
        }
        takePull(pulled, tr("Pull"));
        if (!pulled.warnings.isEmpty())
            showProblem(m_window, tr("The values were pulled, with warnings."),
                        pulled.warnings.mid(0, 5).join(QStringLiteral("\n\n")));
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("Nothing was pulled."), refusal.message());
    }
}

/// Nothing if the push is cancelled.
std::optional<LinkController::Answers> LinkController::askAbout(const Push& push)
{
    const Preset preset = m_document->preset();
    PushDialog dialog(push, preset.parameters, push.warnings + leftOut(*m_document, push), m_window);
    JobRunner<std::vector<Setting>> tidier(m_session->pool, Priority::Visible);
    std::vector<Criterion> criteria(m_goals->criteria().begin(), m_goals->criteria().end());
    tidier.start([preset, criteria](const JobContext& job, const auto& publish) {
        publish(tidyValues(preset, criteria, job));
    });

    std::vector<Setting> tidied;
    connect(&m_session->clock, &RefreshClock::ticked, &dialog, [&] {
        if (auto found = tidier.take()) {
            tidied = std::move(*found);
            dialog.offerTidying(roundingsBy(tidied, preset));
        }
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Answers{dialog.winners(), dialog.isTidyingWanted() ? tidied : std::vector<Setting>()};
}

/// With a warning or a conflict it always asks. False if nothing was written.
bool LinkController::pushValues(bool asksFirst)
{
    m_document->commitPendingEdit();
    try {
        const QString home = m_document->path(FileKind::Preset);
        const Push shown = planPush(m_document->preset(), home);
        if (shown.changes.empty() && shown.conflicts.empty()) {
            m_document->notePush(shown); // both sides may have made the same change
            const QStringList remarks =
                shown.warnings.mid(0, 5) +
                (shown.unlinked.empty() ? QStringList() : leftOut(*m_document, shown));
            if (!remarks.isEmpty())
                throw Refusal(remarks.join(QStringLiteral("\n\n")));
            emit announced(tr("The files have the preset's values already."));
            return false;
        }
        const bool asks = asksFirst || !shown.warnings.isEmpty() || !shown.conflicts.empty();
        const std::optional<Answers> answers = asks ? askAbout(shown) : Answers{};
        if (!answers)
            return false;

        // Planned again, since files may have been edited or reloaded while the question was open.
        Preset preset = m_document->preset();
        applySettings(preset.parameters, answers->tidied);
        const Push push = planPush(preset, home, answers->winners);
        push.write();
        m_document->notePush(push, answers->tidied);
        emit announced(tr("Pushed %1").arg(summaryOf(push.changes, m_document->parameters())));
        return true;
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("Nothing was pushed."), refusal.message());
        return false;
    }
}

void LinkController::pushOnSave(FileKind kind)
{
    if (kind != FileKind::Preset || !m_pushesOnSave->isChecked() || m_tally.valuesToPush() == 0 ||
        !pushValues(false))
        return;
    try {
        m_document->save(kind, m_document->path(kind)); // with what the files now hold
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The file was not saved."), refusal.message());
    }
}

void LinkController::unlink()
{
    Preset preset = m_document->preset();
    preset.links.clear();
    preset.imports.clear();
    m_document->setPreset(std::move(preset), tr("Remove the links"));
}

} // namespace driftlab
