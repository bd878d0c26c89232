#include "files/recovery_controller.h"

#include "formats/text/text_file.h"
#include "library/library.h"
#include "shell/actions.h"

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>

namespace driftlab {
namespace {

constexpr std::chrono::milliseconds mostWorkAtRisk{1000};

bool hasUnsavedPreset(const Document& document)
{
    return document.isModified(FileKind::Preset) || document.hasUnsavedPin();
}

UnsavedWork unsavedWork(const Document& document, FileContents contents)
{
    const FileKind kind = kindOf(contents);
    UnsavedWork work{document.path(kind), std::move(contents), document.baseDigest(kind)};
    if (const auto& pin = document.pin(); pin && kind == FileKind::Preset && document.hasUnsavedPin())
        work.pinned = pin->parameters;
    return work;
}

QString offerText(const RecoveredWork& found)
{
    QStringList paragraphs;
    if (!found.readable.empty())
        paragraphs += RecoveryController::tr("Driftlab stopped before changes to these were saved:");
    for (const UnsavedWork& work : found.readable) {
        const auto name =
            std::visit([](const auto& file) { return QString::fromStdString(file.name); }, work.contents);
        QStringList lines{RecoveryController::tr("%1 (%2)")
                              .arg(name.simplified().left(80), QFileInfo(work.origin).fileName())
                              .trimmed()};
        if (work.pinned)
            lines += RecoveryController::tr("The values that you had swapped out come back pinned.");
        if (!isShipped(work.origin) && hasChangedSince(work.origin, work.baseDigest))
            lines += RecoveryController::tr("That file has changed since, and the recovered work lacks the "
                                            "change. Undo shows the file as it is now.");
        paragraphs += lines.join(u'\n');
    }
    if (!found.problems.isEmpty())
        paragraphs += RecoveryController::tr("Some unsaved work is damaged, and cannot be recovered:");
    return (paragraphs + found.problems).join(QStringLiteral("\n\n"));
}

/// Opens the file that the work was based on. If that cannot be read, the work stands in for it.
void reopen(Document& document, const UnsavedWork& work)
{
    const FileKind kind = kindOf(work.contents);
    try {
        document.open(work.origin, loadFile(work.origin, kind));
    } catch (const Refusal&) {
        document.open(work.origin, work.contents);
        document.noteMissing(kind);
    }
    document.setBaseDigest(kind, work.baseDigest);
}

} // namespace

RecoveryController::RecoveryController(Document& document, ThreadPool& pool, const QString& root)
    : m_document(&document), m_pool(&pool), m_root(root), m_folder(root)
{
    m_delay.setInterval(mostWorkAtRisk);
    m_delay.callOnTimeout(this, &RecoveryController::poll);
    connect(&document, &Document::statusChanged, this, &RecoveryController::noteChange);
}

RecoveryController::~RecoveryController()
{
    if (m_writing.valid())
        m_writing.wait();
}

void RecoveryController::noteChange()
{
    // At once, so that a copy never stands beside the path of a file that was opened after it.
    if (m_hasKeptPreset && !hasUnsavedPreset(*m_document)) {
        awaitCopies();
        m_folder.forget(FileKind::Preset);
        m_hasKeptPreset = false;
    }
    if (m_hasKeptScenario && !m_document->isModified(FileKind::Scenario)) {
        awaitCopies();
        m_folder.forget(FileKind::Scenario);
        m_hasKeptScenario = false;
        m_keptScenario.reset();
    }
    m_isDue = true;
    if (!m_delay.isActive())
        m_delay.start();
}

void RecoveryController::poll()
{
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    awaitCopies();
    if (std::exchange(m_isDue, false))
        startCopies();
    else
        m_delay.stop();
}

void RecoveryController::startCopies()
{
    std::vector<UnsavedWork> works;
    if (hasUnsavedPreset(*m_document)) {
        works.push_back(unsavedWork(*m_document, m_document->preset()));
        m_hasKeptPreset = true;
    }
    if (m_keptScenario != m_document->scenario() && m_document->isModified(FileKind::Scenario)) {
        works.push_back(unsavedWork(*m_document, *m_document->scenario()));
        m_keptScenario = m_document->scenario();
        m_hasKeptScenario = true;
    }
    m_writing = m_pool->start([this, works = std::move(works)] {
        for (const UnsavedWork& work : works)
            m_folder.keep(work);
    });
}

/// False if the copies that were being written have failed.
bool RecoveryController::awaitCopies()
{
    try {
        if (m_writing.valid())
            m_writing.get();
        return true;
    } catch (const Refusal& refusal) {
        m_keptScenario.reset();
        emit announced(tr("No recovery copy was kept. %1").arg(refusal.message()));
        return false;
    }
}

bool RecoveryController::offerAbandonedWork(QWidget& window)
{
    std::vector<RecoveryFolder> abandoned = RecoveryFolder::claimAbandoned(m_root);
    for (RecoveryFolder& folder : abandoned)
        if (offer(folder, window))
            return &folder != &abandoned.back();
    return false;
}

/// True if the work was recovered.
bool RecoveryController::offer(RecoveryFolder& folder, QWidget& window)
{
    const RecoveredWork found = folder.read();
    if (found.readable.empty() && found.problems.isEmpty()) {
        folder.discard();
        return false;
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Recover unsaved work"), offerText(found),
                    QMessageBox::Ok | QMessageBox::Discard | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Ok)->setText(found.readable.empty() ? tr("Set aside") : tr("Recover"));
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Ask next time"));
    const int answer = box.exec();
    if (answer == QMessageBox::Discard)
        folder.discard();
    if (answer != QMessageBox::Ok)
        return false;

    recover(found.readable);
    awaitCopies();
    startCopies();
    if (awaitCopies()) { // or else the old folder still has the only copies
        if (found.problems.isEmpty())
            folder.discard();
        else if (const QString path = folder.setAside(); !path.isEmpty())
            emit announced(tr("The damaged files are kept in %1").arg(QDir::toNativeSeparators(path)));
    }
    return !found.readable.empty();
}

void RecoveryController::recover(std::span<const UnsavedWork> works)
{
    for (const UnsavedWork& work : works) // first, because opening a file clears the history
        reopen(*m_document, work);
    for (const UnsavedWork& work : works) {
        if (work.pinned) {
            const Parameters& recovered = std::get<Preset>(work.contents).parameters;
            // The file's goals and links on ships that only A has come back with the next swap.
            Preset file = m_document->preset();
            file.parameters = recovered;
            m_document->setPin(
                Pin{tr("the recovered values"), *work.pinned, false, recovered, takeOrphans(file)});
        }
        m_document->replace(work.contents, tr("Recover unsaved work"));
    }
}

void RecoveryController::finish()
{
    m_document->disconnect(this);
    m_delay.stop();
    awaitCopies();
    m_folder.discard();
}

} // namespace driftlab
