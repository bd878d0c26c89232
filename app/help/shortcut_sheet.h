#pragma once

#include <QDialog>

class QMenuBar;

namespace driftlab {

/// Lists the keys that fly the ship and work the controls, and the keys for every action in the menus.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

} // namespace driftlab
