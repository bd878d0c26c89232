#include "duels/findings_controller.h"

#include "style/controls.h"
#include "text/verdict_text.h"
#include "text/waves/skill_text.h"

#include <QVBoxLayout>

namespace driftlab {

FindingsController::FindingsController(Session& session, const MatrixController& matrix, SidePanel& panel)
    : m_session(&session),
      m_matrix(&matrix),
      m_list(new QWidget),
      m_more(linkButton("more_findings", tr("More findings"))),
      m_bySkill(linkButton("compare_skills", tr("Compare novices with experts"))),
      m_caution(noteLabel()),
      m_runner(session.pool, Priority::Visible)
{
    (new QVBoxLayout(m_list))->setContentsMargins(0, 0, 0, 0);
    auto* body = new QWidget;
    body->setObjectName(QStringLiteral("findings"));
    auto* layout = new QVBoxLayout(body);
    for (QWidget* widget : QWidgetList{m_list, m_more, m_bySkill, m_caution})
        layout->addWidget(widget);
    panel.addSection("duel_findings", tr("In the whole roster"), body);

    connect(&matrix, &MatrixController::scoresChanged, this, &FindingsController::refresh);
    connect(&matrix, &MatrixController::shownChanged, this, &FindingsController::refresh);
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_showsAll = !m_showsAll;
        refresh();
    });
    connect(m_bySkill, &QToolButton::clicked, this, &FindingsController::compareSkills);
    connect(&session.clock, &RefreshClock::ticked, this, &FindingsController::poll);
    connect(&matrix, &MatrixController::questionChanged, this, &FindingsController::forgetSkillGaps);
    refresh();
}

void FindingsController::refresh()
{
    constexpr std::size_t mostOfAKind = 20;
    const MatrixFlyer& shown = m_matrix->shown();
    std::optional<Findings> findings = shown.findings();
    if (findings)
        std::erase_if(findings->pairs.stalemates, [&shown](const Stalemate& each) {
            constexpr int fewestDuels = 10; // the first few may be drawn by chance
            return shown.scores().at(each.pair.first, each.pair.second).value_or(DuelScore{}).duels() <
                   fewestDuels;
        });
    const bool hasFindings = findings && shown.lineup().size() >= 2;
    QStringList sentences;
    bool hasMore = false;
    if (findings && hasFindings) {
        const QStringList names = namesIn(shown.lineup());
        const QStringList leading = leadingFindingsText(*findings, shown.scores(), names);
        const QStringList all = findingsText(*findings, names, mostOfAKind);
        hasMore =
            !std::ranges::all_of(all, [&leading](const QString& each) { return leading.contains(each); });
        sentences = (m_showsAll ? all : leading) + m_skillGaps;
    }
    m_more->setVisible(hasMore);
    m_more->setText(m_showsAll ? tr("Fewer findings") : tr("More findings"));
    m_bySkill->setVisible(hasFindings && m_skillGaps.isEmpty());
    m_caution->setText(hasFindings ? caution() : tr("Findings appear once every pair is flown."));
    if (std::exchange(m_sentences, sentences) == sentences)
        return;
    clearLayout(*m_list->layout());
    for (const QString& sentence : std::as_const(sentences)) {
        QLabel* label = plainLabel(sentence);
        label->setWordWrap(true);
        m_list->layout()->addWidget(label);
    }
}

QString FindingsController::caution() const
{
    const Lineup& ships = m_matrix->shown().lineup();
    const auto hasFixedStyle = [&ships](std::uint32_t ship) {
        return ships.preset->ships[ship].pilot.style != PilotStyle::Auto;
    };
    QString caution = tr("These are the model's pilots, and players may fly otherwise.");
    if (m_matrix->shown().terms().pilots == Pilots::Own && std::ranges::any_of(ships.ships, hasFixedStyle))
        caution += u' ' + tr("Choose “All on Auto” to see which verdicts depend on the style.");
    return caution;
}

void FindingsController::compareSkills()
{
    if (isBusy()) {
        m_runner.cancel();
        return;
    }
    m_compared = m_matrix->lineup();
    m_comparedAtEqualCost = m_matrix->terms().atEqualCost;
    m_runner.start([lineup = m_compared, terms = m_matrix->terms(),
                    cache = m_session->duels](const JobContext& job, const auto& publish) {
        publish(skillGapsText(findSkillGaps(lineup, terms, *cache, job), namesIn(lineup)));
    });
}

/// They hold for whichever pair and pilots are chosen.
void FindingsController::forgetSkillGaps()
{
    if (!isBusy() && m_skillGaps.isEmpty())
        return;
    const Lineup lineup = m_matrix->lineup();
    if (lineup.preset != m_compared.preset || lineup.ships != m_compared.ships ||
        m_matrix->terms().atEqualCost != m_comparedAtEqualCost) {
        m_runner.cancel();
        m_skillGaps.clear();
    }
}

void FindingsController::poll()
{
    if (std::optional<QStringList> gaps = m_runner.take()) {
        m_skillGaps = std::move(*gaps);
        refresh();
    }
    m_bySkill->setText(isBusy() ? tr("Stop comparing (%1%)").arg(qRound(100 * m_runner.progress()))
                                : tr("Compare novices with experts"));
}

} // namespace driftlab
