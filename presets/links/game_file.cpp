#include "links/game_file.h"

#include "formats/text/named_encoding.h"
#include "formats/text/wording.h"
#include "links/godot/godot_project.h"
#include "math/rounding.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace driftlab {
namespace {

struct GameFileText {
    Q_DECLARE_TR_FUNCTIONS(GameFileText)
};

/// By GameFileKind.
constexpr std::array kindSuffixes{
    "prefab asset unity", "tres tscn", "csv tsv",       "gd", "cs", "lua", "json jsonc",
    "yml yaml",           "xml",       "ini cfg godot", "txt"};

bool isAmong(const QString& suffix, const char* suffixes)
{
    return QString::fromLatin1(suffixes).split(u' ').contains(suffix);
}

/// The first lines that are neither empty nor comments.
QStringList firstLinesOf(const QString& path)
{
    constexpr qint64 enough = 4096; // bytes
    QFile file(path);
    const QByteArray bytes =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(enough) : QByteArray();
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    static const QRegularExpression filled(QStringLiteral(R"(^\s*+(?!#|//)\S)"));
    static const QRegularExpression lineEnd(QStringLiteral(R"([\r\n])"));
    const QString text = decoder(bytes);
    return text.contains(QChar::Null) ? QStringList() : text.split(lineEnd).filter(filled);
}

std::optional<GameFileKind> kindByItsStart(const QStringList& lines)
{
    static const QRegularExpression json(QStringLiteral(R"(^\s*(\[\s*)?\{\s*(["']|\w+\s*:))"));
    static const QRegularExpression heading(QStringLiteral(R"(^\w[\w-]*( +("[^"]*"|`[^`]*`|[\w.-]+))*\s*$)"));
    static const QRegularExpression indented(QStringLiteral(R"(^[ \t])"));
    if (lines.join(u' ').contains(json))
        return GameFileKind::Jsonc;
    if (lines.value(0).trimmed().startsWith(QLatin1String("<?xml")))
        return GameFileKind::Xml;
    if (lines.value(0).contains(heading) && 3 * lines.filter(indented).size() >= lines.size())
        return GameFileKind::Indented;
    return std::nullopt;
}

GameFileKind kindOfFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (isAmong(suffix, "res scn"))
        throw Refusal(GameFileText::tr("this is a binary Godot file. Save it as .tres or .tscn."));
    if (isAmong(suffix, "xls xlsx xlsm ods numbers"))
        throw Refusal(GameFileText::tr("this is a workbook. Save the sheet as CSV."));
    if (const std::optional<GameFileKind> kind = kindOfGameFile(path))
        return *kind;
    throw Refusal(GameFileText::tr("Driftlab does not read %1 files. It reads %2.")
                      .arg(inQuotes('.' + suffix.toStdString()),
                           gameFilePatterns().join(QStringLiteral(", ")).remove(u'*')));
}

/// Turns the names into UTF-8. A file that is that already has been saved again since `encoding` was chosen.
void decodeNames(GameReading& reading, const std::string& encoding, bool isUtf8)
{
    if (!encoding.empty() && !decodedAs(encoding, {}))
        throw Refusal(GameFileText::tr("%1 is not a known encoding. Try windows-1252 or Shift-JIS.")
                          .arg(inQuotes(encoding)));
    if (isUtf8)
        return;
    const auto decode = [&](std::initializer_list<std::string*> texts) {
        for (std::string* text : texts) {
            if (encoding.empty() && QByteArrayView(*text).isValidUtf8())
                continue;
            reading.needsEncoding = reading.needsEncoding || encoding.empty();
            *text = (encoding.empty() ? QString::fromStdString(*text)
                                      : decodedAs(encoding, *text).value_or(QString()))
                        .toStdString();
        }
    };
    for (GameField& field : reading.fields)
        decode({&field.name, &field.owner, &field.path, &field.type});
    for (auto& [address, angle] : reading.angles)
        decode({&angle.name, &angle.owner});
    for (GameText& text : reading.texts)
        decode({&text.name, &text.owner, &text.path, &text.text});
    for (GameRecord& record : reading.records)
        decode({&record.id, &record.name, &record.list});
    for (GameGroup& group : reading.groups)
        decode({&group.name});
}

} // namespace

std::optional<GameFileKind> kindOfGameFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"txt") // which is also how Excel saves a sheet with tabs
        return kindByItsStart(firstLinesOf(path)).value_or(GameFileKind::Sheet);
    const auto* const kind =
        std::ranges::find_if(kindSuffixes, [&](const char* each) { return isAmong(suffix, each); });
    if (kind != kindSuffixes.end())
        return static_cast<GameFileKind>(kind - kindSuffixes.begin());
    const std::optional<GameFileKind> seen = kindByItsStart(firstLinesOf(path));
    return seen == GameFileKind::Indented ? std::nullopt : seen; // most source code looks like that
}

QStringList gameFilePatterns()
{
    QStringList patterns;
    for (const char* suffixes : kindSuffixes)
        for (const QString& suffix : QString::fromLatin1(suffixes).split(u' '))
            patterns += QStringLiteral("*.") + suffix;
    return patterns;
}

bool couldResave(GameFileKind kind, double written, double found)
{
    if (written == found || kind == GameFileKind::Sheet ||
        std::max(std::abs(written), std::abs(found)) > 1e38)
        return written == found;
    // Both engines keep floats, and Godot writes only six digits of one.
    return static_cast<float>(written) == static_cast<float>(found) ||
           (kind == GameFileKind::Godot && roundToDigits(written, 6) == found);
}

void checkRowCount(std::size_t count, std::size_t most)
{
    if (count > most)
        throw Refusal(
            GameFileText::tr("there are more than %1 rows, which is the limit of an import. Put those "
                             "that you want into a file or a folder of their own.")
                .arg(most));
}

GameFile::GameFile(const QString& path, std::optional<std::size_t> mostRows)
try : m_path(path), m_kind(kindOfFile(path)), m_bytes(readBytes(path)), m_mostRows(mostRows) {
    const bool isMarked = QStringConverter::encodingForData(m_bytes).has_value();
    if (m_kind == GameFileKind::Unity && !isMarked && m_bytes.left(64).contains('\0'))
        throw Refusal(GameFileText::tr("Unity saved this as binary. In Project Settings > Editor, set Asset "
                                       "Serialization to Force Text."));
    if (!isMarked && m_bytes.contains('\0'))
        throw Refusal(GameFileText::tr(
            "it is not text. If it is UTF-16, save it with a byte-order mark, or as UTF-8."));
    m_content = isMarked ? EncodedText::fromBytes(m_bytes) : EncodedText{m_bytes.toStdString()};
    if (!isSheet() && m_content.text.find('\r') != std::string::npos &&
        m_content.text.find('\n') == std::string::npos)
        throw Refusal(GameFileText::tr("its lines end in CR alone. Save it with LF or CRLF line ends."));
} catch (const Refusal& refusal) {
    throw refusal.about(QDir::toNativeSeparators(path));
}

GameReading GameFile::readAfresh(const SheetLayout& layout, std::string_view address) const
{
    constexpr std::array<GameReading (*)(std::string_view), kindSuffixes.size()> readers{
        readUnity, readGodot, nullptr, readGdScript, readCSharp,  readLua,
        readJson,  readYaml,  readXml, readIni,      readIndented};
    if (m_kind == GameFileKind::Unity && m_unityFilter)
        return readUnityObjects(m_content.text, m_unityFilter);
    if (m_mostRows && m_kind == GameFileKind::Jsonc)
        checkRowCount(countJsonItems(m_content.text, *m_mostRows), *m_mostRows);
    if (m_mostRows && isSheet())
        checkRowCount(countCsvRows(m_content.text, layout, *m_mostRows), *m_mostRows);
    if (!isSheet())
        return readers[static_cast<std::size_t>(m_kind)](m_content.text);
    try {
        return readCsv(m_content.text, layout, address);
    } catch (const Refusal& doubt) {
        if (!m_path.endsWith(QStringLiteral(".txt"), Qt::CaseInsensitive))
            throw;
        throw AmbiguousSheet(
            GameFileText::tr(
                "this is not a kind of file that Driftlab reads, unless it is a sheet. If so, %1")
                .arg(doubt.message()));
    }
}

GameFile::Indexed& GameFile::indexed(const SheetLayout& layout, std::string_view address)
try {
    const std::size_t keyEnd = address.find('=');
    const std::string_view keyColumn = address.substr(0, keyEnd == std::string_view::npos ? 1 : keyEnd + 1);
    const std::pair question(layout, std::string(isSheet() ? keyColumn : ""));
    if (const auto known = m_readings.find(question); known != m_readings.end())
        return known->second;

    GameReading reading = readAfresh(layout, address);
    decodeNames(reading, layout.encoding, QByteArrayView(m_content.text).isValidUtf8());
    addDefaultDamp(reading, m_path);
    return m_readings[question] = {std::move(reading)};
} catch (const AmbiguousSheet& doubt) {
    throw AmbiguousSheet(doubt.about(QDir::toNativeSeparators(m_path)).message());
} catch (const Refusal& refusal) {
    throw refusal.about(QDir::toNativeSeparators(m_path));
}

/// Those at the link's very address, or else in a sheet those at its looseAddress(). Two stand for several.
std::vector<const GameField*> GameFile::fieldsAt(const Link& link, Indexed& index) const
{
    auto& [reading, byAddress, byLooseAddress] = index;
    if (byAddress.empty()) {
        for (const GameField& field : reading.fields) {
            byAddress.emplace(field.address, &field);
            if (!field.formerAddress.empty())
                byAddress.emplace(field.formerAddress, &field);
        }
        for (const auto& [address, angle] : reading.angles)
            byAddress.emplace(address, &angle);
    }
    const auto fieldsIn = [](const auto& range) {
        std::vector<const GameField*> fields;
        for (auto entry = range.first; entry != range.second && fields.size() < 2; ++entry)
            fields.push_back(entry->second);
        return fields;
    };
    if (byAddress.contains(link.field) || !isSheet())
        return fieldsIn(byAddress.equal_range(link.field));

    if (byLooseAddress.empty())
        for (const GameField& field : reading.fields)
            byLooseAddress.emplace(looseAddress(field.address, link.sheet.encoding), &field);
    return fieldsIn(byLooseAddress.equal_range(looseAddress(link.field, link.sheet.encoding)));
}

const GameField& GameFile::fieldOf(const Link& link)
{
    Indexed& index = indexed(link.sheet, link.field);
    const std::vector<const GameField*> fields = fieldsAt(link, index);
    if (fields.size() == 1)
        return *fields.front();

    const QString cause =
        fields.empty()
            ? GameFileText::tr("there is no number at \"%1\" for %2.")
            : GameFileText::tr(
                  "\"%1\", for %2, fits several numbers. Give each row or item a name or id of its own.");
    const QString message =
        cause.arg(QString::fromStdString(link.field).left(300), inQuotes(link.parameter.text())) +
        (fields.empty() ? u' ' + whyMissing(link, index.reading) : QString());
    throw MissingField(Refusal(message).about(QDir::toNativeSeparators(m_path)).message());
}

QString GameFile::whyMissing(const Link& link, const GameReading& reading) const
{
    if (m_kind == GameFileKind::Godot)
        return GameFileText::tr("Godot drops a line whose value is the default. Link to the default in the "
                                "script, or change the value in Godot.");
    if (const auto text = std::ranges::find(reading.texts, link.field, &GameText::address);
        text != reading.texts.end())
        return GameFileText::tr("It holds %1.").arg(inQuotes(text->text));
    for (const GameRecord& record : reading.records)
        if (!record.doubt.isEmpty() && link.field.starts_with(record.address))
            return record.doubt;
    return GameFileText::tr("Link that parameter again.");
}

std::string GameFile::bytesWith(std::vector<std::pair<GameField, std::string>> replacements) const
{
    std::ranges::sort(replacements, {}, [](const auto& replacement) { return replacement.first.offset; });
    EncodedText changed{{}, m_content.encoding, m_content.hasByteOrderMark};
    std::size_t copied = 0;
    for (const auto& [field, characters] : replacements) {
        changed.text.append(m_content.text, copied, field.offset - copied).append(characters);
        copied = field.offset + field.length;
    }
    changed.text.append(m_content.text, copied);
    return changed.hasByteOrderMark ? changed.toBytes() : changed.text;
}

} // namespace driftlab
