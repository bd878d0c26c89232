#include "roster/name_box.h"

#include "style/theme.h"

#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QStandardItemModel>
#include <QWheelEvent>

namespace driftlab {

NameBox::NameBox(const char* name, const QString& accessibleName, QWidget* parent) : QComboBox(parent)
{
    setObjectName(QString::fromLatin1(name));
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(7);
    setMaxVisibleItems(20);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setStyleSheet(QStringLiteral("QComboBox { combobox-popup: 0; }")); // or the list is as tall as the screen
}

void NameBox::showNames(const QStringList& names, int current)
{
    if (std::exchange(m_names, names) != names) {
        clear();
        addItems(names);
    }
    setCurrentIndex(current);
}

void NameBox::leaveOut(std::span<const std::uint32_t> places, int first)
{
    const auto list = [this](int row, bool isListed) {
        static_cast<QListView*>(view())->setRowHidden(row, !isListed);
        if (QStandardItem* item = static_cast<QStandardItemModel*>(model())->item(row))
            item->setEnabled(isListed); // or typing could jump to it
    };
    for (const int row : std::exchange(m_leftOut, {}))
        list(row, true);
    for (const std::uint32_t place : places)
        if (const int row = first + static_cast<int>(place); row != currentIndex())
            list(m_leftOut.emplace_back(row), false);
}

void NameBox::showPopup()
{
    constexpr int widest = 400; // px
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, widest));
    QComboBox::showPopup();
}

QRect NameBox::paintButton(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(underMouse() ? theme::faint : theme::control);
    painter.setBrush(theme::control);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    theme::icon("down").paint(&painter, QRect(width() - 18, height() / 2 - 6, 12, 12));
    return rect().adjusted(9, 0, -20, 0);
}

void NameBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect room = paintButton(painter);
    const bool isBlank = currentIndex() < 0;
    painter.setPen(isBlank ? theme::ship : theme::text);
    painter.drawText(
        room, Qt::AlignVCenter,
        fontMetrics().elidedText(isBlank ? placeholderText() : currentText(), Qt::ElideRight, room.width()));
}

/// An arrow opens the list, since each name that it passed over would restart the flight or add a mount.
void NameBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown)
        showPopup();
    else if (event->key() == Qt::Key_Space || event->text().isEmpty())
        QComboBox::keyPressEvent(event);
    else
        event->ignore();
}

void NameBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace driftlab
