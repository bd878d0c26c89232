#pragma once

#include "formats/refusal.h"

#include <QCoreApplication>
#include <QSaveFile>
#include <QStringConverter>

#include <map>
#include <string>
#include <string_view>

namespace driftlab {

inline constexpr qint64 greatestFileSize = qint64{64} * 1024 * 1024; ///< bytes

/// A file's text as UTF-8 with no byte-order mark, and what it takes to give the very same bytes back.
struct EncodedText {
    /// Throws a Refusal that does not name the file.
    static EncodedText fromBytes(const QByteArray& bytes);

    std::string toBytes() const;

    std::string text;
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasByteOrderMark = false;
};

// Both throw a Refusal that does not name the file.
QByteArray readBytes(const QString& path);
std::string readText(const QString& path);

/// A hash of what a file holds, in hexadecimal. Empty if it cannot be read.
QByteArray fileDigest(const QString& path);
/// Whether the file can be read, and no longer has this digest.
bool hasChangedSince(const QString& path, const QByteArray& digest);

/// Replaces a file all at once on commit(), or else not at all. Throws Refusals that name the file.
class AtomicFile {
    Q_DECLARE_TR_FUNCTIONS(AtomicFile)

public:
    explicit AtomicFile(const QString& path);

    void write(std::string_view bytes);
    void flush();
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
};

void writeAtomically(const QString& path, std::string_view bytes);

/// Bytes by path. No file is replaced until all the new ones have been written, and if one then cannot be,
/// those before it are put back. So it is too if a file no longer holds what is `expected` of it.
void writeAllAtomically(const std::map<QString, std::string>& files,
                        const std::map<QString, QByteArray>& expected = {});

} // namespace driftlab
