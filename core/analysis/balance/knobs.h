#pragma once

#include "analysis/balance/search/balance_search.h"

namespace driftlab {

/// What Balance may change on each ship: one of a ship's numbers, or one of all its weapons' or effects'.
struct BalanceKnob {
    /// A row of the table, or as in `weapon.damage` the rows of that name of every kind of weapon. None if
    /// that is no number of a ship, a weapon or an effect.
    static std::optional<BalanceKnob> named(std::string_view name);

    bool isCost() const { return name == "ship.cost"; }

    /// Whether any of the ships has a value of it that can be scaled.
    bool isOfAnyIn(const Lineup& lineup) const;

    std::string name;
    std::vector<const ParameterSpec*> rows;

    bool operator==(const BalanceKnob&) const = default;
};

/// What Balance may do. Ships are places in the lineup.
struct BalanceLimits {
    static constexpr Range factors{1, 100};

    std::vector<BalanceKnob> knobs;
    std::vector<std::size_t> locked;  ///< neither they nor their weapons change
    double mostFactor = factors.high; ///< that any value is multiplied or divided by
    bool keepsOrder = false;          ///< of the ships' values in each row

    bool operator==(const BalanceLimits&) const = default;
};

/// The values that some knobs stand for, in groups that are scaled together. Each group is one variable of
/// the search: a ship's own number, or a number of all the weapons that the same ships carry. A value of 0
/// cannot be scaled, and a weapon that a locked ship or the rest of the roster carries is left alone.
class KnobValues {
public:
    KnobValues(const Lineup& lineup, const BalanceLimits& limits);

    const std::vector<BalanceVariable>& variables() const { return m_variables; }
    const std::vector<DifferenceLimit>& order() const { return m_order; }

    /// The values that a variable scales, as they are now.
    const std::vector<Setting>& valuesOf(std::size_t variable) const { return m_values[variable]; }

    /// Every value, scaled by its variable and rounded to a few digits.
    std::vector<Setting> settingsAt(std::span<const double> logs) const;

    /// The logarithms of the factors that are left after that rounding.
    std::vector<double> rounded(std::span<const double> logs) const;

    /// The pairs of values that come as near each other as keeping their order allows, or nearer, the lower
    /// first.
    std::vector<std::array<Key, 2>> heldApartAt(std::span<const double> logs) const;

private:
    /// A value in one row, and the variable that scales it, if any does.
    struct Ranked {
        Setting setting;
        std::optional<std::size_t> variable;
    };

    struct Neighbours {
        Ranked lower;
        Ranked higher;
        double room = 0; ///< how far the logarithms of the two may come together
    };

    std::size_t groupFor(std::size_t knob, const std::vector<std::size_t>& ships);
    void keepOrderOf(std::vector<Ranked> values);
    void keepApart(const Ranked& lower, const Ranked& higher);
    double scaled(const Setting& value, double log) const;

    double m_mostLog;
    int m_digits = 3;
    std::vector<BalanceVariable> m_variables;
    std::vector<std::vector<Setting>> m_values; ///< by variable
    std::vector<DifferenceLimit> m_order;
    std::vector<Neighbours> m_neighbours;
};

} // namespace driftlab
