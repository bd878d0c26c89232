#pragma once

#include "replay/history.h"

#include <QColor>
#include <QList>
#include <QPointF>

namespace driftlab {

/// One quantity that is charted over time.
struct Curve {
    QString name;
    QString unit;
    std::string_view column; ///< its name in a CSV file
    QColor colour;
    std::optional<QColor> ghostColour; ///< in place of a fainter `colour`
    Qt::PenStyle style = Qt::SolidLine;
    bool isCount = false;    ///< a count is not drawn, but is read out under the mouse and exported
    bool isNoisy = false;    ///< it is drawn as a running median
    bool isCompared = false; ///< the ghost has one too
    double (*value)(const Sample&) = nullptr; ///< infinite where there is none
};

struct ChartSpec {
    QString title;
    std::vector<Curve> curves;
    std::vector<Curve> legend; ///< in place of the curves, where their names are too long for one
    QString help;
    QString (*caption)(const Sample&) = nullptr; ///< of the moment that the flight is at
    QString ghost; ///< what the dashed curves are, unless they are the timeline's comparison
};

ChartSpec velocityChart();
/// For a running game, with the model as its ghost.
ChartSpec gameVelocityChart();
ChartSpec strengthChart();
ChartSpec pollingChart();

/// The median of each `bucketSeconds`, from `from` seconds on.
QList<QPointF> medians(const Samples& samples, const Curve& curve, double from, double bucketSeconds);

/// The curve from `from` seconds on. Of each `bucketSeconds` only the least and the greatest value stay, so
/// that spikes survive.
QList<QPointF> thinned(const Samples& samples, const Curve& curve, double from, double bucketSeconds);

} // namespace driftlab
