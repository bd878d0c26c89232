#include "import/folder/screen_size.h"

namespace driftlab {
namespace {

double settingOf(const FolderFile& project, std::string_view name, double otherwise)
{
    const GameFields& settings = project.reading->fields;
    const auto found = std::ranges::find(settings, name, &GameField::name);
    return found == settings.end() ? otherwise : found->value;
}

/// Godot 3 and 4 differ in the setting's name, in its default, and in which way a zoom goes.
double godotScreenHeight(const FolderFile& project, double zoom)
{
    constexpr double firstVersionOfGodot4 = 5;
    return settingOf(project, "config_version", firstVersionOfGodot4) < firstVersionOfGodot4
               ? settingOf(project, "window/size/height", 600) * zoom
               : settingOf(project, "window/size/viewport_height", 648) / zoom;
}

} // namespace

std::optional<Range> screenHeightsOf(const Game& game)
{
    std::set<double> heights;
    const FolderFile* flatProject = nullptr;
    bool isDeep = false;
    for (const GameThing* thing : game.things()) {
        const FolderFile* project = thing->isScene ? game.folder().projectOf(*thing->file) : nullptr;
        const bool isGodots = project != nullptr && project->reading != nullptr;
        thing->root.forEachNode([&](const GameNode& node) {
            if (node.type == "Camera" && node.numberOf("orthographic") != 0)
                heights.insert(2 * node.numberOf("orthographic size"));
            else if (isGodots && (node.type == "Camera" || node.type == "Camera3D"))
                isDeep = true;
            else if (isGodots && node.type == "Camera2D" && node.numberOf("zoom:y", 1) > 0)
                heights.insert(godotScreenHeight(*project, node.numberOf("zoom:y", 1)));
            else if (isGodots && node.type.ends_with("2D"))
                flatProject = project;
        });
    }
    if (heights.empty() && flatProject != nullptr)
        heights.insert(godotScreenHeight(*flatProject, 1));
    if (isDeep || heights.empty() || *heights.begin() <= 0)
        return std::nullopt;
    return Range{*heights.begin(), *heights.rbegin()};
}

} // namespace driftlab
