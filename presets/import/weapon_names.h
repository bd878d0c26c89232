#pragma once

#include "links/readers/game_field.h"

#include <map>

namespace driftlab {

/// Finds a preset's weapons by what a game's files call them, which need not be their ids. It never finds the
/// built-in gun or missile, which are no weapons of the game's.
class WeaponNames {
public:
    explicit WeaponNames(const Preset& preset);

    void add(const std::string& name, const Id& id);

    /// Its place among the weapons.
    std::optional<std::uint32_t> find(const std::string& name, const Parameters& parameters) const;

private:
    std::map<QString, Id> m_ids; ///< by name without its letter case
};

/// The id to start from for the stand-in of a listed weapon.
Id standInId(const std::string& listed);

/// What holds the mounts of a listed weapon until that is imported. It does no damage, so that no fight is
/// won with numbers that the game does not have.
WeaponDefinition standInFor(const std::string& listed, Id id);

/// False once the designer has changed it.
bool isStandIn(const WeaponDefinition& weapon);

bool isAllDigits(const std::string& text);

} // namespace driftlab
