#include "document/document.h"

#include "formats/preset/references.h"
#include "formats/text/text_file.h"
#include "library/library.h"

#include <QFileInfo>

namespace driftlab {
namespace {

constexpr int undoSteps = 500;

bool isOnlyRenamed(const Scenario& before, const Scenario& after)
{
    if (before.name == after.name && before.notes == after.notes)
        return false;
    Scenario alike = before;
    alike.name = after.name;
    alike.notes = after.notes;
    return alike == after;
}

bool haveSameRoster(const Parameters& a, const Parameters& b)
{
    return haveSameStructure(a, b) &&
           std::ranges::equal(a.ships, b.ships, {}, &ShipDefinition::name, &ShipDefinition::name) &&
           std::ranges::equal(a.ships, b.ships, {}, &ShipDefinition::look, &ShipDefinition::look) &&
           std::ranges::equal(a.weapons, b.weapons, {}, &WeaponDefinition::name, &WeaponDefinition::name);
}

} // namespace

/// The one undo command: everything before, and everything after.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, Contents after, const QString& description,
         std::optional<Renaming> renaming = {})
        : QUndoCommand(description),
          m_document(&document),
          m_before(document.m_present),
          m_after(std::move(after)),
          m_renaming(std::move(renaming)),
          m_gesture(document.m_gesture)
    {
    }

    void undo() override
    {
        m_document->show(m_before, m_renaming
                                       ? std::optional(inverseOf(*m_renaming, m_before.preset.parameters))
                                       : std::nullopt);
    }
    void redo() override { m_document->show(m_after, m_renaming); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* later = dynamic_cast<const Edit*>(command);
        if (later == nullptr || later->m_gesture != m_gesture)
            return false;
        m_after = later->m_after;
        setObsolete(m_before.isSameAs(m_after));
        return true;
    }

private:
    Document* m_document;
    Contents m_before;
    Contents m_after;
    std::optional<Renaming> m_renaming;
    std::uint64_t m_gesture;
};

Document::Document(QObject* parent) : QObject(parent)
{
    m_undoStack.setUndoLimit(undoSteps);
}

LinkMarks Document::linkMarks() const
{
    LinkMarks marks;
    for (const Link& link : preset().links)
        marks[link.parameter] = placeText(link.file, link.row.empty() ? link.field : link.row);
    return marks;
}

Cast Document::cast() const
{
    const auto ifPresent = [this](const Id& ship) { return parameters().findShip(ship) ? ship : Id(); };
    return {ifPresent(m_cast.player), ifPresent(m_cast.opponent)};
}

void Document::setCast(const Cast& cast)
{
    const Cast before = this->cast();
    const Id edited = editedShip().id;
    m_cast = cast;
    if (this->cast() != before)
        emit castChanged();
    if (editedShip().id != edited)
        emit editedShipChanged();
}

void Document::watchDuel(Scenario duel, const Cast& cast)
{
    m_watched = std::make_shared<const Scenario>(std::move(duel));
    m_cast = cast;
    m_editedShip = {};
    emit castChanged();
    emit editedShipChanged();
    emit watchingChanged();
}

void Document::stopWatching()
{
    if (std::exchange(m_watched, nullptr) == nullptr)
        return;
    emit castChanged();
    emit editedShipChanged();
    emit watchingChanged();
}

std::shared_ptr<const Scenario> Document::castScenario() const
{
    if (cast() == Cast())
        return flownScenario();
    Scenario flown = *flownScenario();
    const std::set<Id> missing = missingShips(flown, parameters());
    if (missing.contains(flown.shipType))
        flown.shipType = opponentId;
    for (ShipSpec& group : flown.ships)
        if (missing.contains(group.type))
            group.type = opponentId;
    return std::make_shared<const Scenario>(withCast(std::move(flown), cast()));
}

const ShipDefinition& Document::flownShip() const
{
    const auto place = parameters().findShip(cast().typeFor(flownScenario()->shipType));
    return place ? parameters().ships[*place] : opponent();
}

const ShipDefinition& Document::opponent() const
{
    return parameters().ships[parameters().findShip(cast().typeFor(opponentId)).value_or(0)];
}

const ShipDefinition& Document::editedShip() const
{
    const auto place = parameters().findShip(m_editedShip);
    return place ? parameters().ships[*place] : flownShip();
}

void Document::setEditedShip(const Id& id)
{
    const Id before = editedShip().id;
    m_editedShip = id;
    if (editedShip().id != before)
        emit editedShipChanged();
}

void Document::setChosenWeapon(const Id& id)
{
    if (std::exchange(m_chosenWeapon, id) != id)
        emit chosenWeaponChanged();
}

QString Document::name(FileKind kind) const
{
    const QString inside =
        QString::fromStdString(kind == FileKind::Preset ? preset().name : scenario()->name).simplified();
    return inside.isEmpty() ? QFileInfo(path(kind)).completeBaseName() : inside;
}

QString Document::notes(FileKind kind) const
{
    return QString::fromStdString(kind == FileKind::Preset ? preset().notes : scenario()->notes);
}

bool Document::scenarioChangedSince(const std::shared_ptr<const Scenario>& earlier) const
{
    return earlier != scenario() && !isOnlyRenamed(*earlier, *scenario());
}

bool Document::hasEdits(FileKind kind) const
{
    return kind == FileKind::Preset ? m_present.preset != m_saved.preset : !m_present.hasScenarioOf(m_saved);
}

bool Document::isModified(FileKind kind) const
{
    return m_isMissing[static_cast<std::size_t>(kind)] || hasEdits(kind);
}

bool Document::hasUnsavedPin() const
{
    const std::optional<Pin>& a = pin();
    return a && a->asPinned && a->parameters != *a->asPinned && a->parameters != parameters() &&
           a->parameters != m_saved.preset.parameters;
}

bool Document::noteOnDisk(const FileContents& contents)
{
    const Contents before = m_saved;
    if (const auto* preset = std::get_if<Preset>(&contents))
        m_saved.preset = *preset;
    else
        m_saved.scenario = std::make_shared<const Scenario>(std::get<Scenario>(contents));
    if (before.preset != m_saved.preset) {
        m_pulled.clear(); // the file's record of its links is newer
        m_savedParameters = m_saved.preset.parameters;
    }
    const FileKind kind = kindOf(contents);
    m_isMissing[static_cast<std::size_t>(kind)] = false;
    const bool hasChanged = !before.isSameAs(m_saved);
    if (hasChanged || !hasEdits(kind)) // or else recovered edits may still be to an older version
        setBaseDigest(kind, fileDigest(path(kind)));
    emit statusChanged();
    return hasChanged;
}

void Document::noteMissing(FileKind kind)
{
    m_isMissing[static_cast<std::size_t>(kind)] = true;
    emit statusChanged();
}

void Document::open(const QString& path, FileContents contents)
{
    Contents next = m_present;
    FileKind kind = FileKind::Preset;
    if (auto* preset = std::get_if<Preset>(&contents)) {
        if (next.pin && !hasUnsavedPin())
            next.pin->asPinned.reset(); // so that it does not count as unsaved beside another file
        if (next.pin) {                 // these are the other file's
            next.pin->orphans = {};
            next.pin->links.clear();
        }
        m_saved.preset = next.preset = std::move(*preset);
        m_savedParameters = next.preset.parameters;
        next.presetHome = QFileInfo(path).absoluteFilePath();
        settleSwap(next);
        m_pulled.clear();
    } else {
        kind = FileKind::Scenario;
        m_saved.scenario = next.scenario =
            std::make_shared<const Scenario>(std::get<Scenario>(std::move(contents)));
    }
    m_paths[static_cast<std::size_t>(kind)] = QFileInfo(path).absoluteFilePath();
    m_isMissing[static_cast<std::size_t>(kind)] = false;
    setBaseDigest(kind, fileDigest(path));
    m_undoStack.clear();
    stopWatching();
    show(next);
    emit opened(kind);
}

void Document::save(FileKind kind, const QString& path)
{
    Contents written = contentsForFile(kind, path);
    if (kind == FileKind::Preset) {
        written.moveHome(QFileInfo(path).absoluteFilePath());
        saveFile(path, written.preset);
        m_saved.preset = written.preset;
        m_savedParameters = written.preset.parameters;
        settleSwap(written);
    } else {
        saveFile(path, *written.scenario);
        m_saved.scenario = written.scenario;
        if (path != this->path(kind)) // goals on the open scenario follow it to its new file
            followScenario(written.preset.goals, written.presetHome, this->path(kind), path);
    }
    m_paths[static_cast<std::size_t>(kind)] = QFileInfo(path).absoluteFilePath();
    m_isMissing[static_cast<std::size_t>(kind)] = false;
    setBaseDigest(kind, fileDigest(path));
    push(written, tr("Rename"), Gesture::Single);
    emit statusChanged();
    emit saved(kind);
}

/// A copy takes its new file's name, so that the menus do not show two alike, unless the designer has named
/// it.
Document::Contents Document::contentsForFile(FileKind kind, const QString& newPath) const
{
    const auto textsOf = [kind](const Contents& contents) {
        return kind == FileKind::Preset ? std::pair(contents.preset.name, contents.preset.notes)
                                        : std::pair(contents.scenario->name, contents.scenario->notes);
    };
    const auto [presentName, presentNotes] = textsOf(m_present);
    const auto [savedName, savedNotes] = textsOf(m_saved);
    const bool hasShippedName = isShipped(path(kind)) && presentName == savedName;
    if (!hasShippedName && presentName != QFileInfo(path(kind)).completeBaseName().toStdString())
        return m_present;
    // A shipped file's notes describe values that the copy may no longer have.
    const bool hasShippedNotes = hasShippedName && presentNotes == savedNotes && !savedNotes.empty();
    Contents copy = m_present;
    copy.setNameAndNotes(kind, QFileInfo(newPath).completeBaseName(),
                         hasShippedNotes ? tr("Based on %1.").arg(name(kind)) : notes(kind));
    return copy;
}

void Document::savePinAs(const QString& path) const
{
    Contents copy = m_present;
    copy.moveHome(path);
    copy.preset.name = QFileInfo(path).completeBaseName().toStdString();
    copy.swapWithPin();
    saveFile(path, copy.preset);
}

void Document::setValues(std::span<const Setting> settings, Gesture gesture)
{
    if (settings.empty())
        return;
    Contents after = m_present;
    for (const auto& [key, value] : settings)
        if (key.spec().accepts(value))
            key.set(after.preset.parameters, value);
    push(std::move(after), tr("Change %1").arg(translated(settings.front().key.spec().label)), gesture);
}

void Document::setParameters(const Parameters& parameters, const QString& description)
{
    Contents after = m_present;
    after.preset.parameters = parameters;
    push(std::move(after), description, Gesture::Single);
}

void Document::setGoals(std::vector<Goal> goals, const QString& description)
{
    Contents after = m_present;
    after.preset.goals = std::move(goals);
    push(std::move(after), description, Gesture::Single);
}

void Document::replace(const FileContents& contents, const QString& description)
{
    if (const auto* preset = std::get_if<Preset>(&contents))
        setPreset(*preset, description);
    else
        setScenario(std::get<Scenario>(contents), description);
}

void Document::setPreset(Preset preset, const QString& description)
{
    Contents after = m_present;
    after.preset = std::move(preset);
    push(std::move(after), description, Gesture::Single);
}

void Document::setPresetAndScenario(Preset preset, Scenario scenario, const QString& description)
{
    Contents after = m_present;
    after.preset = std::move(preset);
    after.setScenario(std::move(scenario));
    push(std::move(after), description, Gesture::Single);
}

void Document::rename(const Renaming& renaming, const QString& description)
{
    Contents after = m_present;
    if (!after.rename(renaming))
        return;
    endGesture();
    m_undoStack.push(new Edit(*this, std::move(after), description, renaming));
    endGesture();
}

void Document::notePulled(std::span<const Link> links)
{
    ResolvedPaths paths(path(FileKind::Preset));
    for (const Link& link : links)
        if (link.pulled)
            m_pulled[{paths[link.file], link.field}] = *link.pulled;
    show(Contents(m_present));
}

void Document::setScenario(Scenario scenario, const QString& description, Gesture gesture)
{
    Contents after = m_present;
    after.scenario = std::make_shared<const Scenario>(std::move(scenario));
    push(std::move(after), description, gesture);
}

void Document::setNameAndNotes(FileKind kind, const QString& name, const QString& notes)
{
    Contents after = m_present;
    after.setNameAndNotes(kind, name, notes);
    push(std::move(after), tr("Change name and notes"), Gesture::Single);
}

void Document::setPin(const std::optional<Pin>& pin)
{
    Contents after = m_present;
    after.pin = pin;
    push(std::move(after), pin ? tr("Pin") : tr("Unpin"), Gesture::Single);
}

void Document::swapWithPin()
{
    Contents after = m_present;
    after.swapWithPin();
    push(std::move(after), tr("Swap with the pinned values"), Gesture::Single);
}

/// Once a preset is saved or opened, a swapped pin is an ordinary pin of whatever it holds.
void Document::settleSwap(Contents& contents)
{
    if (contents.pin && std::exchange(contents.pin->isSwapped, false))
        contents.pin->name = tr("the values from before the swap");
}

void Document::push(Contents after, const QString& description, Gesture gesture)
{
    if (after.isSameAs(m_present))
        return;
    if (gesture == Gesture::Single)
        endGesture();
    m_undoStack.push(new Edit(*this, std::move(after), description));
    if (gesture == Gesture::Single)
        endGesture();
}

void Document::show(const Contents& contents, const std::optional<Renaming>& renaming)
{
    const Cast castBefore = cast();
    const Id editedBefore = editedShip().id;
    const Contents before = std::exchange(m_present, contents);
    const Id weaponBefore = m_chosenWeapon;
    if (renaming) {
        m_cast = renaming->applyTo(m_cast);
        m_editedShip = renaming->applyTo(m_editedShip);
        m_chosenWeapon = renaming->applyTo(m_chosenWeapon);
        driftlab::rename(m_savedParameters, *renaming);
    }
    // An undo may bring back a preset from before it was saved into another folder.
    if (const QString home = path(FileKind::Preset); m_present.presetHome != home)
        m_present.moveHome(home);
    ResolvedPaths paths(m_present.presetHome);
    for (Link& link : m_present.preset.links)
        if (const auto seen = m_pulled.find({paths[link.file], link.field}); seen != m_pulled.end())
            link.pulled = seen->second;

    if (before.preset.parameters != parameters())
        emit parametersChanged();
    if (scenarioChangedSince(before.scenario)) {
        stopWatching();
        emit scenarioChanged();
    }
    const bool isSameRoster = haveSameRoster(before.preset.parameters, parameters());
    if (!isSameRoster)
        emit rosterChanged();
    if (cast() != castBefore || (!isSameRoster && missingShips(*scenario(), before.preset.parameters) !=
                                                      missingShips(*scenario(), parameters())))
        emit castChanged();
    if (m_chosenWeapon != weaponBefore)
        emit chosenWeaponChanged();
    if (editedShip().id != editedBefore)
        emit editedShipChanged();
    if (before.preset.goals != preset().goals)
        emit goalsChanged();
    if (before.preset.links != preset().links)
        emit linksChanged();
    if (before.pin != pin())
        emit pinChanged();
    emit statusChanged();
}

} // namespace driftlab
