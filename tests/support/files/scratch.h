#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace driftlab::testing {

/// A folder for one test's files.
class Scratch : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    QByteArray read(const QString& name) const
    {
        QFile file(filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

/// A whole file, given its members after the header.
inline QByteArray fileText(const QByteArray& kind, const QByteArray& members)
{
    return R"({"format": "driftlab-)" + kind + R"(", "version": 1)" + (members.isEmpty() ? "" : ",\n") +
           members + "}";
}

inline QByteArray presetText(const QByteArray& members = {})
{
    return fileText("preset", members);
}

inline QByteArray scenarioText(const QByteArray& members = {})
{
    return fileText("scenario", members);
}

} // namespace driftlab::testing
