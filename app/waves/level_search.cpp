#include "waves/level_search.h"

#include "roster/name_box.h"
#include "style/controls.h"
#include "text/waves/wave_text.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace driftlab {

LevelSearch::LevelSearch(Session& session)
    : m_document(&session.document),
      m_skill(new NameBox("wanted_skill", tr("Whose curve you draw"))),
      m_knob(new NameBox("level_knob", tr("What may change"))),
      m_find(new QPushButton(tr("F&ind"))),
      m_runner(session.pool, Priority::Visible)
{
    m_find->setObjectName(QStringLiteral("find_level"));
    m_find->setAutoDefault(false); // Enter belongs to the table
    m_skill->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_knob->setMinimumContentsLength(22);
    setLayout(
        rowOf({plainLabel(tr("For")), m_skill, plainLabel(tr("by changing")), m_knob, m_find, nullptr}));
    connect(m_find, &QPushButton::clicked, this, &LevelSearch::toggle);
    connect(&session.clock, &RefreshClock::ticked, this, &LevelSearch::poll);
}

void LevelSearch::ask(const TrialPlan& plan, WantedCurve wanted)
{
    constexpr int trials = 100;
    const Parameters& preset = m_document->parameters();
    m_runner.cancel();
    m_plan = plan;
    m_plan.count = trials;
    m_wanted = std::move(wanted);
    m_wanted.erase(m_wanted.lower_bound(plan.scenario->waves.size()), m_wanted.end());
    m_find->setEnabled(!m_wanted.empty());

    const auto show = [](NameBox& box, const QStringList& names, int usual) {
        box.showNames(names, names.contains(box.currentText())
                                 ? static_cast<int>(names.indexOf(box.currentText()))
                                 : usual);
    };
    QStringList skills;
    std::ranges::transform(skillIds(preset), std::back_inserter(skills), skillName);
    show(*m_skill, skills << tr("Easy, normal and hard"), 1);
    m_knobs = knobsOfWaves(preset, plan);
    QStringList knobs{tr("The counts")};
    for (const Key& knob : m_knobs)
        knobs += fullLabel(knob, preset);
    show(*m_knob, knobs, 0);
}

void LevelSearch::toggle()
{
    if (isBusy()) {
        m_runner.cancel();
        return;
    }
    const std::shared_ptr<const Parameters> preset = m_document->sharedParameters();
    const bool isForAll = m_skill->currentIndex() == m_skill->count() - 1;
    std::vector<Id> skills = skillIds({});
    if (!isForAll)
        skills.assign(1, skillIds(*preset)[m_skill->currentIndex()]);
    std::optional<Key> knob;
    if (m_knob->currentIndex() > 0)
        knob = m_knobs[m_knob->currentIndex() - 1];
    emit started();
    m_runner.start([=, plan = m_plan, wanted = m_wanted](const JobContext& job, const auto& publish) {
        std::vector<Level> levels;
        for (const Id& skill : skills) {
            TrialPlan skilled = plan;
            skilled.cast.skill = skill;
            levels.push_back(
                findLevel(*preset, skilled, wanted, knob, job.part(levels.size(), skills.size())));
        }
        publish(std::move(levels));
    });
}

void LevelSearch::poll()
{
    if (const std::optional<std::vector<Level>> levels = m_runner.take())
        take(*levels);
    m_find->setText(isBusy() ? tr("Stop (%1%)").arg(qRound(100 * m_runner.progress())) : tr("F&ind"));
}

void LevelSearch::take(const std::vector<Level>& levels)
{
    const auto changesOf = [this](const Level& level) {
        return levelText(level, m_document->parameters(), *m_plan.scenario);
    };
    if (levels.size() > 1) {
        QStringList lines;
        for (const Level& level : levels) {
            const QString changes = changesOf(level);
            lines += tr("%1 (%2): %3.")
                         .arg(levelName(level.skill), skillName(level.skill),
                              changes.isEmpty() ? tr("as it is") : changes);
        }
        emit concluded(
            (lines << tr("Nothing has changed. Choose one skill to apply its result.")).join(u'\n'));
        return;
    }
    const Level& level = levels.front();
    const QString changes = changesOf(level);
    if (level.setting) {
        m_document->setParameter(*level.setting, Document::Gesture::Single);
    } else {
        Scenario scenario = *m_document->scenario();
        scenario.waves = level.scenario.waves;
        m_document->setScenario(std::move(scenario), tr("Find the counts"));
    }
    emit concluded(changes.isEmpty() ? tr("No change comes nearer to that curve.")
                                     : tr("Changed: %1. Undo takes it back.").arg(changes));
}

} // namespace driftlab
