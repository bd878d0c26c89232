#pragma once

#include "shell/actions.h"

class QActionGroup;

namespace driftlab {

/// Offers the overlays' switches as a few sets, and says which set they now make.
class OverlaySets : public QObject {
    Q_OBJECT

public:
    /// The sets go at the top of `menu`. Every switch must be in `switches` by now.
    OverlaySets(QMenu& menu, QMenu& switches);

    /// Of the set that is on show, or a word for any other choice.
    QString name() const;
    QStringList allNames() const;

signals:
    void changed();

private:
    void recognise();

    QMenu* m_switches;
    QActionGroup* m_sets;
};

} // namespace driftlab
