#pragma once

#include "formats/text/text_file.h"
#include "links/readers/game_field.h"

#include <unordered_map>

namespace driftlab {

enum class GameFileKind : std::uint8_t {
    Unity,
    Godot,
    Sheet,
    GdScript,
    CSharp,
    Lua,
    Jsonc,
    Yaml,
    Xml,
    Ini,
    Indented
};

/// By its suffix, or where that does not settle it by how it starts. Nothing if Driftlab does not read it.
std::optional<GameFileKind> kindOfGameFile(const QString& path);

/// Such as "*.prefab".
QStringList gameFilePatterns();

/// Whether saving `written` again, as the engine of such files does, could give `found`.
bool couldResave(GameFileKind kind, double written, double found);

/// Refuses an import of more than `most` rows, items or files.
void checkRowCount(std::size_t count, std::size_t most);

/// Thrown where a link finds no number, or several.
class MissingField : public Refusal {
public:
    using Refusal::Refusal;
};

/// One of the game's own files, of any kind. Everything here throws Refusals that name
/// it.
class GameFile {
public:
    /// Reading refuses a sheet or a JSON list of over `mostRows` before it has made anything of them.
    explicit GameFile(const QString& path, std::optional<std::size_t> mostRows = {});

    const QString& path() const { return m_path; }
    GameFileKind kind() const { return m_kind; }
    bool isSheet() const { return m_kind == GameFileKind::Sheet; }

    /// As it was read.
    const QByteArray& bytes() const { return m_bytes; }

    std::string_view text() const { return m_content.text; }

    /// Makes the first reading of a Unity file pass over some of its objects, which saves most of the time.
    void setUnityFilter(UnityFilter isWanted) { m_unityFilter = std::move(isWanted); }

    /// Its names are in UTF-8. `address` is that of a field that is being looked for, if any. May throw
    /// AmbiguousSheet.
    const GameReading& read(const SheetLayout& layout = {}, std::string_view address = {})
    {
        return indexed(layout, address).reading;
    }

    /// The one field that the link names. May throw MissingField.
    const GameField& fieldOf(const Link& link);

    /// The file's bytes with new characters for some fields, and every other byte as it was.
    std::string bytesWith(std::vector<std::pair<GameField, std::string>> replacements) const;

private:
    struct Indexed {
        GameReading reading;
        std::unordered_multimap<std::string_view, const GameField*> byAddress; ///< filled when first needed
        std::unordered_multimap<QString, const GameField*> byLooseAddress;     ///< likewise, of a sheet
    };

    Indexed& indexed(const SheetLayout& layout, std::string_view address);
    GameReading readAfresh(const SheetLayout& layout, std::string_view address) const;
    std::vector<const GameField*> fieldsAt(const Link& link, Indexed& index) const;
    QString whyMissing(const Link& link, const GameReading& reading) const;

    QString m_path;
    GameFileKind m_kind = GameFileKind::Sheet;
    QByteArray m_bytes;
    std::optional<std::size_t> m_mostRows;
    UnityFilter m_unityFilter;
    /// A file with no byte-order mark is not decoded, since its numbers are ASCII in any encoding.
    EncodedText m_content;
    std::map<std::pair<SheetLayout, std::string>, Indexed> m_readings; ///< by layout and key column
};

} // namespace driftlab
