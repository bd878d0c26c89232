#include "scenario/formation.h"

#include "math/angles.h"
#include "math/rounding.h"

namespace driftlab {

namespace {

double courseOf(const Scenario& scenario, ScenarioItem leader, const ItemValues& values)
{
    if (leader.isShip())
        return values.heading;
    const Vec2 velocity = planar(values.spec.velocity);
    return angleOf(velocity != Vec2(0.0) ? velocity
                                         : scenario.ship.position - planar(startOf(values.spec, scenario)));
}

Vec2 turnedBy(Vec2 vector, double degrees)
{
    return vector * directionOf(degrees).x + leftOf(vector) * directionOf(degrees).y;
}

/// To a thousandth or so of its length, so that the file has short numbers.
Vec2 shortened(Vec2 vector)
{
    const double length = glm::length(vector);
    if (length < 1e-9)
        return Vec2(0.0);
    const double scale = std::pow(10.0, 3 - std::floor(std::log10(length)));
    return glm::round(vector * scale) / scale + 0.0;
}

} // namespace

bool canLead(ScenarioItem item)
{
    return item.isShip() || item.kind == ScenarioItem::Kind::Target;
}

std::vector<ItemValues> followersOf(const Scenario& scenario, ScenarioItem leader, const Formation& formation)
{
    ItemValues model = valuesOf(scenario, leader);
    model.isPiloted = model.isPiloted || leader.kind == ScenarioItem::Kind::FlownShip;
    const Vec2 ahead = directionOf(courseOf(scenario, leader, model));

    std::vector<ItemValues> followers(formation.count - 1, model);
    for (int place = 1; ItemValues& follower : followers) {
        Vec2 offset{0.0};
        if (formation.shape == Formation::Shape::Ring) {
            const double turn = 360.0 * place / formation.count;
            offset = (ahead - turnedBy(ahead, turn)) * formation.radius;
            follower.heading = roundToDigits(wrapDegrees(model.heading + turn), 5);
            follower.spec.velocity =
                Vec3(shortened(turnedBy(planar(model.spec.velocity), turn)), model.spec.velocity.z);
        } else {
            const int rank = (place + 1) / 2;
            const Vec2 aside = place % 2 == 1 ? leftOf(ahead) : -leftOf(ahead);
            offset = (formation.shape == Formation::Shape::Wedge ? aside - ahead : aside) *
                     (rank * formation.spacing);
        }
        follower.spec.position += onPlane(shortened(offset));
        ++place;
    }
    return followers;
}

bool addFormation(Scenario& scenario, ScenarioItem leader, const Formation& formation)
{
    using Kind = ScenarioItem::Kind;
    Scenario grown = scenario;
    for (const ItemValues& follower : followersOf(scenario, leader, formation)) {
        const ScenarioItem added = addItem(grown, leader.isShip() ? Kind::Ship : Kind::Target, follower);
        if (added.kind == Kind::None || valuesOf(grown, added).count != follower.count)
            return false;
        if (leader.kind == Kind::Ship)
            grown.ships[added.index].script = grown.ships[leader.index].script;
    }
    scenario = std::move(grown);
    return true;
}

} // namespace driftlab
