#pragma once

#include "style/theme.h"

#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace driftlab {

/// A bar that cannot be moved or hidden.
inline QToolBar& addTools(QMainWindow& window, const QString& title)
{
    QToolBar& bar = *window.addToolBar(title);
    bar.setMovable(false);
    bar.setIconSize({16, 16});
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.toggleViewAction()->setVisible(false);
    return bar;
}

inline QToolButton* addMenuButton(QToolBar& bar, QMenu* menu, const char* icon = nullptr)
{
    auto* button = new QToolButton;
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    if (icon != nullptr) {
        button->setIcon(theme::icon(icon));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    bar.addWidget(button);
    return button;
}

inline void addStretch(QToolBar& bar)
{
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(stretch);
}

} // namespace driftlab
