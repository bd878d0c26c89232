#pragma once

#include "model/table/key.h"
#include "model/table/reference_table.h"

#include <QString>

namespace driftlab {

/// What one section of the parameter panel holds.
struct SectionOutline {
    struct Reference {
        const ReferenceSpec* spec = nullptr;
        QString named;          ///< empty for none
        bool isMain = false;    ///< or else it is behind the second fold
        bool overrides = false; ///< the weapon is a variant, and its base names another
    };

    QString name; ///< what its fold is remembered by
    QString title;
    QString note; ///< stands beside the title
    QString noteInFull;
    std::vector<Key> keys;
    std::size_t mainCount = 0; ///< the rest are behind a second fold
    bool hasCaptions = false;  ///< each group of keys is under its label
    bool startsOpen = false;
    Id definition; ///< empty unless it is a weapon's or an effect's
    bool isOfEffect = false;
    std::vector<Reference> references; ///< of a weapon
};

/// A weapon or an effect, by its place in the preset.
struct Gear {
    DefinitionKind kind = DefinitionKind::Weapon;
    std::uint32_t place = 0;

    auto operator<=>(const Gear&) const = default;
};

inline constexpr QLatin1String mountsSection("mounts");
inline constexpr QLatin1String otherWeaponsSection("other_weapons");

QString sectionNameOf(const Parameters& parameters, Gear gear);

/// The sections for a ship, from the top. `mount` is the selected one, and `other` is shown although
/// the ship does not carry it.
std::vector<SectionOutline> outlinePanel(const Parameters& parameters, const ShipDefinition& ship,
                                         std::optional<std::uint32_t> mount, std::optional<Gear> other);

/// The weapons that it carries, each once, by their places among the preset's.
std::vector<std::uint32_t> weaponsOn(const ShipDefinition& ship);

/// All that has a section among the ship's, each once: its weapons, each followed by what it splits into and
/// by its status, and then its abilities and its parts.
std::vector<Gear> gearOn(const Parameters& parameters, const ShipDefinition& ship);

} // namespace driftlab
