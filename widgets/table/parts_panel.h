#pragma once

#include "analysis/balance/part_worth.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;
class QVBoxLayout;

namespace driftlab {

class NameBox;

/// Asks which parts are worth their cost, on one ship or on all, and lists them with the best buy first.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PartsPanel(QWidget* parent = nullptr);

    /// The chosen ship stays so if it is still there.
    void showShips(const Lineup& lineup);
    /// Those of the lineup that are asked about.
    Lineup chosenOf(Lineup lineup) const;

    /// With no `progress`, no duels are being flown.
    void showProgress(std::optional<double> progress);
    void showWorths(const PartWorths& worths, const Parameters& preset);
    void showNote(const QString& note);

signals:
    void weighingRequested();
    void cancelRequested();

private:
    NameBox* m_ship;
    QToolButton* m_weigh;
    QToolButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_note;
    QVBoxLayout* m_cards;
    std::vector<Id> m_ids{Id()}; ///< by row of the drop-down; empty for every ship
};

} // namespace driftlab
