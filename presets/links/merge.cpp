#include "links/merge.h"

#include "model/variants.h"

#include <cmath>

namespace driftlab {
namespace {

class LinkMerger {
public:
    LinkMerger(Parameters& parameters, const MergeRules& rules)
        : m_merged(&parameters), m_rules(&rules), m_before(parameters), m_withoutLostEdits(parameters)
    {
    }

    /// Call it for a mass or a speed before the links that rest on it.
    MergedLink merge(Link& link, const std::optional<FileNumber>& number)
    {
        if (!number && !restsOnAnother(link))
            return {};
        MergedLink merged{.ours = oursOf(link)};
        if (number) {
            readTheirs(link, *number, merged);
            merged.action = actionFor(changeOf(link, merged), link.parameter);
        }
        if (merged.action == MergeAction::Take && !take(link, merged.theirs))
            merged.action = MergeAction::Reject;
        if (merged.action == MergeAction::None || merged.action == MergeAction::Take ||
            merged.action == MergeAction::Write) {
            link.pulled = merged.action == MergeAction::Write ? merged.ours : merged.theirs;
            link.valueWhenLinked.reset();
        }
        if (restsOnAnother(link) && !awaitsFirstPull(link) && !m_taken.contains(link.parameter))
            holdNumber(link, merged.ours);
        return merged;
    }

private:
    bool awaitsFirstPull(const Link& link) const
    {
        return !link.pulled || (link.valueWhenLinked && link.valueWhenLinked == link.parameter.get(m_before));
    }

    /// An acceleration that differs only because of an edit to the mass is no edit once that one has lost.
    double oursOf(const Link& link) const
    {
        if (link.pulled &&
            (!needsPush(link, m_before) || (restsOnAnother(link) && !needsPush(link, m_withoutLostEdits))))
            return *link.pulled;
        return numberFor(link, m_before);
    }

    /// Numbers that differ only by rounding come out equal.
    void readTheirs(const Link& link, const FileNumber& number, MergedLink& merged) const
    {
        merged.theirs = number.value;
        if (link.pulled && couldResave(number.kind, *link.pulled, number.value))
            merged.theirs = *link.pulled;
        else if (couldResave(number.kind, merged.ours, number.value))
            merged.theirs = merged.ours;
        else if (link.pulled != merged.ours && givesPresetsValue(link, number.value, m_before))
            merged.ours = number.value;
    }

    Changed changeOf(const Link& link, const MergedLink& merged) const
    {
        if (m_rules->direction == Direction::Pull && awaitsFirstPull(link))
            return merged.ours == merged.theirs ? Changed::Neither : Changed::Theirs;
        return whoChanged<std::optional<double>>(link.pulled, merged.ours, merged.theirs);
    }

    MergeAction actionFor(Changed changed, const Key& key) const
    {
        using enum MergeAction;
        if (changed == Changed::Neither)
            return None;
        if (m_rules->direction == Direction::Pull) {
            if (changed == Changed::Theirs || m_rules->overwrites)
                return Take;
            return changed == Changed::Ours ? Keep : Conflict;
        }
        if (changed != Changed::Both)
            return changed == Changed::Ours ? Write : Leave;
        const auto winner = m_rules->winners.find(key);
        if (winner == m_rules->winners.end())
            return Conflict;
        return winner->second == Winner::Preset ? Write : Take;
    }

    bool take(const Link& link, double number)
    {
        const double value = parameterFrom(link, number, *m_merged);
        if (!link.parameter.spec().accepts(value))
            return false;
        link.parameter.set(*m_merged, value);
        m_taken.insert(link.parameter);
        if (link.pulled && !restsOnAnother(link))
            link.parameter.set(m_withoutLostEdits, parameterFrom(link, *link.pulled, m_before));
        return true;
    }

    /// Keeps the link's number as it is, if the mass or the speed that it rests on has been replaced.
    void holdNumber(const Link& link, double number)
    {
        const double value = parameterFrom(link, number, *m_merged);
        if (std::isfinite(value) && value != parameterFrom(link, number, m_before))
            link.parameter.set(*m_merged, link.parameter.spec().nearestValid(value));
    }

    Parameters* m_merged;
    const MergeRules* m_rules;
    Parameters m_before;
    Parameters m_withoutLostEdits; ///< as before, but with its base in place of each value that was replaced
    KeySet m_taken;
};

auto conversionOf(const Link& link)
{
    return std::tie(link.scale, link.reciprocal, link.perMass, link.timesSpeed, link.offset, link.formula,
                    link.inputs);
}

} // namespace

std::vector<MergedLink> mergeLinks(Preset& preset, std::span<const std::optional<FileNumber>> numbers,
                                   const MergeRules& rules)
{
    for (const Link& link : preset.links) // so that a base's new value is not passed on over it
        if (keyOnBase(link.parameter, preset.parameters))
            link.parameter.set(preset.parameters, link.parameter.get(preset.parameters));
    LinkMerger merger(preset.parameters, rules);
    std::vector<MergedLink> merged(preset.links.size());
    for (const bool rests : {false, true})
        for (std::size_t index = 0; index < merged.size(); ++index)
            if (restsOnAnother(preset.links[index]) == rests)
                merged[index] = merger.merge(preset.links[index], numbers[index]);
    return merged;
}

Link withBaseOf(const Link& former, Link link, const Parameters& parameters)
{
    link.pulled = former.pulled;
    link.valueWhenLinked = former.valueWhenLinked;
    if (!former.pulled || conversionOf(former) == conversionOf(link))
        return link;
    const double unedited = needsPush(former, parameters) ? parameterFrom(former, *former.pulled, parameters)
                                                          : former.parameter.get(parameters);
    return withBaseAt(unedited, std::move(link), parameters);
}

Link withBaseAt(double unedited, Link link, const Parameters& parameters)
{
    link.pulled.reset();
    if (link.parameter.get(parameters) != unedited) {
        const double number = numberFor(link, unedited, parameters);
        link.pulled = std::isfinite(number) ? number : 0; // a preset cannot store one over 0
    }
    return link;
}

} // namespace driftlab
