#pragma once

#include "links/conversion.h"
#include "links/game_file.h"

#include <map>

// The three-way merge of a preset ("ours") with a game's files ("theirs"). Its base is what the files held at
// the last pull or push. Import, pull and push all decide here what goes where. It reads and writes no file.
namespace driftlab {

enum class Changed : std::uint8_t { Neither, Ours, Theirs, Both };

/// Two sides that have made the same change count as `Neither`.
template <typename Value>
Changed whoChanged(const Value& base, const Value& ours, const Value& theirs)
{
    if (ours == theirs)
        return Changed::Neither;
    if (ours == base)
        return Changed::Theirs;
    return theirs == base ? Changed::Ours : Changed::Both;
}

enum class Direction : std::uint8_t { Pull, Push };
enum class Winner : std::uint8_t { Preset, File };

struct MergeRules {
    Direction direction = Direction::Pull;
    bool overwrites = false;       ///< a pull replaces the preset's edits too
    std::map<Key, Winner> winners; ///< of a push's conflicts
};

/// What a link's field holds now.
struct FileNumber {
    double value = 0;
    GameFileKind kind = GameFileKind::Sheet; ///< says how saving the file again may round it
};

enum class MergeAction : std::uint8_t {
    Skip,     ///< no number was given for the link
    None,     ///< both sides agree
    Take,     ///< the preset has got the file's number
    Reject,   ///< it would have, but that is out of the parameter's range
    Write,    ///< the caller must put the preset's number into the file
    Keep,     ///< only the preset has changed, and this is a pull
    Leave,    ///< only the file has changed, and this is a push
    Conflict, ///< both have changed, and both stay as they are
};

/// What became of one link. Its numbers are in the file's units.
struct MergedLink {
    MergeAction action = MergeAction::Skip;
    double ours = 0;
    double theirs = 0;
};

/// Changes the preset's values, and the base of each link whose two sides then agree. `numbers` and the
/// result are by link.
///
/// The sides are compared in the file's units. So when a new mass is taken, a thrust that is linked as an
/// acceleration changes with it, whether or not its own link was given a number.
std::vector<MergedLink> mergeLinks(Preset& preset, std::span<const std::optional<FileNumber>> numbers,
                                   const MergeRules& rules);

/// `link` with the base of `former`, whose place it takes. An unpushed edit thus stays one, whatever has
/// changed about the field's address or its conversion.
Link withBaseOf(const Link& former, Link link, const Parameters& parameters);

/// `link` with a base such that any value of its parameter but `unedited` counts as an edit.
Link withBaseAt(double unedited, Link link, const Parameters& parameters);

} // namespace driftlab
