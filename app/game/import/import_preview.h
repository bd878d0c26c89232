#pragma once

#include "import/importer.h"

#include <QTableWidget>

namespace driftlab {

/// The rows of an import, each with a tick, and with the outcomes that its real values give.
class ImportPreview : public QTableWidget {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent = nullptr);

    void showRows(const ImportSource& source, bool areWeapons, const std::vector<bool>& ticks);
    void showOutcomes(const Imported& imported);

    /// By row.
    std::vector<bool> ticks() const;

signals:
    void ticksChanged();

private:
    bool m_areWeapons = false;
};

} // namespace driftlab
