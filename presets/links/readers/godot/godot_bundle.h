#pragma once

#include "links/readers/godot/godot_scanner.h"

#include <string>

namespace driftlab {

/// A node of a scene that is embedded in another file.
struct BundledNode {
    std::string name;
    std::string type;    ///< empty for an instance of another scene
    std::string path;    ///< "." for the root
    GodotValue instance; ///< the scene that it is an instance of; its text is empty if there is none
    std::vector<std::pair<std::string, GodotValue>> properties;
};

/// Those of the `_bundled` property of a PackedScene, each after its parent. Throws a Refusal if its tables
/// do not fit together.
std::vector<BundledNode> bundledNodesOf(const GodotValue& bundle);

} // namespace driftlab
