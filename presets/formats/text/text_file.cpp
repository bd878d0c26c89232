#include "formats/text/text_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <deque>
#include <tuple>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace driftlab {
namespace {

struct TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

/// QSaveFile copies the permissions of the file that it replaces, but not its group or owner.
void copyOwnership([[maybe_unused]] const QSaveFile& file)
{
#ifdef Q_OS_UNIX
    if (const QFileInfo old(file.fileName()); old.exists()) {
        // Apart, because only root may set the owner. A refusal is no reason not to save.
        std::ignore = ::fchown(file.handle(), static_cast<uid_t>(-1), old.groupId());
        std::ignore = ::fchown(file.handle(), old.ownerId(), static_cast<gid_t>(-1));
    }
#endif
}

/// What each held, or nothing if it was not there.
using FormerFiles = std::map<QString, std::optional<QByteArray>>;

void putBack(const FormerFiles& files)
{
    QStringList stuck;
    for (const auto& [path, bytes] : files) {
        try {
            if (bytes)
                writeAtomically(path, bytes->toStdString());
            else
                QFile::remove(path);
        } catch (const Refusal&) {
            stuck += QDir::toNativeSeparators(path);
        }
    }
    if (!stuck.isEmpty())
        throw Refusal(
            TextFile::tr("Not every file could be replaced. These were, and could not be put back: %1.")
                .arg(stuck.join(QStringLiteral(", "))));
}

} // namespace

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(TextFile::tr("it cannot be opened: %1.").arg(file.errorString()));
    // Qt reserves all that is asked for, and a pipe does not say its size.
    QByteArray bytes =
        file.read((file.isSequential() ? greatestFileSize : std::min(file.size(), greatestFileSize)) + 1);
    if (file.error() != QFile::NoError)
        throw Refusal(TextFile::tr("it cannot be read: %1.").arg(file.errorString()));
    if (bytes.size() > greatestFileSize)
        throw Refusal(TextFile::tr("it is larger than the limit of 64 MiB."));

    return bytes;
}

EncodedText EncodedText::fromBytes(const QByteArray& bytes)
{
    const auto marked = QStringDecoder::encodingForData(bytes);
    const QStringConverter::Encoding encoding = marked.value_or(QStringDecoder::Utf8);
    QStringDecoder decode(encoding, QStringDecoder::Flag::Stateless);
    const QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Refusal(TextFile::tr("it is not UTF-8 text. Save it with the encoding UTF-8."));
    return {text.toStdString(), encoding, marked.has_value()};
}

std::string EncodedText::toBytes() const
{
    QStringEncoder encode(encoding,
                          hasByteOrderMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    return QByteArray(encode(QString::fromStdString(text))).toStdString();
}

std::string readText(const QString& path)
{
    return EncodedText::fromBytes(readBytes(path)).text;
}

QByteArray fileDigest(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

bool hasChangedSince(const QString& path, const QByteArray& digest)
{
    const QByteArray present = fileDigest(path);
    return !present.isEmpty() && present != digest;
}

AtomicFile::AtomicFile(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
    copyOwnership(m_file);
}

void AtomicFile::write(std::string_view bytes)
{
    if (const QByteArrayView view(bytes); m_file.write(view.data(), view.size()) != view.size())
        fail();
}

void AtomicFile::flush()
{
    if (!m_file.flush())
        fail();
}

void AtomicFile::commit()
{
    flush(); // so that a disk which fills on the last buffer is noticed before the old file goes
    if (!m_file.commit())
        fail();
}

void AtomicFile::fail() const
{
    throw Refusal(tr("it could not be saved: %1. Nothing on disk has changed.").arg(m_file.errorString()))
        .about(QDir::toNativeSeparators(m_file.fileName()));
}

void writeAtomically(const QString& path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void writeAllAtomically(const std::map<QString, std::string>& files,
                        const std::map<QString, QByteArray>& expected)
{
    std::deque<AtomicFile> written;
    for (const auto& [path, bytes] : files) {
        written.emplace_back(path).write(bytes);
        written.back().flush();
    }

    FormerFiles replaced;
    for (const auto& [path, bytes] : files) {
        try {
            const std::optional<QByteArray> former =
                QFile::exists(path) ? std::optional(readBytes(path)) : std::nullopt;
            if (expected.contains(path) && former != expected.at(path))
                throw Refusal(TextFile::tr("it was changed while it was being written. Try again."))
                    .about(QDir::toNativeSeparators(path));
            written[replaced.size()].commit();
            replaced.emplace(path, former);
        } catch (const Refusal&) {
            putBack(replaced);
            throw;
        }
    }
}

} // namespace driftlab
