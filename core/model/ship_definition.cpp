#include "model/ship_definition.h"

#include <algorithm>

namespace driftlab {

double ShipParameters::cruisingSpeed() const
{
    const double acceleration = std::max(thrust / mass - friction, 0.0);
    const double top = std::min(drag > 0 ? acceleration / drag : infinity, limitSpeed ? maxSpeed : infinity);
    return top < infinity ? top : 2 * acceleration;
}

} // namespace driftlab
