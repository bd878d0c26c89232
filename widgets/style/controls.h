#pragma once

#include <QLabel>
#include <QToolButton>

class QHBoxLayout;
class QLayout;

// Small controls in the window's look.
namespace driftlab {

/// A click on it leaves the keyboard with the ship.
QToolButton* buttonFor(QAction* action);
QToolButton* textButton(const char* name, const QString& text);
/// Coloured text with no frame, for what should not draw the eye.
QToolButton* linkButton(const char* name, const QString& text);

/// Side by side. A null is a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);

/// Of the widget itself, and not of its tooltip.
void setTextColour(QWidget& widget, const QColor& colour);

/// Its text is never taken for markup.
QLabel* plainLabel(const QString& text = {});

/// A faint, wrapped remark.
QLabel* noteLabel(const QString& text = {});

/// For a column of figures.
QLabel* figureLabel(const QString& text = {}, bool faint = false);

/// A tooltip that wraps, and shows `text` as it is.
QString plainToolTip(const QString& text);

/// Deletes the layout's widgets.
void clearLayout(QLayout& layout);

} // namespace driftlab
