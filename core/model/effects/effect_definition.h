#pragma once

#include "model/id.h"

#include <vector>

namespace driftlab {

struct ParameterSpec;

/// What an effect costs and how long it lasts, as an ability or a status.
struct EffectParameters {
    double duration = 0; ///< s; an ability with 0 runs while its trigger is held
    double cooldown = 0; ///< s from an ability's end
    double energy = 0;   ///< to start
    double drain = 0;    ///< energy a second
    double jump = 0;     ///< u along the heading

    bool operator==(const EffectParameters&) const = default;
};

/// Something that an effect adds to one number, or multiplies it by.
struct Modifier {
    const ParameterSpec* spec = nullptr; ///< one of modifierTable(), such as `times.ship.thrust`
    double value = 0;

    bool operator==(const Modifier&) const = default;
};

/// A named set of changes to one ship's numbers. It serves as a part, an ability or a status.
struct EffectDefinition {
    Id id;
    std::string name;
    EffectParameters effect;
    std::vector<Modifier> modifiers; ///< in the order of modifierTable()

    /// One that it does not list changes nothing: it adds 0, or multiplies by 1.
    double valueOf(const ParameterSpec& modifier) const;
    void set(const ParameterSpec& modifier, double value);
    void remove(const ParameterSpec& modifier);

    bool changesWeapons() const;
    /// Hull a second. Below 0, it burns.
    double addedRepair() const;

    bool operator==(const EffectDefinition&) const = default;
};

} // namespace driftlab
