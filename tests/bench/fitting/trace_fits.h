#pragma once

#include "formats/json/json.h"

namespace driftlab::bench {

/// What a fit takes on one thread, for half a minute of flight and for ten times that, clean and with noise.
Json raceTraceFits();

} // namespace driftlab::bench
