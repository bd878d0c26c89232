#include "formats/duel_folder.h"

#include "formats/text/text_file.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace driftlab {
namespace {

constexpr qint64 largestDuelFile = 32'000'000; ///< bytes; more than any command flies

} // namespace

DuelFolder::DuelFolder(const QString& path, QByteArray build) : m_folder(path), m_build(std::move(build))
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
        stream >> outcome.result >> outcome.ticks >> outcome.cause >> outcome.lead;
    }
    return outcomes;
}

void DuelFolder::save(std::uint64_t fingerprint, const DuelOutcomes& outcomes) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const DuelOutcome& outcome : outcomes)
        stream << outcome.result << outcome.ticks << outcome.cause << outcome.lead;
    writeAtomically(pathOf(fingerprint), (checksumOf(fingerprint, bytes) + bytes).toStdString());
}

/// The build and the fingerprint count, so that another build's file, or one under another name, does not
/// pass.
QByteArray DuelFolder::checksumOf(std::uint64_t fingerprint, const QByteArray& outcomes) const
{
    return QCryptographicHash::hash(m_build + ' ' + QByteArray::number(quint64{fingerprint}) + outcomes,
                                    QCryptographicHash::Sha256);
}

QString DuelFolder::pathOf(std::uint64_t fingerprint) const
{
    return QDir(m_folder).filePath(QStringLiteral("%1.duels").arg(quint64{fingerprint}, 16, 16, QChar(u'0')));
}

} // namespace driftlab
