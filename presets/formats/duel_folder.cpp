#include "formats/duel_folder.h"

#include "formats/text/text_file.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace driftlab {
namespace {

constexpr qint64 largestDuelFile = 16'000'000; ///< bytes; more than any command flies

/// The release and the fingerprint count, so that a file under another name does not pass either.
QByteArray checksumOf(std::uint64_t fingerprint, const QByteArray& outcomes)
{
    return QCryptographicHash::hash(DRIFTLAB_VERSION " " + QByteArray::number(quint64{fingerprint}) +
                                        outcomes,
                                    QCryptographicHash::Sha256);
}

} // namespace

DuelFolder::DuelFolder(const QString& path) : m_folder(path)
{
    if (path.isEmpty() || !QDir().mkpath(path))
        throw Refusal(QCoreApplication::translate("DuelFolder", "this folder cannot be made."))
            .about(QDir::toNativeSeparators(path));
}

DuelOutcomes DuelFolder::load(std::uint64_t fingerprint) const
{
    QFile file(pathOf(fingerprint));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray checksum = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha256));
    const QByteArray bytes = file.read(std::min(file.size(), largestDuelFile));
    if (checksum != checksumOf(fingerprint, bytes))
        return {};

    DuelOutcomes outcomes;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        DuelOutcome& outcome = outcomes.emplace_back();
        stream >> outcome.result >> outcome.ticks;
    }
    return outcomes;
}

void DuelFolder::save(std::uint64_t fingerprint, const DuelOutcomes& outcomes) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const DuelOutcome& outcome : outcomes)
        stream << outcome.result << outcome.ticks;
    writeAtomically(pathOf(fingerprint), (checksumOf(fingerprint, bytes) + bytes).toStdString());
}

QString DuelFolder::pathOf(std::uint64_t fingerprint) const
{
    return QDir(m_folder).filePath(QStringLiteral("%1.duels").arg(quint64{fingerprint}, 16, 16, QChar(u'0')));
}

} // namespace driftlab
