#pragma once

#include "arena/arena_tool.h"
#include "arena/drawing/picture.h"
#include "arena/tracker.h"

#include <QWidget>

namespace driftlab {

/// Shows frames from above, and reports the mouse.
class ArenaView : public QWidget {
    Q_OBJECT

public:
    explicit ArenaView(QWidget* parent = nullptr);

    void showFrame(std::shared_ptr<const Frame> frame);
    void setOverlays(Overlays overlays);
    void setControlsHelp(const QString& controls);
    void setHulls(Hulls hulls);
    void setNotice(const QString& notice);
    void setChosenOutcome(const std::optional<ShotOutcome>& outcome);
    void setEnvelopes(std::vector<PlacedEnvelope> envelopes);

    /// While they do not, a click is reported as a point.
    void setClicksFire(bool fire) { m_clicksFire = fire; }

    /// The tool must outlive its turn. While there is one the view stays put. Null gives the gun back.
    void setTool(ArenaTool* tool);

    void setFollowing(bool following);
    void fit(const Area& area);
    /// Like fit(), but only if some of the area is out of sight.
    void reveal(const Area& area);
    void zoom(double factor);
    void pan(QPointF pixels);
    void fitEverything();

    /// Chooses a zoom that suits the ship and its weapons, and goes on choosing in a fight.
    void fitSurroundings();

    const std::shared_ptr<const Frame>& frame() const { return m_frame; }
    const QString& controlsHelp() const { return m_options.controls; }
    const QString& notice() const { return m_options.notice; }
    const Camera& camera() const { return m_camera; }
    const Picture& picture() const { return m_picture; }

    /// What is on show, without the help and the notice, which speak to whoever is flying.
    QImage snapshot() const;

    /// The point of the ship's plane under the mouse, while that is over the view. In an arena that wraps, it
    /// is the image nearest the ship.
    std::optional<Vec2> cursorPoint() const;

signals:
    void cursorMoved();
    void triggerChanged(bool held);

    /// A click while the flight is held, on the mark of a hit or a miss, or else on nothing.
    void shotOutcomeClicked(const std::optional<driftlab::ShotOutcome>& outcome);
    void pointClicked(driftlab::Vec2 point);
    void followingChanged(bool following);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool isTracking() const { return m_following && m_tool == nullptr && m_frame; }
    /// `seconds` of the flight have passed since the camera last moved.
    void refresh(double seconds = 0);
    void showEnvelopes();
    bool isInSight(Vec2 point) const;
    bool showsShipAndGhost() const;
    bool showsAnEnemyShip(const Frame& frame) const;
    void zoomAbout(QPointF anchor, double factor);
    Vec2 pointAt(QPointF place) const;
    std::optional<ShotOutcome> outcomeAt(QPointF place) const;

    std::shared_ptr<const Frame> m_frame;
    Camera m_camera;
    Tracker m_tracker;
    Picture m_picture;
    Picture::Options m_options;
    ArenaTool* m_tool = nullptr;
    bool m_following = true;
    bool m_clicksFire = true;
    std::optional<QPointF> m_cursor;
    std::optional<QPointF> m_panningFrom;
};

} // namespace driftlab
