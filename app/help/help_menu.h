#pragma once

class QMainWindow;
class QMenu;

namespace driftlab {

/// The manual, the glossary, the sheet of shortcuts and the boxes about the program.
void fillHelpMenu(QMenu& menu, QMainWindow& window);

} // namespace driftlab
