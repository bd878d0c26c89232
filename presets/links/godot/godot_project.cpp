#include "links/godot/godot_project.h"

#include "formats/text/text_file.h"
#include "math/rounding.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace driftlab {
namespace {

constexpr int firstFormatOfGodot4 = 3;

/// `space` is "2d" or "3d".
double defaultDampIn(const QString& settings, const char* space)
{
    const QRegularExpression line(QStringLiteral(R"(^%1/default_linear_damp\s*=\s*([-+.\deE]+))").arg(space),
                                  QRegularExpression::MultilineOption);
    bool isNumber = false;
    const double damp = line.match(settings).captured(1).toDouble(&isNumber);
    return isNumber ? damp : godotsDefaultDamp;
}

} // namespace

QString godotProjectOf(const QString& path)
{
    QDir folder = QFileInfo(path).absoluteDir();
    while (!folder.exists(QStringLiteral("project.godot")))
        if (!folder.cdUp())
            return {};
    return folder.path();
}

void addDefaultDamp(GameReading& reading, const QString& path)
{
    if (reading.godotFormat < firstFormatOfGodot4 ||
        std::ranges::count(reading.fields, "linear_damp", &GameField::name) == 0)
        return;
    const QString project = godotProjectOf(path);
    const QString settings =
        project.isEmpty() ? QString()
                          : QString::fromStdString(readText(project + QStringLiteral("/project.godot")));
    const double in2d = defaultDampIn(settings, "2d");
    const double in3d = defaultDampIn(settings, "3d");

    std::set<std::string> replacing; // the addresses of modes that say "replace" and not "combine"
    for (const GameField& field : reading.fields)
        if (field.name == "linear_damp_mode" && field.value != 0)
            replacing.insert(field.address);
    for (GameField& field : reading.fields) {
        const double added = field.type.ends_with("3D") ? in3d : in2d;
        if (field.name == "linear_damp")
            field.defaultDamp = replacing.contains(field.address + "_mode") ? 0 : added;
    }
}

Link withDefaultDampOf(const GameField& field, Link link)
{
    if (!field.defaultDamp || link.parameter.spec().key != "ship.drag")
        return link;
    // Links of format 2 do not say what their offset is, but this one can only be the default damp.
    if (!link.defaultDamp && link.offset == godotsDefaultDamp)
        link.defaultDamp = godotsDefaultDamp;
    if (link.defaultDamp && link.defaultDamp != field.defaultDamp) {
        link.offset = roundToDigits(link.offset - *link.defaultDamp + *field.defaultDamp, 15);
        link.defaultDamp = field.defaultDamp;
    }
    return link;
}

} // namespace driftlab
