#pragma once

#include "import/game/game_import.h"
#include "jobs/job_runner.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace driftlab {

class AnswerForm;
class GameRosterTree;
struct Session;

/// Reads a game's folder in the background, and shows the ships that it finds beside their audit.
class FolderDialog : public QDialog {
    Q_OBJECT

public:
    FolderDialog(QString folder, Preset preset, QString presetPath, Session& session, QWidget* parent);

    bool isBusy() const { return m_runner.isBusy(); }

    /// Only once it is accepted.
    const ImportedGame& imported() const { return m_result; }

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// What the background work comes to.
    struct Outcome {
        std::shared_ptr<const GameRoster> roster; ///< null if there is a problem
        std::vector<bool> usual;                  ///< by member
        QStringList kept;                         ///< the keys of edits that an import would keep
        QString problem;
    };

    void layOut();
    QPushButton* recipeButton();
    /// The folder is read again unless `game` is given.
    void start(const std::optional<ImportRecipe>& recipe, const std::shared_ptr<const Game>& game);
    void poll();
    void showOutcome(Outcome outcome);
    std::vector<bool> ticksFor(const Outcome& outcome) const;
    void showAudit();
    void loadRecipeFile();
    void saveRecipeFile();

    QString m_folder;
    Preset m_preset;
    QString m_presetPath;
    std::shared_ptr<const GameRoster> m_roster;
    std::vector<const Doubt*> m_doubts; ///< the first of each line of the audit
    ImportedGame m_result;

    QLabel* m_summary;
    QProgressBar* m_progress;
    QWidget* m_body;
    QLineEdit* m_search;
    GameRosterTree* m_ships;
    QLabel* m_auditNote;
    QTreeWidget* m_audit;
    AnswerForm* m_answer;
    QCheckBox* m_overwrites;
    QLabel* m_problem;
    QPushButton* m_accept = nullptr;
    JobRunner<Outcome> m_runner; ///< last, so that its job ends before the rest goes
};

} // namespace driftlab
