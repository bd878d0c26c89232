#include "import/finding/muzzles.h"

#include "import/folder/scripts/code_pattern.h"

namespace driftlab {
namespace {

bool aimsAlong(std::span<const NodePose> muzzles, const GameScript* script)
{
    static const QRegularExpression aims = codePattern(
        R"((?:muzzle|barrel|point|spawn|pos)\w* \. (?:transform \. )?(?:global_?)?(?:rotation|basis|transform) (?:[,);]|$))");
    return muzzles.size() == 1 && script != nullptr && script->code().contains(aims);
}

} // namespace

NodePose poseWithin(const NodePose& outer, const Assembly& child)
{
    return child.kind == Assembly::Kind::Own ? outer * child.context.node->pose : outer;
}

void forEachAssembly(const Assembly& assembly, const NodePose& pose,
                     const std::function<void(const Assembly&, const NodePose&)>& visit)
{
    visit(assembly, pose);
    for (const Assembly& child : assembly.children)
        if (assembly.kind != Assembly::Kind::Projectile)
            forEachAssembly(child, poseWithin(pose, child), visit);
}

bool isMuzzle(const Assembly& assembly)
{
    const std::string& type = assembly.context.node->type;
    if (type != "GameObject" && !type.starts_with("Marker") && !type.starts_with("Position") &&
        !type.starts_with("Node"))
        return false;
    const bool isAPoint =
        nameHas(assembly.name, "point pos position spawn origin") ||
        (type != "GameObject" && nameHas(assembly.name, "source")); // in Unity, one of sound
    return !assembly.context.isAside &&
           (nameHas(assembly.name, "muzzle barrel firepoint") ||
            (isAPoint &&
             (nameHas(assembly.name, "fire firing shoot gun cannon") || nameHas(assembly.name, shotWords))));
}

NodePose middleOf(std::span<const NodePose> muzzles, const GameScript* script)
{
    if (aimsAlong(muzzles, script))
        return muzzles.front();
    NodePose middle{.fields = muzzles.front().fields, .isAMiddle = muzzles.size() > 1};
    for (const NodePose& muzzle : muzzles)
        middle.position += muzzle.position / static_cast<double>(muzzles.size());
    return middle;
}

NodePose firingPoseOf(const Assembly& weapon, const NodePose& pose)
{
    NodePose maker = pose;
    const GameScript* script = nullptr;
    std::vector<NodePose> muzzles;
    forEachAssembly(weapon, pose, [&](const Assembly& each, const NodePose& at) {
        if (each.kind == Assembly::Kind::Projectile)
            maker = at;
        else if (isMuzzle(each))
            muzzles.push_back(at);
        if (std::ranges::count(each.children, Assembly::Kind::Projectile, &Assembly::kind) > 0)
            script = each.context.node->script;
    });
    if (muzzles.empty())
        return maker;
    if (aimsAlong(muzzles, script))
        return muzzles.front();
    NodePose middle = middleOf(muzzles, nullptr);
    middle.angle = maker.angle;
    middle.turns = maker.turns;
    return middle;
}

} // namespace driftlab
