#pragma once

#include "analysis/balance/evening.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;
class QVBoxLayout;

namespace driftlab {

class ValueField;

/// Asks for the changes that would give a pair some score, and lists them to preview or to apply.
class EvenPanel : public QWidget {
    Q_OBJECT

public:
    explicit EvenPanel(QWidget* parent = nullptr);

    /// A share. It takes in a number that is being typed.
    double wanted();

    /// With no `progress`, no search is going on.
    void showProgress(std::optional<double> progress);
    /// A change that is on show keeps its place, and new ones go under it.
    void showChanges(const Evening& evening, const Lineup& lineup, std::span<const Setting> previewed);
    void showNote(const QString& note);

signals:
    void searchRequested();
    void stopRequested();
    void previewRequested(const std::vector<driftlab::Setting>& changes);
    void applyRequested(const driftlab::Setting& change);

private:
    QWidget* cardFor(const EvenChange& change, const Lineup& lineup);

    ValueField* m_wanted;
    QToolButton* m_search;
    QToolButton* m_stop;
    QProgressBar* m_progress;
    QLabel* m_note;
    QVBoxLayout* m_cards;
    std::map<Key, QToolButton*> m_previewButtons; ///< of the cards
};

} // namespace driftlab
