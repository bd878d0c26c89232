#pragma once

#include "formats/refusal.h"
#include "links/readers/number_literal.h"
#include "model/preset.h"

#include <QStringList>

#include <functional>
#include <map>

// What is in a game's own files. The readers take text in which ASCII is itself, and throw Refusals that do
// not name the file.
namespace driftlab {

/// Where a value stands in its file.
struct GamePlace {
    std::string address; ///< finds it again after unrelated edits. Values that cannot be told apart share one
    std::string name;    ///< as the file spells it
    std::string owner;   ///< its component, node or row, for people
    std::string path; ///< its name after those that it is nested in, within its record, as in engine.maxSpeed
    std::string type; ///< the class of its component, node or script
    std::size_t record = 0; ///< its place among the reading's
    std::size_t group = 0;  ///< likewise, of the innermost that it is in
    int line = 0;
};

/// What is known of whether the game keeps a number as an integer.
enum class Wholeness : std::uint8_t { Unknown, SeemsInteger, IsInteger, MayBeAList };

/// One of the several numbers in which a file stores an angle.
struct AnglePart {
    std::size_t offset = 0; ///< of its characters in the text
    std::size_t length = 0;
    std::function<double(double degrees)> numberAt;
};

/// One number that can be linked.
struct GameField : GamePlace {
    double value = 0;
    std::size_t offset = 0; ///< of its characters in the text
    std::size_t length = 0;
    NumberStyle style; ///< its decimal mark is 0 where a sheet has not shown one
    Wholeness wholeness = Wholeness::Unknown;
    bool quotesItsMark = false;        ///< a decimal mark would split its cell, unless that is put in quotes
    char fractionSuffix = 0;           ///< that a fraction needs here, as the f of C#'s 1.5f
    std::string formerAddress;         ///< by which links of the first release know it, if that differs
    std::optional<double> defaultDamp; ///< what Godot 4 adds to it, if it is a body's `linear_damp`
    std::vector<AnglePart> parts;      ///< of an angle, which has no characters of its own
};

using GameFields = std::vector<GameField>;

/// A value that is no number.
struct GameText : GamePlace {
    std::string text;
};

/// What may become one ship or weapon: a row of a sheet, or an item of a list. The first is the rest of the
/// file.
struct GameRecord {
    std::string id;
    std::string name;
    std::string list;    ///< the name of the list that it is in
    std::string address; ///< what those of its values start with
    QString doubt;       ///< why it could not be read
};

/// Values that stand together: a table, a row, a component or a node. The first is the file itself, and each
/// comes after the one that it is in.
struct GameGroup {
    std::string name;
    std::string type; ///< the engine's class
    std::string id;   ///< by which the engine refers to it
    std::size_t parent = 0;
    std::size_t record = 0;
    bool isItem = false; ///< of a list, whose name it has
};

/// A value that points to another file, or to a group. One that points nowhere keeps its place in a list.
struct GameReference : GamePlace {
    std::string file;   ///< a path, as the game spells it
    std::string uid;    ///< Godot's `uid://`, or Unity's GUID
    std::string target; ///< the id of a group
};

struct GameReading {
    GameFields fields;
    std::multimap<std::string, GameField> angles; ///< in degrees, of quaternions and matrices, by address
    std::vector<GameText> texts;
    std::vector<GameRecord> records{1};
    std::vector<GameGroup> groups{1};
    std::vector<GameReference> references;
    QStringList notes;          ///< on what looks meant as a number, but is none
    bool needsEncoding = false; ///< some of its text is not UTF-8, and shows with replacement marks
    int godotFormat = 0;        ///< 2 for Godot 3, and 3 or more for Godot 4
};

/// The limits of presets hold for these files too.
inline constexpr std::size_t deepestGameFile = 32;
inline constexpr std::size_t mostGameFields = 500'000;

/// Throws a Refusal if its names are too long.
void checkRoomFor(const GamePlace& place);

/// Throws a Refusal if a file has too many numbers.
void checkFieldCount(std::size_t count);

/// `literal` lies within `text`. All throw a Refusal past a limit.
GameField& addField(GameReading& reading, GamePlace place, std::string_view text, std::string_view literal,
                    const NumberLiteral& number);
void addText(GameReading& reading, GamePlace place, std::string_view text);
void addReference(GameReading& reading, GameReference reference);
/// Returns its place.
std::size_t addGroup(GameReading& reading, GameGroup group);

/// The field's new characters.
std::string spell(const GameField& field, double value);

/// False if that takes a decimal mark, as 1.5 and 1.5e3 do, and the file's is not known.
bool canSpell(const GameField& field, double value);

/// So that a name cannot be taken for the punctuation of an address, and is UTF-8 whatever its file is.
std::string addressPart(std::string_view name);

/// What is left of an address when its file is saved in another encoding, or its names in another letter
/// case. `encoding` is that of any bytes in it that are not UTF-8.
QString looseAddress(std::string_view address, const std::string& encoding);

/// "Name (id)", or whichever of them it has.
std::string labelOf(const GameRecord& record);

[[noreturn]] void refuseLine(int line, const QString& cause);
[[noreturn]] void refuseNesting(int line);

/// A `.prefab`, `.asset` or `.unity`.
GameReading readUnity(std::string_view text);

/// Says from an object's class number and text whether it is worth parsing.
using UnityFilter = std::function<bool(int, std::string_view)>;
GameReading readUnityObjects(std::string_view text, const UnityFilter& isWanted);

/// A `.tres` or `.tscn`. The file that a node is an instance of is its reference `instance`. The nodes of an
/// embedded scene are groups within that of its sub-resource.
GameReading readGodot(std::string_view text);

// The literal numbers that are declared outside any function.
GameReading readGdScript(std::string_view text);
GameReading readCSharp(std::string_view text);
GameReading readLua(std::string_view text);

/// With or without comments and trailing commas.
GameReading readJson(std::string_view text);

/// An alias reads as the name of what it stands for.
GameReading readYaml(std::string_view text);
/// It expands no entity but the five that XML itself has.
GameReading readXml(std::string_view text);
GameReading readIni(std::string_view text);
/// Lines of words, each of which belongs to the last line that is indented less, as Endless Sky has.
GameReading readIndented(std::string_view text);

/// Thrown where a sheet could be read in more than one way.
class AmbiguousSheet : public Refusal {
public:
    using Refusal::Refusal;
};

/// Rows are known by the column that `address` uses, or with none by the column that best tells them apart.
GameReading readCsv(std::string_view text, const SheetLayout& given = {}, std::string_view address = {});

// How many rows a sheet has, and how many objects the longest list or table in JSON. They stop counting just
// past `most`, and take little memory.
std::size_t countCsvRows(std::string_view text, const SheetLayout& given, std::size_t most);
std::size_t countJsonItems(std::string_view text, std::size_t most);

} // namespace driftlab
