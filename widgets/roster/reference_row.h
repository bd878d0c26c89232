#pragma once

#include "model/table/reference_table.h"

#include <QLabel>
#include <QToolButton>

namespace driftlab {

/// What a weapon names under one key, such as On hit, on a button that asks for a menu of the choices.
class ReferenceRow : public QWidget {
    Q_OBJECT

public:
    explicit ReferenceRow(const ReferenceSpec& spec, QWidget* parent = nullptr);

    /// Empty for none. It is marked if it `overrides` what a base names.
    void showName(const QString& name, bool overrides);

signals:
    /// The position is on the screen.
    void menuRequested(QPoint position);

private:
    QToolButton* m_button;
    QLabel* m_mark;
};

} // namespace driftlab
