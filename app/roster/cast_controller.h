#pragma once

#include "document/document.h"
#include "parameters/parameter_panel.h"
#include "roster/ship_card.h"
#include "shell/actions.h"

#include <QToolBar>

namespace driftlab {

class NameBox;

/// Lets the designer choose the ship to edit, the one to fly, its opponent, and the weapon that the overlays
/// are for.
class CastController : public QObject {
    Q_OBJECT

public:
    CastController(Document& document, ParameterPanel& panel, const Menus& menus);

    /// Adds the drop-downs of the flown ship and its opponent. Each shows only while there is a choice to
    /// make.
    void addTo(QToolBar& bar);

    /// Says what the scenario names that the preset lacks. Empty if it fits.
    const QString& notice() const { return m_notice; }

    void saveChoices(QSettings& settings) const;
    void restoreChoices(const QSettings& settings);

signals:
    /// The designer wants a fight, and the scenario has no opponent.
    void duelWanted();

private:
    QWidget* makeHeader(QMenu& menu);
    const Id& shipAt(int place) const;
    bool isFlownShipFree() const;
    bool hasOpponent() const;
    ShipCard::Role roleOf(const Id& ship) const;

    void fly(const Id& ship);
    void fight(const Id& ship);
    void edit(const Id& ship);
    void followEdit(const Key& key);

    void checkScenario();
    void refresh();
    void listWeapons();

    Document* m_document;
    ShipCard* m_card;
    NameBox* m_flown;
    NameBox* m_opponent;
    QList<QAction*> m_flownTools; ///< what shows the drop-down and its label in the tool bar
    QList<QAction*> m_opponentTools;
    QAction* m_fly;
    QAction* m_fight;
    QAction* m_editFlown;
    QAction* m_editOpponent;
    QAction* m_editPlayer;
    QMenu* m_weapons;
    std::set<Id> m_missing;
    QString m_notice;
};

} // namespace driftlab
