#pragma once

#include "arena/arena_tool.h"
#include "scenario/staged_scenario.h"

#include <QObject>

#include <memory>

namespace driftlab {

/// Selects and drags a scenario's items, and their velocity arrows, in the view.
class ScenarioTool : public QObject, public ArenaTool {
    Q_OBJECT

public:
    using QObject::QObject;

    void showScenario(StagedScenario staged);
    /// Outlines copies of the selection that have yet to be added.
    void showFollowers(std::vector<ItemValues> followers) { m_followers = std::move(followers); }

    ScenarioItem selection() const { return m_selection; }
    void select(ScenarioItem item);

    /// Where an item is drawn; nowhere if it is behind the camera.
    std::optional<QPointF> placeOf(ScenarioItem item, const Camera& camera) const;

    /// All that can be selected, as it is seen from above, with room around the ship.
    Area extent() const;

    /// The grip at the tip of the selection's velocity arrow, which is one second long.
    std::optional<QPointF> velocityGrip(const Camera& camera) const;

    /// The grip on the rim of a selected obstacle.
    std::optional<QPointF> radiusGrip(const Camera& camera) const;

    /// The values of a new item that stands on the ship's plane at `place`, with a size that suits the zoom.
    ItemValues valuesForNew(ScenarioItem::Kind kind, QPointF place, const Camera& camera) const;
    /// In u, of a ship, a target or an obstacle; 0 for any other item.
    double radiusOf(ScenarioItem item) const;

    void paint(Canvas& canvas) const override;
    void press(QPointF place, const Camera& camera) override;
    void drag(QPointF place, const Camera& camera) override;
    void release() override;
    void doubleClick(QPointF place, const Camera& camera) override;

signals:
    void selectionChanged();
    void dragged(const driftlab::ItemValues& values);
    void dragFinished();
    void newTargetRequested(const driftlab::ItemValues& values);

private:
    struct Grab {
        enum class Held : std::uint8_t { Position, Velocity, Radius };

        Held held = Held::Position;
        QPointF pressedAt;
        QPointF offset; ///< from the pointer to what it holds
        bool moved = false;
    };

    Perspective perspective() const;
    const Scenario& scenario() const { return *m_staged.scenario; }
    std::optional<QPointF> placeOf(const TargetSpec& spec, const Camera& camera) const;
    double pickRadius(ScenarioItem item, const Camera& camera) const;
    ScenarioItem itemAt(QPointF place, const Camera& camera) const;
    void paintFollowers(Canvas& canvas) const;
    void paintGrips(Canvas& canvas) const;
    void paintItem(Canvas& canvas, ScenarioItem item, QPointF place) const;

    StagedScenario m_staged;
    std::vector<ItemValues> m_followers;
    ScenarioItem m_selection;
    std::optional<Grab> m_grab;
};

} // namespace driftlab
