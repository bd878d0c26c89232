#pragma once

#include "formats/json/json_fields.h"
#include "model/limits.h"

namespace driftlab::codec {

/// The "obstacles" of a preset or a scenario.
struct ObstacleList {
    static constexpr List list{record<Obstacle>(std::tuple{
        Field("position", &Obstacle::position, Vector<Vec2>{limits::coordinate}, Presence::Always),
        Field("radius", &Obstacle::radius, number(limits::radius), Presence::Always),
        Field("gravity", &Obstacle::gravity, number(limits::gravity)),
        Field("damage", &Obstacle::damage, number(limits::damage)),
    })};

    static std::vector<Obstacle> read(const JsonNode& node)
    {
        if (node.listSize() > limits::obstacles)
            node.refuse(JsonNode::tr("there are %1 obstacles, and the limit is %2.")
                            .arg(node.listSize())
                            .arg(limits::obstacles));
        return list.read(node);
    }

    static Json write(const std::vector<Obstacle>& obstacles) { return list.write(obstacles); }
};

} // namespace driftlab::codec
