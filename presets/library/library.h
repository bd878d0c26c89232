#pragma once

#include "formats/files.h"

#include <QStringList>

// The presets and scenarios that are compiled into the program. Their paths open like any file's.
namespace driftlab {

/// In menu order. The first is what a first launch opens.
QStringList shippedFiles(FileKind kind);

// What a new preset and a new scenario start as. They are in no menu.
QString blankPreset();
QString blankScenario();

/// The catalogue of ready-made abilities, parts, statuses and weapons, as equipmentIn() reads it.
const Parameters& readyMade();

bool isShipped(const QString& path);

} // namespace driftlab
