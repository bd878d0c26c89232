#include "report/curve_picture.h"

#include "text/score_text.h"
#include "text/waves/wave_text.h"

#include <QRectF>

namespace driftlab {
namespace {

constexpr QRectF curveArea(50, 36, 810, 220); ///< within a picture of 880 by 284
constexpr std::array curveColours{"#ffb445", "#4cc5f0", "#5cd68a"};

QPointF placeOnCurve(std::size_t wave, std::size_t waves, double share)
{
    return {curveArea.left() +
                curveArea.width() * (static_cast<double>(wave) + 0.5) / static_cast<double>(waves),
            curveArea.bottom() - curveArea.height() * share};
}

QString curveLabel(QPointF end, const QString& text, const char* colour = "#8b98ad")
{
    return QStringLiteral(R"(<text x="%1" y="%2" style="fill:%3">%4</text>)")
        .arg(QString::number(end.x()), QString::number(end.y()), QLatin1String(colour), text.toHtmlEscaped());
}

QString curvePaths(const Difficulty& difficulty, const char* dashes)
{
    QString paths;
    for (std::size_t skill = 0; const SkillCurve& curve : difficulty.curves) {
        QString steps;
        for (std::size_t wave = 0; const WaveResult& result : curve.waves) {
            if (!result.cleared)
                break;
            const QPointF point = placeOnCurve(wave++, curve.waves.size(), result.cleared->value);
            steps +=
                QStringLiteral("%1%2 %3h0").arg(steps.isEmpty() ? u'M' : u'L').arg(point.x()).arg(point.y());
        }
        paths += QStringLiteral(R"(<path d="%1" stroke="%2" stroke-width="2" stroke-dasharray="%3"/>)")
                     .arg(steps, QLatin1String(curveColours[skill++ % curveColours.size()]),
                          QLatin1String(dashes));
    }
    return paths;
}

} // namespace

QString curvePicture(const Difficulty& after, const Difficulty* before)
{
    constexpr std::size_t mostLabels = 20;
    const std::size_t waves = after.curves.front().waves.size();
    QString body;
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = placeOnCurve(0, waves, share).y();
        body += QStringLiteral(R"(<path d="M%1 %2H%3" stroke="#222b3b"/>)")
                    .arg(curveArea.left())
                    .arg(y)
                    .arg(curveArea.right()) +
                curveLabel({curveArea.left() - 6, y + 4}, percentText(share));
    }
    const std::size_t step = (waves + mostLabels - 1) / mostLabels;
    for (std::size_t number = step; number <= waves; number += step)
        body += curveLabel(placeOnCurve(number - 1, waves, 0) + QPointF(4, 18), QString::number(number));
    for (std::size_t skill = 0; const SkillCurve& curve : after.curves) {
        body += curveLabel({110 + 80 * static_cast<double>(skill), 20}, skillName(curve.skill),
                           curveColours[skill % curveColours.size()]);
        ++skill;
    }
    if (before != nullptr)
        body += curvePaths(*before, "4 6");
    return QStringLiteral(R"(<svg viewBox="0 0 880 284" role="img">%1</svg>)")
        .arg(body + curvePaths(after, "none"));
}

} // namespace driftlab
