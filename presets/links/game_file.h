#pragma once

#include "formats/text/text_file.h"
#include "links/readers/game_field.h"

#include <unordered_map>

namespace driftlab {

enum class GameFileKind : std::uint8_t { Unity, Godot, Sheet, GdScript, CSharp, Lua, Jsonc };

/// Such as "*.prefab".
QStringList gameFilePatterns();

/// Thrown where a link finds no number, or several.
class MissingField : public Refusal {
public:
    using Refusal::Refusal;
};

/// One of the game's own files, of whichever kind its suffix says. Everything here throws Refusals that name
/// it.
class GameFile {
public:
    explicit GameFile(const QString& path);

    const QString& path() const { return m_path; }
    GameFileKind kind() const { return m_kind; }
    bool isSheet() const { return m_kind == GameFileKind::Sheet; }

    /// As it was read.
    const QByteArray& bytes() const { return m_bytes; }

    /// Its names are in UTF-8. `address` is that of a field that is being looked for, if any. May throw
    /// AmbiguousSheet.
    const GameReading& read(const SheetLayout& layout = {}, std::string_view address = {})
    {
        return indexed(layout, address).reading;
    }

    /// The one field that the link names. May throw MissingField.
    const GameField& fieldOf(const Link& link);

    /// Whether saving `written` again, as its engine does, could give `found`.
    bool couldResave(double written, double found) const;

    /// The file's bytes with new characters for some fields, and every other byte as it was.
    std::string bytesWith(std::vector<std::pair<GameField, std::string>> replacements) const;

private:
    struct Indexed {
        GameReading reading;
        std::unordered_multimap<std::string_view, const GameField*> byAddress; ///< filled when first needed
    };

    Indexed& indexed(const SheetLayout& layout, std::string_view address);
    GameReading readAfresh(const SheetLayout& layout, std::string_view address) const;
    QString whyMissing(const Link& link, const GameReading& reading) const;

    QString m_path;
    GameFileKind m_kind = GameFileKind::Sheet;
    QByteArray m_bytes;
    EncodedText
        m_content; ///< with no byte-order mark, the very bytes, since numbers are ASCII in any encoding
    std::map<std::pair<SheetLayout, std::string>, Indexed> m_readings; ///< by layout and key column
};

} // namespace driftlab
