#pragma once

#include "analysis/duels/duel_cache.h"
#include "timeline/transport.h"

namespace driftlab {

/// The designer's work, apart from the window that shows it. A change of language replaces only the window.
struct Session {
    ThreadPool pool;
    std::shared_ptr<DuelCache> duels = std::make_shared<DuelCache>(); ///< of all that the window flies
    RefreshClock clock;
    Document document;
    Simulation simulation{document, pool, clock};
    Transport transport{document, simulation};
};

} // namespace driftlab
