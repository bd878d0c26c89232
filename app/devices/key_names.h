#pragma once

#include "model/trigger.h"

#include <QString>

namespace driftlab {

/// The letters of the layout in use, at the places of these on a US keyboard. All else in the text stays.
QString inPresentLayout(QString usLetters);

/// Such as "Space", in the language of the window.
QString keyNameOf(const Control& control);

/// Call it when the layout has changed.
void forgetLayout();

} // namespace driftlab
