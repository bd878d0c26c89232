#include "help/welcome_dialog.h"

#include "style/controls.h"
#include "style/theme.h"

#include <QCommandLinkButton>
#include <QVBoxLayout>

namespace driftlab {

WelcomeDialog::WelcomeDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Welcome to Driftlab"));
    setModal(true);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(plainLabel(tr("Fly your ships, tune them, and see who beats whom.")));
    const auto offer = [&](const char* name, const char* icon, const QString& title, const QString& detail) {
        auto* button = new QCommandLinkButton(title, detail);
        button->setObjectName(QLatin1String(name));
        button->setIcon(theme::icon(icon));
        button->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 58);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
        return button;
    };
    offer("welcome_example", "play", tr("Play with the &example"),
          tr("Six ships are ready. Thrust or fire to take the controls, and drag any slider."))
        ->setDefault(true);
    connect(offer("welcome_new_game", "edit", tr("Start a &new game"),
                  tr("Begin with two plain ships, and make them your own.")),
            &QPushButton::clicked, this, &WelcomeDialog::newGameChosen);
    connect(offer("welcome_folder", "import", tr("Open my game's &folder"),
                  tr("Read the ships and weapons of a Unity or Godot project. Nothing in it is changed.")),
            &QPushButton::clicked, this, &WelcomeDialog::folderChosen);
}

} // namespace driftlab
