#include "formats/text/named_encoding.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <QMap>
#include <qt_windows.h>
#endif

namespace driftlab {

#ifdef Q_OS_WIN // where Qt is built without ICU, and so knows only Unicode and Latin-1

std::optional<QString> decodedAs(const std::string& encoding, QByteArrayView bytes)
{
    static const QMap<QString, UINT> codePages{{"utf8", CP_UTF8}, {"iso88591", 28591}, {"latin1", 28591},
                                               {"shiftjis", 932}, {"sjis", 932},       {"gbk", 936},
                                               {"euckr", 949},    {"big5", 950}};
    const QString name = QString::fromStdString(encoding).toLower().remove(u'-').remove(u'_');
    const UINT page = codePages.value(name, QString(name).remove("windows").remove("cp").toUInt());
    if (page == 0 || IsValidCodePage(page) == FALSE)
        return std::nullopt;
    const auto size = static_cast<int>(bytes.size());
    std::wstring text(size, L'\0'); // no encoding has more characters than bytes
    text.resize(MultiByteToWideChar(page, 0, bytes.data(), size, text.data(), size));
    return QString::fromStdWString(text);
}

#else

std::optional<QString> decodedAs(const std::string& encoding, QByteArrayView bytes)
{
    QStringDecoder decoder(encoding.c_str(), QStringDecoder::Flag::Stateless);
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
}

#endif

} // namespace driftlab
