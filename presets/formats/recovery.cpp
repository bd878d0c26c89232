#include "formats/recovery.h"

#include "formats/text/text_file.h"
#include "library/library.h"

#include <QUuid>

namespace driftlab {

namespace {

constexpr QLatin1String setAsideSuffix("damaged");

/// Empty if it is missing or damaged.
QString readNote(const QString& path)
{
    try {
        return QString::fromStdString(readText(path));
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

RecoveryFolder::RecoveryFolder(const QString& root)
    : RecoveryFolder(QDir(QDir(root).filePath(QUuid::createUuid().toString(QUuid::Id128))))
{
}

// The lock lies beside the folder, so that it can be taken before the folder exists.
RecoveryFolder::RecoveryFolder(const QDir& folder)
    : m_folder(folder), m_lock(std::make_unique<QLockFile>(folder.path() + QStringLiteral(".lock")))
{
    m_lock->setStaleLockTime(0); // only its owner's death makes it stale, not its age
}

std::vector<RecoveryFolder> RecoveryFolder::claimAbandoned(const QString& root)
{
    std::vector<RecoveryFolder> abandoned;
    for (const QFileInfo& entry : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
        if (RecoveryFolder folder(QDir(entry.filePath()));
            entry.suffix() != setAsideSuffix && folder.m_lock->tryLock())
            abandoned.push_back(std::move(folder));
    return abandoned;
}

void RecoveryFolder::keep(const UnsavedWork& work)
{
    if (!m_lock->isLocked()) { // if any of this fails, the write below says why
        QDir().mkpath(QFileInfo(m_folder.path()).path());
        m_lock->tryLock();
    }
    QDir().mkpath(m_folder.path());
    const FileKind kind = kindOf(work.contents);
    writeAtomically(originPath(kind), work.origin.toStdString());
    std::visit([&](const auto& file) { saveFile(copyPath(kind), file); }, work.contents);
    // After the copy, so that a kill between the two can only cause a needless warning.
    writeAtomically(digestPath(kind), work.baseDigest.toStdString());
    if (work.pinned)
        saveFile(pinPath(), Preset{.parameters = *work.pinned});
    else if (kind == FileKind::Preset)
        m_folder.remove(pinPath());
}

RecoveredWork RecoveryFolder::read() const
{
    RecoveredWork found;
    const auto load = [&found](const QString& path, FileKind kind) -> std::optional<FileContents> {
        try {
            if (QFile::exists(path))
                return loadFile(path, kind);
        } catch (const Refusal& refusal) {
            found.problems += refusal.message();
        }
        return std::nullopt;
    };
    const auto pinned = load(pinPath(), FileKind::Preset);
    if (auto preset = load(copyPath(FileKind::Preset), FileKind::Preset)) {
        found.readable.push_back(workFrom(std::move(*preset)));
        if (pinned)
            found.readable.back().pinned = std::get<Preset>(*pinned).parameters;
    } else if (pinned) { // it has no goals or links, so it must not be saved over the origin
        found.readable.push_back({shippedFiles(FileKind::Preset).constFirst(), *pinned});
    }
    if (auto scenario = load(copyPath(FileKind::Scenario), FileKind::Scenario))
        found.readable.push_back(workFrom(std::move(*scenario)));
    return found;
}

UnsavedWork RecoveryFolder::workFrom(FileContents contents) const
{
    const FileKind kind = kindOf(contents);
    QString origin = readNote(originPath(kind));
    if (origin.isEmpty()) // a shipped file stands in, so that a save asks where to go
        origin = shippedFiles(kind).constFirst();
    QByteArray digest = readNote(digestPath(kind)).toLatin1();
    // The first release kept no digest, so the files' times have to do.
    if (digest.isEmpty() && QFileInfo(origin).lastModified() <= QFileInfo(copyPath(kind)).lastModified())
        digest = fileDigest(origin);
    return {origin, std::move(contents), digest};
}

void RecoveryFolder::forget(FileKind kind)
{
    m_folder.remove(copyPath(kind));
    if (kind == FileKind::Preset)
        m_folder.remove(pinPath());
}

void RecoveryFolder::discard()
{
    m_folder.removeRecursively();
    m_lock->unlock();
}

QString RecoveryFolder::setAside()
{
    const QString path = m_folder.path() + u'.' + setAsideSuffix;
    const bool isMoved = QDir().rename(m_folder.path(), path);
    m_lock->unlock();
    return isMoved ? path : QString();
}

QString RecoveryFolder::copyPath(FileKind kind) const
{
    return m_folder.absoluteFilePath(kind == FileKind::Preset ? QStringLiteral("preset.json")
                                                              : QStringLiteral("scenario.json"));
}

QString RecoveryFolder::originPath(FileKind kind) const
{
    return copyPath(kind) + QStringLiteral(".origin");
}

QString RecoveryFolder::digestPath(FileKind kind) const
{
    return copyPath(kind) + QStringLiteral(".sha256");
}

QString RecoveryFolder::pinPath() const
{
    return m_folder.absoluteFilePath(QStringLiteral("pinned.json"));
}

} // namespace driftlab
