#include "waves/skill_menu.h"

#include "files/file_controller.h"
#include "replay/flight_script.h"
#include "shell/waiting.h"
#include "text/waves/skill_text.h"

#include <QFileDialog>

namespace driftlab {

SkillMenu::SkillMenu(Session& session, QWidget& window)
    : QMenu(tr("Measure &my skill"), &window), m_session(&session)
{
    connect(driftlab::addAction(*this, "skill_from_flight", tr("From the flight that I have just &flown")),
            &QAction::triggered, this, &SkillMenu::measurePresentFlight);
    connect(driftlab::addAction(*this, "skill_from_files", tr("From &saved flights…")), &QAction::triggered,
            this, &SkillMenu::measureSavedFlights);
}

void SkillMenu::measurePresentFlight()
{
    const auto [flight, start] =
        m_session->simulation.worker()
            .ask([](const Timeline& timeline) {
                return std::pair(scenarioOf(timeline), timeline.branchAt(timeline.length()).tuning().start());
            })
            .get();
    if (flight.autopilot && !flight.isTakenOver())
        showProblem(
            parentWidget(), tr("Your skill was not measured."),
            tr("The computer flew this flight. Thrust or fire to take over, and fight for half a minute."));
    else
        measure(start, {flight});
}

void SkillMenu::measureSavedFlights()
{
    const Document& document = m_session->document;
    std::vector<Scenario> flights;
    try {
        for (const QString& path : QFileDialog::getOpenFileNames(parentWidget(), tr("Choose saved flights"),
                                                                 {}, tr("Driftlab files (*.json)")))
            flights.push_back(withCast(loadScenarioFor(path, document.parameters()), document.cast()));
    } catch (const Refusal& refusal) {
        showProblem(parentWidget(), tr("Your skill was not measured."), refusal.message());
        return;
    }
    if (!flights.empty())
        measure(document.parameters(), flights);
}

void SkillMenu::measure(const Parameters& parameters, const std::vector<Scenario>& flights)
{
    const auto result = waitFor<std::optional<SkillFit>>(
        *m_session, parentWidget(), tr("Comparing your flying with that of known pilots…"),
        [=](const JobContext& job) { return fitSkill(parameters, flights, job); });
    if (!result)
        return;
    const std::optional<SkillFit>& fit = *result;
    if (!fit) {
        showProblem(parentWidget(), tr("Your skill was not measured."), noSkillFitText());
        return;
    }
    if (!confirm(parentWidget(), skillFitText(*fit).join(u'\n'),
                 tr("These are the limits of the model's pilot that flies most like you. As the skill “me”, "
                    "they get a "
                    "line on the difficulty curve, and can fly the matrix."),
                 tr("Add the skill")))
        return;
    Parameters after = m_session->document.parameters();
    putSkill(after, fit->asSkill("me"));
    m_session->document.setParameters(after, tr("Add my skill"));
}

} // namespace driftlab
