#pragma once

#include "analysis/balance/balancing.h"

#include <QWidget>

class QCheckBox;
class QListWidget;
class QTreeWidget;

namespace driftlab {

class ValueField;

/// Asks what Balance may change, on which ships, and how far.
class BalanceForm : public QWidget {
    Q_OBJECT

public:
    explicit BalanceForm(QWidget* parent = nullptr);

    /// What is ticked stays so, for the ships and knobs that are still there.
    void showShips(const Lineup& lineup);

    /// For those of the `lineup`'s ships that are ticked. It takes in a number that is being typed.
    BalanceRequest request(const Lineup& lineup, const DuelTerms& terms);

signals:
    void changed();

private:
    enum Column : std::uint8_t { TakesPart, Locked };

    void offer(std::string_view name);
    void showKnobs(const Lineup& lineup);

    QListWidget* m_knobs;
    std::vector<BalanceKnob> m_offered; ///< by row of that list
    QTreeWidget* m_ships;
    ValueField* m_most;
    ValueField* m_margin;
    ValueField* m_pairs;
    QCheckBox* m_keepsOrder;
    std::vector<Id> m_ids; ///< by row of m_ships
};

} // namespace driftlab
