#include "style/theme.h"

#include "style/keyboard_focus.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>

#include <algorithm>
#include <array>

namespace driftlab::theme {
namespace {

constexpr const char* styleSheet = R"(
QMenuBar::item { color: %2; padding: 2px 9px; }
QMenuBar::item:selected { color: palette(text); background: palette(button); }
QToolBar { border: none; border-bottom: 1px solid %1; padding: 1px 3px 5px; spacing: 6px; }
QToolBar::separator { width: 6px; }
QToolBar QToolButton, QToolButton[framed="true"], QPushButton, QComboBox { background: palette(button); border: 1px solid palette(button); border-radius: 5px; padding: 3px 7px; }
QPushButton { padding: 4px 14px; }
QPushButton:default { border-color: palette(highlight); }
QComboBox { padding: 2px 7px; combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 18px; }
QComboBox::down-arrow, QToolButton::menu-indicator { image: url(:/icons/down.svg); width: 12px; height: 12px; }
QComboBox QAbstractItemView { background: palette(window); border: 1px solid %2; selection-background-color: palette(highlight); selection-color: palette(highlighted-text); }
QToolBar QToolButton[popupMode="2"], QToolButton[framed="true"][popupMode="2"] { padding-right: 20px; }
QToolButton::menu-indicator { subcontrol-position: center right; right: 6px; }
QToolButton[framed="true"] { padding: 2px 5px; }
QToolBar QToolButton:hover, QToolButton[framed="true"]:hover, QPushButton:hover, QComboBox:hover { border-color: %2; }
QToolBar QToolButton:checked, QToolButton[framed="true"]:checked { background: #1b3444; border-color: palette(highlight); color: palette(highlight); }
QToolBar QToolButton#qt_toolbar_ext_button { padding: 0; background: %2; border-radius: 3px; }
QLineEdit, QAbstractSpinBox, QPlainTextEdit { background: palette(base); border: 1px solid palette(button); border-radius: 4px; padding: 2px 4px; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 16px; }
QAbstractSpinBox::up-arrow { image: url(:/icons/up.svg); width: 10px; height: 10px; }
QAbstractSpinBox::down-arrow { image: url(:/icons/down.svg); width: 10px; height: 10px; }
QLineEdit:focus { border-color: palette(highlight); }
QLineEdit[compact="true"] { padding: 1px 2px; }
QLineEdit[compact="true"]:!focus:!hover { background: transparent; border-color: transparent; border-bottom: 1px dotted %1; border-radius: 0; }
QLineEdit[refused="true"] { border-color: %3; }
QToolButton[fold="true"] { border: 1px solid transparent; color: %2; padding: 0 2px; }
QToolButton[link="true"] { border: 1px solid transparent; color: palette(link); padding: 0; }
QToolButton[heading="true"] { color: palette(text); font-weight: bold; padding: 1px 0; }
QLabel[faint="true"], QStatusBar, QStatusBar QLabel { color: %2; }
QStatusBar QLabel[warning="true"] { color: %4; }
QStatusBar::item { border: none; }
QSplitter::handle { background: %1; }
QFrame[card="true"] { background: palette(base); border: 1px solid palette(highlight); border-radius: 5px; margin: 3px 0; }
QFrame[tile="true"] { background: palette(button); border-radius: 5px; }
QLabel[headline="true"] { font-size: 20px; font-weight: bold; }
QLabel[heading="true"] { font-weight: bold; }
QTableView { background: palette(window); selection-background-color: rgba(76, 197, 240, 70); selection-color: palette(text); }
QTabWidget QTableView { padding: 0 6px; }
driftlab--RosterTable QHeaderView::section { padding: 3px 7px; }
QHeaderView, QTableCornerButton::section { background: palette(window); border: none; }
QHeaderView::section { background: palette(window); color: %2; border: none; padding: 3px 4px; }
QTabWidget::pane { border: none; border-top: 1px solid %1; }
QTabBar::tab { color: %2; padding: 6px 7px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: palette(text); border-color: palette(highlight); }
QProgressBar { background: palette(base); border: 1px solid %1; border-radius: 4px; color: palette(text); text-align: center; }
QProgressBar::chunk { background: #256a88; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QListView::item { padding: 2px; }
QListView::item:selected { background: palette(highlight); color: palette(highlighted-text); }
QCheckBox::indicator, QAbstractItemView::indicator, QMenu::indicator { width: 11px; height: 11px; margin: 1px; border: 1px solid %2; border-radius: 3px; }
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked, QMenu::indicator:checked { image: url(:/icons/check.svg); background: palette(highlight); border-color: palette(highlight); }
QMenu::icon:checked { background: palette(highlight); border-radius: 3px; }
QMenu::indicator:exclusive { border-radius: 6px; }
QMenu { background: palette(window); border: 1px solid %2; padding: 3px; }
QMenu::item { padding: 3px 20px 3px 8px; }
QMenu::item:selected { background: palette(highlight); color: palette(highlighted-text); }
QMenu::item:disabled { color: %2; }
QMenu::separator { height: 1px; margin: 3px 0; background: %1; }
QScrollBar:vertical { background: transparent; width: 8px; }
QScrollBar::handle:vertical { background: %1; border-radius: 4px; min-height: 30px; }
QScrollBar:horizontal { background: transparent; height: 8px; }
QScrollBar::handle:horizontal { background: %1; border-radius: 4px; min-width: 30px; }
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal { width: 0; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { height: 0; background: none; }
QToolTip { background: palette(button); color: palette(text); border: 1px solid %1; padding: 4px; }
)";

} // namespace

QColor team(unsigned number)
{
    constexpr std::array others{target, QColor(0xe8, 0xd4, 0x4d), QColor(0xf0, 0x7a, 0xd8),
                                QColor(0x9b, 0xd6, 0x4c), QColor(0xd9, 0x9a, 0x6c)};
    return number == 0 ? ship : others[(number - 1) % others.size()];
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto channel = [share](int a, int b) { return a + static_cast<int>((b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QIcon icon(const char* name)
{
    return QIcon(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
}

void apply(QApplication& application)
{
    QApplication::setStyle(QStringLiteral("Fusion"));
    // Left to find a font for Japanese by itself, Qt may take the bold one of a family.
    QFont font({QStringLiteral("Inter"), QFontDatabase::systemFont(QFontDatabase::GeneralFont).family(),
                QStringLiteral("Noto Sans CJK JP")});
    font.setPointSizeF(QApplication::font().pointSizeF());
    QApplication::setFont(font);
    QCoreApplication::setAttribute(Qt::AA_DontShowIconsInMenus); // they would take the place of the ticks
    QPalette palette(control, panel);
    palette.setColor(QPalette::Base, space);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, ship);
    palette.setColor(QPalette::HighlightedText, space);
    palette.setColor(QPalette::Link, ship);
    palette.setColor(QPalette::PlaceholderText, faint);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint.darker(140));
    }
    QApplication::setPalette(palette);
    application.setStyleSheet(
        QString::fromLatin1(styleSheet).arg(outline.name(), faint.name(), target.name(), impact.name()));
    ringKeyboardFocus(application);
}

} // namespace driftlab::theme
