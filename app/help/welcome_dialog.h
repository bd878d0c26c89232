#pragma once

#include <QDialog>

namespace driftlab {

/// The three ways in, for a first launch. The example is already flying behind it.
class WelcomeDialog : public QDialog {
    Q_OBJECT

public:
    explicit WelcomeDialog(QWidget* parent);

signals:
    void newGameChosen();
    void folderChosen();
};

} // namespace driftlab
