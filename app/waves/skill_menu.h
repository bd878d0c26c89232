#pragma once

#include "shell/session.h"

#include <QMenu>

namespace driftlab {

/// Measures the designer's own flying, and adds it to the preset as a skill.
class SkillMenu : public QMenu {
    Q_OBJECT

public:
    SkillMenu(Session& session, QWidget& window);

private:
    void measurePresentFlight();
    void measureSavedFlights();
    void measure(const Parameters& parameters, const std::vector<Scenario>& flights);

    Session* m_session;
};

} // namespace driftlab
