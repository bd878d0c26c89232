#pragma once

#include "import/game/game_import.h"

#include <QTreeWidget>

namespace driftlab {

/// A game's ships, each with a tick and its weapons. Opening one shows each value, and the line that sets it.
class GameRosterTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit GameRosterTree(QWidget* parent = nullptr);

    /// `ticks` are by member.
    void showRoster(std::shared_ptr<const GameRoster> roster, std::vector<bool> ticks);
    const std::vector<bool>& ticks() const { return m_ticks; }

    /// Shows only the rows that have this text.
    void filter(const QString& text);
    /// Of the ships that are on show.
    void tickShips(bool isTicked);

signals:
    void ticksChanged();

private:
    QTreeWidgetItem* itemFor(std::size_t member) const;
    void fill(QTreeWidgetItem* item);

    std::shared_ptr<const GameRoster> m_roster;
    std::vector<bool> m_ticks;
};

} // namespace driftlab
