#pragma once

#include "arena/arena_view.h"
#include "jobs/job_runner.h"
#include "shell/actions.h"
#include "shell/session.h"

namespace driftlab {

/// Traces the envelopes that are switched on, and flies the case at a point that is clicked in one.
class EnvelopeController : public QObject {
    Q_OBJECT

public:
    EnvelopeController(Session& session, ArenaView& view, QMenu& overlayMenu, QSettings& settings,
                       const Menus& menus);

    /// What is being watched, or how to watch a case. May be empty.
    QString notice() const;

    bool isBusy() const;
    bool isWatching() const { return !m_caption.isEmpty(); }

signals:
    void noticeChanged();

private:
    /// A probe that has been flown once, to learn how it ends and how long to play it for.
    struct Case {
        Parameters rules;
        std::shared_ptr<const Scenario> scenario; ///< null if it takes too many ticks to watch
        ShotProbe::Result result;
    };

    struct Zone {
        explicit Zone(ThreadPool& pool) : runner(pool, Priority::Visible) {}

        ShotProbe::Kind kind = ShotProbe::Kind::Reach;
        QAction* toggle = nullptr;
        std::optional<std::pair<Solo, ShipStart>> tracedFor;
        PlacedEnvelope placed;
        bool hasArrived = false;
        bool lacksWeapon = false; ///< the flown ship has none of the kind that it is about
        JobRunner<Envelope> runner;
    };

    void addZone(ShotProbe::Kind kind, const char* name, const QString& text, QMenu& menu,
                 QSettings& settings);
    void holdAimIfNeeded();
    bool anyIsShown() const;
    void poll();
    void trace(Zone& zone, const Frame& frame) const;

    void click(Vec2 point);
    void watchNextEdge();
    void watch();
    void play(const Case& watched);
    void stopWatching();

    Document* m_document;
    Simulation* m_simulation;
    Transport* m_transport;
    ArenaView* m_view;
    std::array<Zone, 4> m_zones; ///< by kind
    QAction* m_stopWatching;
    std::size_t m_edgesWatched = 0;
    std::optional<bool> m_holdsAim; ///< as the simulation was last told
    ShotProbe m_watched;
    QString m_caption; ///< of the case that is playing, or else empty
    JobRunner<Case> m_caseRunner;
};

} // namespace driftlab
