#include "document/document.h"

#include "document/undo_steps.h"
#include "formats/preset/references.h"
#include "formats/text/text_file.h"
#include "library/library.h"
#include "links/exchange.h"
#include "model/editing/built_ins.h"
#include "model/variants.h"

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
    const auto looksAlike = [](const ShipDefinition& one, const ShipDefinition& other) {
        return one.name == other.name && one.look == other.look && one.tags == other.tags;
    };
    return haveSameStructure(a, b) && areAllAlike(a.ships, b.ships, looksAlike) &&
           haveSameNames(a.weapons, b.weapons) && haveSameNames(a.effects, b.effects);
}

} // namespace

Document::Document(QObject* parent) : QObject(parent)
{
    m_undoStack.setUndoLimit(undoSteps);
}

const std::shared_ptr<const Parameters>& Document::sharedParameters() const
{
    if (!m_sharedParameters)
        m_sharedParameters = std::make_shared<const Parameters>(parameters());
    return m_sharedParameters;
}

LinkMarks Document::linkMarks() const
{
    LinkMarks marks;
    for (const Link& link : preset().links)
        marks[link.parameter] = placeText(link.file, link.row.empty() ? link.field : link.row);
    return marks;
}

void Document::setCast(const Cast& cast)
{
    const Cast before = this->cast();
    const Id edited = editedShip().id;
    m_casting = Casting(cast);
    if (this->cast() != before)
        emit castChanged();
    if (editedShip().id != edited)
        emit editedShipChanged();
}

void Document::setShipFilter(const Id& tag)
{
    if (std::exchange(m_shipFilter, tag) != tag)
        emit shipFilterChanged();
}

Id Document::shipFilter() const
{
    return m_shipFilter.empty() || shipsTagged(parameters(), m_shipFilter).empty() ? Id() : m_shipFilter;
}

void Document::watchDuel(Scenario duel, const Cast& cast)
{
    m_watched = std::make_shared<const Scenario>(std::move(duel));
    m_casting = Casting(cast);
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
    return std::make_shared<const Scenario>(
        withCast(withOpponentForMissingShips(*flownScenario(), parameters()), cast()));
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

bool Document::isOpen(FileKind kind, const QString& path) const
{
    return realPath(path) == realPath(this->path(kind));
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
    if (const auto* scenario = std::get_if<Scenario>(&contents)) {
        m_saved.scenario = std::make_shared<const Scenario>(*scenario);
    } else if (const auto& preset = std::get<Preset>(contents); preset != m_saved.preset) {
        m_saved.preset = preset;
        m_savedParameters = std::make_shared<const Parameters>(preset.parameters);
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
        if (!isOpen(FileKind::Preset, path))
            next.pin.reset(); // it may be of another game
        if (next.pin) {
            if (!hasUnsavedPin())
                next.pin->asPinned.reset(); // or it could count as unsaved beside the file's new values
            next.pin->orphans = {};
            next.pin->links.clear();
        }
        preset->parameters.share();
        m_saved.preset = next.preset = std::move(*preset);
        m_savedParameters = std::make_shared<const Parameters>(next.preset.parameters);
        next.presetHome = QFileInfo(path).absoluteFilePath();
        settleSwap(next);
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
    show(std::move(next));
    emit opened(kind);
}

void Document::save(FileKind kind, const QString& path)
{
    Contents written = contentsForFile(kind, path);
    if (kind == FileKind::Preset) {
        written.moveHome(QFileInfo(path).absoluteFilePath());
        saveFile(path, written.preset);
        m_saved.preset = written.preset;
        m_savedParameters = std::make_shared<const Parameters>(written.preset.parameters);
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
    m_present.presetHome = written.presetHome; // which alone is no edit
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

void Document::setValues(std::span<const Setting> settings, Gesture gesture, const QString& description)
{
    Parameters after = parameters();
    for (const auto& [key, value] : settings)
        if (key.spec().accepts(value))
            key.set(after, value);
    if (after == parameters())
        return;
    const QString text =
        description.isEmpty() ? tr("Change %1").arg(labelOf(settings.front().key.spec())) : description;
    record(new ValueStep(*this, after, text), gesture);
}

void Document::setParameters(const Parameters& parameters, const QString& description)
{
    Contents after = m_present;
    after.preset.parameters = parameters;
    passOnStructure(this->parameters(), after.preset.parameters);
    push(after, description, Gesture::Single);
}

void Document::setGoals(std::vector<Goal> goals, const QString& description)
{
    Contents after = m_present;
    after.preset.goals = std::move(goals);
    push(after, description, Gesture::Single);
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
    push(after, description, Gesture::Single);
}

void Document::setPresetAndScenario(Preset preset, Scenario scenario, const QString& description,
                                    Gesture gesture)
{
    Contents after = m_present;
    after.preset = std::move(preset);
    after.setScenario(std::move(scenario));
    push(after, description, gesture);
}

void Document::rename(const Renaming& renaming, const QString& description)
{
    Contents after = m_present;
    if (!after.rename(renaming))
        return;
    record(new ContentsStep(*this, after, description, renaming), Gesture::Single);
}

void Document::notePush(const Push& push, std::span<const Setting> tidied)
{
    KeySet taken;
    for (const Setting& setting : push.taken)
        taken.insert(setting.key);
    // Taking a file's number is a pull, so undo takes back the link's record of it along with the value.
    Contents written = m_present;
    std::vector<Link>& links = written.preset.links;
    for (std::size_t index = 0; const Link& link : push.links) {
        if (index == links.size()) // a variant's, which the push has made
            links.push_back(link);
        else if (!taken.contains(link.parameter))
            links[index] = link;
        ++index;
    }
    show(std::move(written));

    Preset pushed = preset();
    pushed.links = push.links;
    applySettings(pushed.parameters, tidied);
    applySettings(pushed.parameters, push.taken);
    setPreset(std::move(pushed), tr("Push"));
}

void Document::setScenario(Scenario scenario, const QString& description, Gesture gesture)
{
    Contents after = m_present;
    after.scenario = std::make_shared<const Scenario>(std::move(scenario));
    push(after, description, gesture);
}

void Document::setNameAndNotes(FileKind kind, const QString& name, const QString& notes)
{
    Contents after = m_present;
    after.setNameAndNotes(kind, name, notes);
    push(after, tr("Change name and notes"), Gesture::Single);
}

void Document::setPin(const std::optional<Pin>& pin)
{
    Contents after = m_present;
    after.pin = pin;
    push(after, pin ? tr("Pin") : tr("Unpin"), Gesture::Single);
}

void Document::swapWithPin()
{
    Contents after = m_present;
    after.swapWithPin();
    push(after, tr("Swap with the pinned values"), Gesture::Single);
}

/// Once a preset is saved or opened, a swapped pin is an ordinary pin of whatever it holds.
void Document::settleSwap(Contents& contents)
{
    if (contents.pin && std::exchange(contents.pin->isSwapped, false))
        contents.pin->name = tr("the values from before the swap");
}

void Document::push(const Contents& after, const QString& description, Gesture gesture)
{
    if (!after.isSameAs(m_present))
        record(new ContentsStep(*this, after, description), gesture);
}

/// The undo stack takes the step, and carries it out.
void Document::record(QUndoCommand* step, Gesture gesture)
{
    if (gesture == Gesture::Single)
        endGesture();
    m_undoStack.push(step);
    if (gesture == Gesture::Single)
        endGesture();
}

void Document::show(Contents contents, const std::optional<Renaming>& renaming)
{
    const Cast castBefore = cast();
    const Id editedBefore = editedShip().id;
    contents.preset.parameters.share();
    const Contents before = std::exchange(m_present, std::move(contents));
    const bool isSameRoster = haveSameRoster(before.preset.parameters, parameters());
    m_sharedParameters.reset();
    const Id weaponBefore = m_chosenWeapon;
    if (renaming) {
        m_casting.rename(*renaming);
        m_editedShip = renaming->applyTo(m_editedShip);
        m_chosenWeapon = renaming->applyTo(m_chosenWeapon);
        Parameters saved = savedParameters();
        driftlab::rename(saved, *renaming);
        m_savedParameters = std::make_shared<const Parameters>(std::move(saved));
    }
    if (!isSameRoster && isUnusedBuiltIn(parameters(), DefinitionKind::Ship, 0)) {
        m_casting.standInForPlayer(parameters());
        if (m_editedShip == playerId)
            m_editedShip = {};
    }
    // An undo may bring back a preset from before it was saved into another folder.
    m_present.moveHome(path(FileKind::Preset));

    if (before.preset.parameters != parameters())
        emit parametersChanged();
    if (scenarioChangedSince(before.scenario)) {
        stopWatching();
        emit scenarioChanged();
    }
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
