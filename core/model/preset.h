#pragma once

#include "model/scenario/cast.h"
#include "model/table/key.h"

#include <optional>
#include <string>
#include <vector>

namespace driftlab {

/// Bounds that a designer wants an outcome to stay within.
struct Goal {
    std::string metric; ///< the key of its row, without a ship
    std::optional<double> min;
    std::optional<double> max;
    std::string scenario; ///< a path relative to the preset, for metrics that need one
    Cast cast;            ///< whose outcome it is, and against whom

    bool operator==(const Goal&) const = default;
};

inline constexpr std::string_view sheetSeparators = ",;\t|";
inline constexpr std::string_view decimalMarks = ".,";
inline constexpr Range headerRows{1, 1000};

/// What the designer has said about a CSV sheet that could be read in several ways. The rest is found out.
struct SheetLayout {
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::optional<int> headerRow; ///< from 1
    std::string encoding;         ///< only says how to show its text; UTF-8 if empty

    auto operator<=>(const SheetLayout&) const = default;
};

/// Another number that a link's formula uses. Inputs of one variable are added up.
struct LinkInput {
    std::string variable; ///< one letter
    std::string file;     ///< relative to the preset
    std::string field;
    double times = 1;
    double pulled = 0;

    bool operator==(const LinkInput&) const = default;
};

/// Ties a parameter to a number in one of the game's own files.
struct Link {
    Key parameter;
    std::string file; ///< relative to the preset
    std::string field;
    double scale = 1;
    bool reciprocal = false;
    bool perMass = false;
    std::optional<double> pulled; ///< the file's value when it was last read or written
    SheetLayout sheet;
    bool timesSpeed = false; ///< the file holds it times the weapon's speed, as a range does a lifetime
    double offset = 0;       ///< is added last
    std::string row;         ///< the readable name of what holds the field

    /// The parameter's value when the link was made, until its first pull or push. That value is no edit, so
    /// a pull may replace it.
    std::optional<double> valueWhenLinked;
    /// The part of `offset` that is the default damp of a Godot project. It follows that project's setting.
    std::optional<double> defaultDamp;

    /// What the file's number `x` goes through before the rest of the conversion. Empty if nothing.
    std::string formula;
    std::vector<LinkInput> inputs;
    int line = 0; ///< where the field was last seen; kept only for links that a game's folder gave

    bool operator==(const Link&) const = default;
};

/// Some of one weapon that a ship's row gave it.
struct ListedWeapon {
    std::string listed; ///< what the row calls it; empty if the row holds the weapon's own numbers
    Id id;
    int count = 1;

    bool operator==(const ListedWeapon&) const = default;
};

/// A value that an import has set, and that has no number of its own in the game's files to link to.
struct GivenValue {
    Key parameter; ///< with no owner
    double value = 0;

    bool operator==(const GivenValue&) const = default;
};

/// A row as it was when it was last imported. The next import tells from this which side has changed.
struct KnownRow {
    std::string file; ///< relative to the preset
    std::string row;  ///< its id, or else its name, or else its address
    std::string name;
    Id id; ///< the ship or weapon that it became; empty if the designer left it out or deleted that
    std::optional<std::vector<ListedWeapon>> weapons; ///< nothing if no import has read its weapons
    std::vector<GivenValue> values;
    std::vector<std::string> parts; ///< the rows of those that it listed

    bool operator==(const KnownRow&) const = default;
};

/// How the rows of some files became ships or weapons, so that they can be imported again.
struct Import {
    std::vector<std::string> files; ///< or folders; relative to the preset
    bool isOfWeapons = false;
    std::vector<Link> map; ///< each has a field's name, and a parameter with no owner; none has a file
    std::string mounts;    ///< the name of the field that lists a ship's weapons
    SheetLayout sheet;
    std::vector<std::string> unmapped; ///< the other fields, so that a renamed one is not mistaken for them
    std::vector<KnownRow> rows;
    /// The JSON text of the recipe, if `files` is a whole game's folder. The game's weapons and its ships are
    /// an import each, and only that of the ships holds more than `{}`.
    std::string recipe;

    bool operator==(const Import&) const = default;
};

/// What ships in the game. Text is UTF-8.
struct Preset {
    std::string name;
    std::string notes;
    Parameters parameters;
    std::vector<Goal> goals;
    std::vector<Link> links;
    std::vector<Import> imports;

    KeySet linkedParameters() const
    {
        KeySet linked;
        for (const Link& link : links)
            linked.insert(link.parameter);
        return linked;
    }

    bool operator==(const Preset&) const = default;
};

} // namespace driftlab
