#pragma once

#include "model/table/key.h"

#include "style/hull.h"

#include <QWidget>

namespace driftlab {

/// A picture of a hull from above, nose up, on which its mounts are selected and dragged.
class HullView : public QWidget {
    Q_OBJECT

public:
    /// The parts of the selected mount that can be dragged.
    enum class Handle : std::uint8_t { Position, Angle, LeftEdge, RightEdge };

    explicit HullView(QWidget* parent = nullptr);

    void showShip(const Parameters& parameters, const ShipDefinition& ship, std::uint32_t selected);

    /// In pixels.
    QPointF handleAt(std::uint32_t mount, Handle handle) const;

signals:
    void selected(std::uint32_t mount);
    /// `dragging` edits, up to the next finished(), make one step to undo.
    void edited(const std::vector<driftlab::Setting>& settings, bool dragging);
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Marker {
        Vec2 position{0.0};
        double angle = 0;
        double arc = 0;
        WeaponKind kind = WeaponKind::Gun;
        bool swivels = false;
    };
    struct Grip {
        std::uint32_t mount = 0;
        Handle handle = Handle::Position;
    };

    void fit();
    QPointF centre() const { return QRectF(rect()).center(); }
    double positionStep() const;
    std::vector<Handle> handlesOf(std::uint32_t mount) const;
    std::optional<Grip> gripAt(QPointF point) const;
    void dragTo(Handle handle, QPointF point);
    Setting setting(const char* row, double value) const;
    void paintArc(QPainter& painter, std::uint32_t mount) const;
    void paintHandles(QPainter& painter) const;

    Id m_ship;
    Hull m_hull;
    double m_radius = 0; ///< u
    std::vector<Marker> m_markers;
    std::uint32_t m_selected = 0;
    double m_extent = 1; ///< u from the centre that the picture holds; fixed during a drag
    std::optional<Handle> m_dragged;
    QPointF m_grabOffset; ///< from the handle to the pointer
};

} // namespace driftlab
