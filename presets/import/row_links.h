#pragma once

#include "import/game/row_design.h"
#include "import/import_source.h"
#include "links/merge.h"

namespace driftlab {

/// The kind of weapon whose parameter the mapping gives.
WeaponKind kindMapped(const Link& mapping);

/// Whether the mapping gives a weapon's parameter, and the row has its field.
bool isOfAWeapon(const Link& mapping, const SourceRow& row);

/// What the merge has to say about the values of one row.
struct RowRemarks {
    QStringList warnings;
    std::vector<std::string> kept; ///< the keys of unpushed edits
};

/// Links ships and weapons to their rows by an import's mapping, and then merges all their values at once. A
/// link that takes the place of another inherits its base, so that no unpushed edit is lost.
class RowLinker {
public:
    /// A row, and the ship or weapon that it gives values to.
    struct Target {
        const SourceRow* row = nullptr;
        std::size_t place = 0; ///< of the row in its source
        Id id;
        bool isNew = false;
    };

    RowLinker(Preset& preset, const Import& import);

    void linkShip(const Target& ship);
    /// A gun's mappings serve other kinds of weapon only in an import of weapons.
    void linkWeapon(const Target& weapon);

    /// For a value of a whole game. With no `untouched` value, the key has just been set to the game's.
    void link(const Key& key, const FoundValue& found, const Target& target, std::optional<double> untouched);
    /// Null if it has none.
    const Link* linkOf(const Key& key) const;
    void unlink(const Key& key);
    KeySet keysFromAFolder(const Id& owner) const;
    /// Sets a value that has no link. A thrust or a lifetime that rests on it changes along, and is no edit.
    void setKeepingLinks(const Key& key, double value);

    /// Call it once, at the end. The remarks are by the rows' places.
    std::map<std::size_t, RowRemarks> merge(bool overwrites);

private:
    /// Where a link's number comes from.
    struct Origin {
        const GameField* field = nullptr; ///< null if this import does not read it
        GameFileKind kind = GameFileKind::Sheet;
        std::size_t row = 0;
        bool isAudited = false; ///< its import says elsewhere what is implausible
        bool isDropped = false;
    };

    /// `untouched` has the target as a new one would be.
    void link(const Link& mapping, const Target& target, const Parameters& untouched);
    void add(const Link& link, const Origin& origin, std::optional<double> untouched);

    Preset* m_preset;
    const Import* m_import;
    std::size_t m_formerLinks;
    std::vector<Origin> m_origins;       ///< by link
    std::map<Key, std::size_t> m_places; ///< among the links
};

} // namespace driftlab
