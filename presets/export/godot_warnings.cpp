#include "export/godot_warnings.h"

#include "formats/text/text_file.h"
#include "links/godot/godot_project.h"

#include <QDir>
#include <QRegularExpression>

namespace driftlab {

QString excusedFromWarnings(QString script, const QString& folder)
{
    static const QRegularExpression earlyVersion(QStringLiteral(R"(config/features=.*"4\.[0-3]")"));
    static const QRegularExpression afterHeading(QStringLiteral(R"((?m)^extends .*\n(?:#.*\n)*\K)"));
    QString existing = QDir(folder).absolutePath();
    while (!QFileInfo::exists(existing) && existing != QFileInfo(existing).path())
        existing = QFileInfo(existing).path();
    const QString project = godotProjectOf(existing + QStringLiteral("/project.godot"));
    if (!project.isEmpty() &&
        earlyVersion.match(QString::fromUtf8(readBytes(project + QStringLiteral("/project.godot"))))
            .hasMatch())
        return script;
    const QRegularExpressionMatch place = afterHeading.match(script);
    if (!place.hasMatch())
        return script;
    return script.insert(place.capturedEnd(), QStringLiteral(R"(
@warning_ignore_start("untyped_declaration", "inferred_declaration", "return_value_discarded", "unsafe_cast")
@warning_ignore_start("unsafe_property_access", "unsafe_method_access", "unsafe_call_argument")
)"));
}

} // namespace driftlab
