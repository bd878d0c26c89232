#pragma once

#include "document/change.h"
#include "document/document.h"

namespace driftlab {

/// An undo step that changes only values, and so looks at no goal, link or scenario. Steps of one gesture
/// merge.
class Document::ValueStep : public QUndoCommand {
public:
    ValueStep(Document& document, const Parameters& after, const QString& description);

    void undo() override { exchange(); }
    void redo() override { exchange(); }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    void exchange();

    Document* m_document;
    Change<Parameters> m_change;
    std::uint64_t m_gesture;
};

/// An undo step that may change anything. Steps of one gesture merge.
///
/// A push is no step, since undo does not change the game's files. So each link keeps the number that was
/// last pushed, unless this very step has pulled it. Undoing an edit that was pushed thus gives an edit to
/// push, and undoing a pull gives a number to pull.
class Document::ContentsStep : public QUndoCommand {
public:
    ContentsStep(Document& document, const Contents& after, const QString& description,
                 std::optional<Renaming> renaming = {});

    void undo() override { exchange(); }
    void redo() override { exchange(); }
    int id() const override { return 2; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    void exchange();

    Document* m_document;
    Change<Contents> m_change;
    QString m_home; ///< what the present paths must be relative to, for the change to fit them
    std::set<std::pair<QString, std::string>> m_pulledFields; ///< by file and address
    std::optional<Renaming> m_renaming;                       ///< that the next exchange makes
    std::uint64_t m_gesture;
};

} // namespace driftlab
