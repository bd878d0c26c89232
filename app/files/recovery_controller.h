#pragma once

#include "document/document.h"
#include "formats/recovery.h"
#include "jobs/thread_pool.h"

#include <QTimer>

class QWidget;

namespace driftlab {

/// Keeps a copy of unsaved work on disk, and offers back what a killed window left there.
class RecoveryController : public QObject {
    Q_OBJECT

public:
    /// The copies are written on the pool, since those of a large roster take a noticeable time.
    RecoveryController(Document& document, ThreadPool& pool, const QString& root);
    ~RecoveryController() override;

    /// Asks about each abandoned window's work, until some is recovered. True if more then waits, which
    /// needs a window of its own.
    bool offerAbandonedWork(QWidget& window);

    /// Deletes the copies. Call it once the window has closed normally, having asked about unsaved work.
    void finish();

signals:
    void announced(const QString& message);

private:
    void noteChange();
    void poll();
    void startCopies();
    bool awaitCopies();
    void recover(std::span<const UnsavedWork> works);
    bool offer(RecoveryFolder& folder, QWidget& window);

    Document* m_document;
    ThreadPool* m_pool;
    QString m_root;
    RecoveryFolder m_folder;
    std::future<void> m_writing; ///< has the folder to itself until it is awaited
    QTimer m_delay;
    bool m_isDue = false;
    bool m_hasKeptPreset = false;
    bool m_hasKeptScenario = false;
    std::shared_ptr<const Scenario> m_keptScenario; ///< as last written; a large one is slow to write
};

} // namespace driftlab
