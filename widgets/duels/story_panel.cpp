#include "duels/story_panel.h"

#include "style/controls.h"
#include "style/theme.h"
#include "text/verdict_text.h"

#include <QResizeEvent>
#include <QVBoxLayout>

namespace driftlab {

/// Each side's hull and shield over time: the median, and a band for the middle half of the duels.
class StoryPanel::HealthChart : public QWidget {
public:
    HealthChart()
    {
        setFixedHeight(6 * fontMetrics().height());
        setToolTip(plainToolTip(StoryPanel::tr(
            "Hull and shield left. A line is the middle duel, and its band holds half of the duels.")));
    }

    void showDuels(const Matchup& matchup, const DuelReport& report)
    {
        m_sides = report.sides;
        m_names = {displayName(matchup.shipOf(0)), displayName(matchup.shipOf(1))};
        m_seconds = report.healthStep * static_cast<double>(m_sides[0].medianHealth.size() - 1);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::space);
        painter.drawRoundedRect(rect(), 4, 4);
        const QRect inside = rect().adjusted(8, 4, -8, -4);
        painter.setPen(theme::faint);
        painter.drawText(inside, Qt::AlignTop | Qt::AlignLeft, StoryPanel::tr("Hull and shield left"));
        painter.drawText(inside, Qt::AlignTop | Qt::AlignRight,
                         StoryPanel::tr("over %1 s").arg(roundedText(m_seconds, 2)));
        for (std::size_t side = 0; side < 2; ++side)
            paintSide(painter, side, inside.adjusted(0, fontMetrics().height() + 4, 0, -2));
    }

private:
    void paintSide(QPainter& painter, std::size_t side, const QRectF& area) const
    {
        const SideReport& report = m_sides[side];
        const double steps = std::max(1.0, static_cast<double>(report.medianHealth.size()) - 1);
        QPolygonF line;
        QPolygonF band;
        for (std::size_t step = 0; step < report.medianHealth.size(); ++step) {
            const auto at = [&](double share) {
                return QPointF(area.left() + area.width() * static_cast<double>(step) / steps,
                               area.bottom() - area.height() * share);
            };
            line += at(report.medianHealth[step]);
            band.append(at(report.middleHalfOfHealth[step].high));
            band.prepend(at(report.middleHalfOfHealth[step].low));
        }
        const QColor colour = theme::team(static_cast<unsigned>(side));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(colour, 0.18));
        painter.drawPolygon(band);
        painter.setPen(QPen(colour, 1.5, side == 0 ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(line);
        const QString legend = (side == 0 ? QStringLiteral("— ") : QStringLiteral("- - ")) + m_names[side];
        painter.drawText(area.adjusted(0, 0, 0, side == 0 ? -fontMetrics().height() : 0),
                         Qt::AlignBottom | Qt::AlignLeft,
                         fontMetrics().elidedText(legend, Qt::ElideRight, width() / 3));
    }

    std::array<SideReport, 2> m_sides;
    std::array<QString, 2> m_names;
    double m_seconds = 0;
};

StoryPanel::StoryPanel(QWidget* parent)
    : QWidget(parent),
      m_title(plainLabel()),
      m_body(new QWidget),
      m_score(plainLabel()),
      m_edge(figureLabel()),
      m_tally(noteLabel()),
      m_story(plainLabel()),
      m_prospects(plainLabel()),
      m_chart(new HealthChart),
      m_watch{textButton("watch_loss", tr("A loss")), textButton("watch_draw", tr("A draw")),
              textButton("watch_win", tr("A win"))},
      m_fly(textButton("fly_duel", tr("Fly it myself")))
{
    m_title->setObjectName(QStringLiteral("pair_title"));
    m_title->setWordWrap(true);
    m_score->setObjectName(QStringLiteral("pair_score"));
    m_score->setProperty("headline", true);
    m_story->setObjectName(QStringLiteral("pair_story"));
    m_story->setWordWrap(true);
    m_prospects->setObjectName(QStringLiteral("pair_prospects"));
    m_prospects->setWordWrap(true);
    m_edge->setObjectName(QStringLiteral("pair_edge"));
    m_edge->setToolTip(
        plainToolTip(tr("How many times tougher the second ship would have to be for an even fight.")));

    connect(m_fly, &QToolButton::clicked, this, &StoryPanel::flightRequested);
    for (int result = 0; QToolButton* button : m_watch) {
        button->setIcon(theme::icon("play"));
        button->setIconSize({10, 10});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setToolTip(tr("Watch a typical one"));
        connect(button, &QToolButton::clicked, this,
                [this, wanted = static_cast<DuelResult>(result++)] { emit watchRequested(wanted); });
    }

    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins(0, 0, 0, 0);
    body->addLayout(rowOf({m_score, nullptr, m_edge}));
    body->addWidget(m_tally);
    body->addWidget(m_story);
    body->addWidget(m_prospects);
    body->addWidget(m_chart);
    body->addLayout(rowOf({m_watch[2], m_watch[0], m_watch[1], nullptr, m_fly}));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_body);
    layout->addStretch();
}

void StoryPanel::showStory(const Matchup& matchup, const DuelReport& report, bool canBeWatched)
{
    m_title->setText(matchupText(matchup));
    m_score->setText(report.score.isStalemate()
                         ? tr("Stalemate")
                         : percentText(report.score.value) + u' ' + marginText(report.score));
    m_tally->setText(tallyText(report.score));
    m_story->setText(storyOf(matchup, report).join(QStringLiteral("\n\n")));
    m_chart->showDuels(matchup, report);
    m_fly->setEnabled(canBeWatched);
    m_watch[0]->setEnabled(canBeWatched && report.score.losses > 0);
    m_watch[1]->setEnabled(canBeWatched);
    m_watch[1]->setVisible(report.score.draws > 0 && matchup.timeLimit() > 0);
    m_watch[2]->setEnabled(canBeWatched && report.score.wins > 0);
    m_body->show();
}

void StoryPanel::showProspects(const Matchup& matchup, const std::optional<Prospects>& prospects)
{
    const std::optional<Edge> edge = prospects.value_or(Prospects{}).edge;
    m_edge->setText(edge ? tr("edge %1 (%2)").arg(edgeText(*edge), edgeIntervalText(*edge)) : QString());
    m_prospects->setText(prospects ? prospectsText(matchup, *prospects).join(u' ')
                                   : tr("Finding what would change this…"));
}

/// While a pair is on show, the panel never shrinks, so that the buttons under it stay where they are.
void StoryPanel::resizeEvent(QResizeEvent* event)
{
    const bool isSameWidth = event->size().width() == event->oldSize().width();
    setMinimumHeight(m_body->isVisible() && isSameWidth ? height() : 0);
}

void StoryPanel::showNote(const QString& note)
{
    setMinimumHeight(0);
    m_title->setText(note);
    m_body->hide();
}

} // namespace driftlab
