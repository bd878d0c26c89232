#pragma once

#include "text/display_text.h"

#include <QComboBox>

namespace driftlab {

/// A drop-down of ships, weapons or mounts by their names. It scrolls, and typing jumps to a name.
class NameBox : public QComboBox {
    Q_OBJECT

public:
    NameBox(const char* name, const QString& accessibleName, QWidget* parent = nullptr);

    /// With a `current` of -1 it shows its placeholder text. Emits no activated().
    void showNames(const QStringList& names, int current);

    /// Leaves these rows out of its list, but for the current one. Their places count from `first`.
    void leaveOut(std::span<const std::uint32_t> places, int first = 0);

    void showPopup() override;

protected:
    /// Paints the button and its arrow. Returns the room that is left for text.
    QRect paintButton(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList m_names;
    std::vector<int> m_leftOut; ///< rows
};

} // namespace driftlab
