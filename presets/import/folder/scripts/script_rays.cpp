#include "import/folder/scripts/script_rays.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/folder/scripts/script_uses.h"

#include <QSet>

namespace driftlab {

RayFire rayFireIn(const QString& code)
{
    static const QRegularExpression casts =
        codePattern(R"(\b(?:Physics(?:2D)? \. (?:Ray|Line)cast\w*|intersect_?ray|is_?colliding) \()");
    static const QRegularExpression harms =
        codePattern(R"(\. (?:(?:(?!get)\w*damage|hit|hurt|die) \(|(?:health|hp) - =).*)");
    static const QRegularExpression calls = codePattern(R"(\b(\w+) \()");
    static const QRegularExpression scalesByTime = codePattern(R"(\bDELTA)");
    static const QRegularExpression runsEachTick =
        codePattern("^(?:_(?:physics_?)?process|(?:fixed)?update)$");
    static const QRegularExpression waits =
        codePattern(R"(timer|cooldown|wait|Time \. time\b|just_?pressed|Down \()");
    if (!code.contains(casts))
        return RayFire::Never;
    const std::vector<ScriptFunction> functions = functionsIn(code);
    QSet<QString> casting; // the names of the functions that cast, and of those that they call
    for (const ScriptFunction& function : functions)
        if (function.code.contains(casts))
            for (const QRegularExpressionMatch& call : calls.globalMatch(function.code))
                casting += call.captured(1).toCaseFolded();
    for (const auto& [name, body] : functions) {
        const QRegularExpressionMatch harm = harms.match(body);
        if (!harm.hasMatch() || !casting.contains(name.toCaseFolded()))
            continue;
        if (harm.captured().contains(scalesByTime))
            return RayFire::Steadily;
        return name.contains(runsEachTick) && !code.contains(waits) ? RayFire::EachTick : RayFire::InPulses;
    }
    return RayFire::Never;
}

} // namespace driftlab
