#include "style/controls.h"

#include <QHBoxLayout>
#include <QTextDocument>

namespace driftlab {

QToolButton* textButton(const char* name, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName(QString::fromLatin1(name));
    button->setText(text);
    button->setProperty("framed", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* linkButton(const char* name, const QString& text)
{
    QToolButton* button = textButton(name, text);
    button->setProperty("framed", false);
    button->setProperty("link", true);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QToolButton* buttonFor(QAction* action)
{
    QToolButton* button = textButton("", {});
    button->setDefaultAction(action);
    button->setAccessibleName(action->toolTip()); // its text may be a mere glyph
    return button;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

void setTextColour(QWidget& widget, const QColor& colour)
{
    const QString sheet = QStringLiteral("%1 { color: %2; }")
                              .arg(QLatin1String(widget.metaObject()->className()), colour.name())
                              .replace(QStringLiteral("::"), QStringLiteral("--"));
    if (sheet != widget.styleSheet())
        widget.setStyleSheet(sheet);
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* noteLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("faint", true);
    label->setWordWrap(true);
    return label;
}

QLabel* figureLabel(const QString& text, bool faint)
{
    QLabel* label = plainLabel(text);
    label->setProperty("faint", faint);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setContentsMargins(8, 0, 0, 0);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void clearLayout(QLayout& layout)
{
    while (const QLayoutItem* item = layout.takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setParent(nullptr);
            widget->deleteLater(); // its own signal may have led here
        }
        delete item;
    }
}

} // namespace driftlab
