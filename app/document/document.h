#pragma once

#include "document/casting.h"
#include "document/contents.h"
#include "text/display_text.h"

#include <QObject>
#include <QUndoStack>

#include <array>
#include <memory>

namespace driftlab {

struct Push;

/// The open preset and scenario, with one history of edits to both.
class Document : public QObject {
    Q_OBJECT

public:
    /// Edits that are part of a drag merge into one step, up to the next endGesture().
    enum class Gesture : std::uint8_t { Single, Drag };

    explicit Document(QObject* parent = nullptr);

    const Preset& preset() const { return m_present.preset; }
    const Parameters& parameters() const { return m_present.preset.parameters; }
    /// The same, for those that keep them. One copy serves all until the next edit.
    const std::shared_ptr<const Parameters>& sharedParameters() const;
    /// The file's values, under the ids that their ships and weapons have now.
    const Parameters& savedParameters() const { return *m_savedParameters; }
    const std::shared_ptr<const Parameters>& sharedSavedParameters() const { return m_savedParameters; }
    const std::shared_ptr<const Scenario>& scenario() const { return m_present.scenario; }
    LinkMarks linkMarks() const;
    QUndoStack& undoStack() { return m_undoStack; }
    const std::optional<Pin>& pin() const { return m_present.pin; }

    // What the designer has chosen among the preset's ships and weapons. None of it is in a file or undone,
    // but it follows a rename. A choice that the preset has lost counts as none, until an undo brings it
    // back.

    /// The ship that is flown, and its opponent.
    Cast cast() const { return m_casting.castIn(parameters()); }
    void setCast(const Cast& cast);
    /// A duel that is flown in place of the open scenario, until that is changed or another file is opened.
    /// It is in no file, and leaves the scenario and the history alone.
    void watchDuel(Scenario duel, const Cast& cast);
    void stopWatching();
    bool isWatching() const { return m_watched != nullptr; }

    /// The watched duel, or else the open scenario.
    const std::shared_ptr<const Scenario>& flownScenario() const
    {
        return m_watched ? m_watched : scenario();
    }

    /// The scenario as it is flown: with the cast in it, and the opponent for any ship that the preset lacks.
    std::shared_ptr<const Scenario> castScenario() const;
    /// Ship 0 of castScenario().
    const ShipDefinition& flownShip() const;
    const ShipDefinition& opponent() const;
    /// The ship that the sliders edit; by default the one that is flown.
    const ShipDefinition& editedShip() const;
    void setEditedShip(const Id& id);
    /// The weapon that the overlays and envelopes are for. Empty, or one that the flown ship lacks, means its
    /// first.
    const Id& chosenWeapon() const { return m_chosenWeapon; }
    void setChosenWeapon(const Id& id);
    /// The tag of the ships that the table, the matrix and the report are about. Empty for all.
    Id shipFilter() const;
    void setShipFilter(const Id& tag);

    QString path(FileKind kind) const { return m_paths[static_cast<std::size_t>(kind)]; }
    bool isOpen(FileKind kind, const QString& path) const;

    /// The name inside the file, or else the file's own.
    QString name(FileKind kind) const;
    QString notes(FileKind kind) const;

    /// Ignores the name and notes, which affect no flight or measurement.
    bool scenarioChangedSince(const std::shared_ptr<const Scenario>& earlier) const;

    /// Whether it differs from what the file held when it was last read or written.
    bool hasEdits(FileKind kind) const;

    /// Whether closing would lose it: it has edits, or its file can no longer be read.
    bool isModified(FileKind kind) const;

    /// Whether the pin holds values that were swapped out of the sliders, and are neither back in them nor
    /// saved.
    bool hasUnsavedPin() const;
    /// The fileDigest() of the version of the file that the edits were made to.
    QByteArray baseDigest(FileKind kind) const { return m_baseDigests[static_cast<std::size_t>(kind)]; }
    void setBaseDigest(FileKind kind, const QByteArray& digest)
    {
        m_baseDigests[static_cast<std::size_t>(kind)] = digest;
    }
    /// Records what the open file now holds on disk. True if that has changed.
    bool noteOnDisk(const FileContents& contents);
    void noteMissing(FileKind kind);

    /// Replaces the preset or the scenario, and forgets the history. Another preset also ends the pin.
    void open(const QString& path, FileContents contents);

    /// Throws Refusal, and then changes nothing.
    void save(FileKind kind, const QString& path);

    /// Writes a copy of the preset with the pinned values. The open file stays as it is. Throws Refusal.
    void savePinAs(const QString& path) const;

    /// A value outside its parameter's valid range is ignored. With no `description`, the step is named after
    /// the first.
    void setValues(std::span<const Setting> settings, Gesture gesture, const QString& description = {});
    void setParameter(const Setting& setting, Gesture gesture) { setValues({&setting, 1}, gesture); }
    /// Variants follow what it changes of their bases' mounts, parts, looks and references.
    void setParameters(const Parameters& parameters, const QString& description);
    void setGoals(std::vector<Goal> goals, const QString& description);
    void replace(const FileContents& contents, const QString& description);
    void setPreset(Preset preset, const QString& description);

    void setPresetAndScenario(Preset preset, Scenario scenario, const QString& description,
                              Gesture gesture = Gesture::Single);
    /// In the preset, the scenario and the pin. The new id must be free in the preset.
    void rename(const Renaming& renaming, const QString& description);
    /// Takes in a push that has been written. It was planned from the present preset with the `tidied`
    /// values. Undo does not forget what it wrote, because undo does not change the files.
    void notePush(const Push& push, std::span<const Setting> tidied = {});
    void setScenario(Scenario scenario, const QString& description, Gesture gesture = Gesture::Single);
    void setNameAndNotes(FileKind kind, const QString& name, const QString& notes);
    void setPin(const std::optional<Pin>& pin);

    /// Exchanges the preset's values with the pinned ones.
    void swapWithPin();

    void endGesture() { ++m_gesture; }
    /// Takes in a number that is typed but not yet entered. Call it before acting on the document as a whole.
    void commitPendingEdit() { emit commitRequested(); }
    /// Emits statusChanged(), for listeners that were connected after the files were opened.
    void repeatStatus() { emit statusChanged(); }

signals:
    void commitRequested();
    void parametersChanged();
    void scenarioChanged(); ///< as scenarioChangedSince() counts it
    void rosterChanged();   ///< the definitions, their names, their looks or how they are put together
    void castChanged();     ///< also when a duel starts or stops being watched
    void watchingChanged();
    void editedShipChanged();
    void chosenWeaponChanged();
    void shipFilterChanged();
    void pinChanged();
    void goalsChanged();
    void linksChanged();

    /// After the signal for what changed.
    void opened(driftlab::FileKind kind);
    void saved(driftlab::FileKind kind);

    /// A name, a path or a modified mark may differ.
    void statusChanged();

private:
    class ValueStep;
    class ContentsStep;
    using Contents = DocumentContents;

    Contents contentsForFile(FileKind kind, const QString& newPath) const;
    static void settleSwap(Contents& contents);
    void push(const Contents& after, const QString& description, Gesture gesture);
    void record(QUndoCommand* step, Gesture gesture);
    void show(Contents contents, const std::optional<Renaming>& renaming = {});

    Contents m_present;
    Contents m_saved;
    mutable std::shared_ptr<const Parameters> m_sharedParameters; ///< null until it is asked for
    std::shared_ptr<const Parameters> m_savedParameters = std::make_shared<const Parameters>();
    std::array<QString, 2> m_paths;          ///< by FileKind
    std::array<bool, 2> m_isMissing{};       ///< by FileKind
    std::array<QByteArray, 2> m_baseDigests; ///< by FileKind
    Casting m_casting;
    std::shared_ptr<const Scenario> m_watched;
    Id m_editedShip;
    Id m_chosenWeapon;
    Id m_shipFilter;
    QUndoStack m_undoStack;
    std::uint64_t m_gesture = 0;
};

} // namespace driftlab
