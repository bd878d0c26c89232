#pragma once

#include "waves/wave_model.h"

#include <QTableView>

namespace driftlab {

/// The wave table, with a spreadsheet's keys. Its actions() are also its context menu.
class WaveTable : public QTableView {
    Q_OBJECT

public:
    explicit WaveTable(WaveModel& waves);

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    std::function<bool(const QString&)> questionFor(Direction direction);
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& command);
    void copy() const;

    WaveModel* m_waves;
};

} // namespace driftlab
