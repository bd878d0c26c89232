#include "library/library.h"

#include <QDir>

namespace driftlab {

QStringList shippedFiles(FileKind kind)
{
    const bool presets = kind == FileKind::Preset;
    const QDir folder(presets ? QStringLiteral(":/library/presets") : QStringLiteral(":/library/scenarios"));
    const QString first = presets ? QStringLiteral("classic-drift.json") : QStringLiteral("crossing.json");
    QStringList paths;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name))
        paths.insert(name == first ? 0 : paths.size(), folder.filePath(name));
    return paths;
}

QString blankPreset()
{
    return QStringLiteral(":/library/blank/new-game.json");
}

QString blankScenario()
{
    return QStringLiteral(":/library/blank/untitled.json");
}

const Parameters& readyMade()
{
    static const Parameters catalogue = loadPreset(QStringLiteral(":/library/ready-made.json")).parameters;
    return catalogue;
}

bool isShipped(const QString& path)
{
    return path.startsWith(QStringLiteral(":/library/"));
}

} // namespace driftlab
