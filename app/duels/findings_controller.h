#pragma once

#include "analysis/duels/why/skill_gaps.h"
#include "duels/matrix_controller.h"

namespace driftlab {

/// Says what the matrix shows about the whole roster. On request it also flies it for novices and for
/// experts.
class FindingsController : public QObject {
    Q_OBJECT

public:
    FindingsController(Session& session, const MatrixController& matrix, SidePanel& panel);

    bool isBusy() const { return m_runner.isBusy(); }

private:
    void refresh();
    QString caution() const;
    void compareSkills();
    void forgetSkillGaps();
    void poll();

    Session* m_session;
    const MatrixController* m_matrix;
    QWidget* m_list;
    QToolButton* m_more;
    QToolButton* m_bySkill;
    QLabel* m_caution;
    QStringList m_sentences; ///< those on show
    QStringList m_skillGaps;
    Lineup m_compared; ///< what the skill gaps are of
    bool m_comparedAtEqualCost = false;
    bool m_showsAll = false;
    JobRunner<QStringList> m_runner;
};

} // namespace driftlab
