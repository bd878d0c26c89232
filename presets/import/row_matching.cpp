#include "import/row_matching.h"

#include "formats/preset/references.h"
#include "import/game/row_design.h"

#include <QFileInfo>

namespace driftlab {
namespace {

class RowMatcher {
public:
    RowMatcher(const Preset& preset, LinkOwners& owners, const Import& import, const ImportSource& source)
        : m_preset(&preset),
          m_owners(&owners),
          m_import(&import),
          m_rows(source.rows),
          m_scope(import.isOfWeapons ? Scope::Weapon : Scope::Ship),
          m_matches{.known = std::vector<std::optional<KnownRow>>(m_rows.size())}
    {
        for (const std::string& file : import.files)
            m_places.insert(owners.realPathOf(file));
    }

    RowMatches run(std::span<const KnownRow> earlier)
    {
        gatherCandidates(earlier);
        matchByKey([](const std::string& key) { return QString::fromStdString(key); });
        matchByKey([](const std::string& key) { return QString::fromStdString(key).toCaseFolded(); });
        matchByLink();
        matchRenamed([](const Candidate& gone, const SourceRow& row, std::span<const double> /*numbers*/) {
            return !gone.row.name.empty() && gone.row.name == row.record.name;
        });
        matchRenamed([](const Candidate& gone, const SourceRow& /*row*/, std::span<const double> numbers) {
            constexpr std::size_t enoughToAllowAnEdit = 3;
            const std::size_t common = numbersInCommon(gone.numbers, numbers);
            return common > 0 && common + (common >= enoughToAllowAnEdit ? 1 : 0) >= gone.numbers.size();
        });
        for (const Candidate& candidate : m_candidates)
            if (candidate.isGone())
                m_matches.gone.push_back(candidate.row);
        return std::move(m_matches);
    }

private:
    /// A row of the last import, or a ship or weapon that is linked to the files without having one.
    struct Candidate {
        bool isGone() const { return !isMatched && !row.id.empty(); }

        KnownRow row;
        std::vector<double> numbers; ///< as they were last pulled, sorted
        bool isMatched = false;
    };

    bool isRead(const std::string& file)
    {
        const QString& path = m_owners->realPathOf(file);
        const auto isAbove = [&path](const QString& folder) { return path.startsWith(folder + u'/'); };
        return m_places.contains(path) || m_places.contains(QFileInfo(path).path()) ||
               (!m_import->recipe.empty() && std::ranges::any_of(m_places, isAbove));
    }

    void gatherCandidates(std::span<const KnownRow> earlier)
    {
        const Parameters& parameters = m_preset->parameters;
        for (KnownRow row : earlier) {
            if (!isRead(row.file)) {
                m_matches.elsewhere.push_back(std::move(row));
                continue;
            }
            const std::optional<DefinitionKind> kind = parameters.kindOf(row.id);
            if (!kind || (kind == DefinitionKind::Ship) == m_import->isOfWeapons ||
                !m_byId.try_emplace(row.id, m_candidates.size()).second)
                row.id = {};
            m_candidates.push_back({std::move(row)});
        }
        for (const Link& link : m_preset->links) {
            const Id& owner = link.parameter.owner();
            if (owner.empty() || link.parameter.spec().scope() != m_scope || !isRead(link.file))
                continue;
            const auto [place, isNew] = m_byId.try_emplace(owner, m_candidates.size());
            if (isNew)
                m_candidates.push_back({{.file = link.file, .id = owner}});
            if (link.pulled)
                m_candidates[place->second].numbers.push_back(*link.pulled);
        }
        for (Candidate& candidate : m_candidates)
            std::ranges::sort(candidate.numbers);
    }

    void match(std::size_t place, Candidate& candidate)
    {
        m_matches.known[place] = candidate.row;
        candidate.isMatched = true;
    }

    template <typename Spelling>
    void matchByKey(Spelling spelling)
    {
        std::map<std::pair<QString, QString>, Candidate*> byKey;
        for (Candidate& each : m_candidates)
            if (!each.isMatched && !each.row.row.empty())
                byKey[{m_owners->realPathOf(each.row.file), spelling(each.row.row)}] = &each;
        for (std::size_t place = 0; place < m_rows.size(); ++place) {
            const auto found =
                byKey.find({m_owners->realPathOf(m_rows[place].file), spelling(m_rows[place].key())});
            if (!m_matches.known[place] && found != byKey.end() && !found->second->isMatched)
                match(place, *found->second);
        }
    }

    void matchByLink()
    {
        for (std::size_t place = 0; place < m_rows.size() && !m_byId.empty(); ++place) {
            if (const std::optional<KnownRow>& known = m_matches.known[place]; known && !known->id.empty())
                continue;
            const auto linked = m_byId.find(m_owners->of(m_rows[place], m_scope, m_import->sheet.encoding));
            if (linked != m_byId.end() && !m_candidates[linked->second].isMatched)
                match(place, m_candidates[linked->second]);
        }
    }

    std::vector<double> numbersOf(const SourceRow& row) const
    {
        std::vector<double> numbers;
        if (row.design)
            for (const FoundValue& value : row.design->values)
                if (value.link && !value.isInherited && value.key.spec().scope() == m_scope)
                    numbers.push_back(value.field->value);
        for (const Link& mapping : m_import->map)
            if (const GameField* field = row.field(mapping.field))
                numbers.push_back(field->value);
        std::ranges::sort(numbers);
        return numbers;
    }

    /// Matches a new row and one that has gone if each is like the other, and like no third.
    template <typename Likeness>
    void matchRenamed(Likeness areAlike)
    {
        if (std::ranges::none_of(m_candidates, &Candidate::isGone))
            return;
        std::vector<std::vector<std::size_t>> rowsLike(m_candidates.size());
        std::vector<int> likenesses(m_rows.size());
        for (std::size_t place = 0; place < m_rows.size(); ++place) {
            if (m_matches.known[place])
                continue;
            const std::vector<double> numbers = numbersOf(m_rows[place]);
            for (std::size_t index = 0; index < m_candidates.size(); ++index) {
                if (m_candidates[index].isGone() && areAlike(m_candidates[index], m_rows[place], numbers)) {
                    ++likenesses[place];
                    if (rowsLike[index].size() < 2)
                        rowsLike[index].push_back(place);
                }
            }
        }
        for (std::size_t index = 0; index < m_candidates.size(); ++index)
            if (rowsLike[index].size() == 1 && likenesses[rowsLike[index].front()] == 1)
                match(rowsLike[index].front(), m_candidates[index]);
    }

    const Preset* m_preset;
    LinkOwners* m_owners;
    const Import* m_import;
    std::span<const SourceRow> m_rows;
    Scope m_scope;
    RowMatches m_matches;
    std::set<QString> m_places; ///< the real paths of the import's files and folders
    std::vector<Candidate> m_candidates;
    std::map<Id, std::size_t> m_byId; ///< places among the candidates
};

} // namespace

LinkOwners::LinkOwners(const Preset& preset, QString presetPath) : m_presetPath(std::move(presetPath))
{
    for (const Link& link : preset.links)
        if (!link.parameter.owner().empty())
            m_owners[{link.parameter.spec().scope(), realPathOf(link.file),
                      looseAddress(link.field, link.sheet.encoding)}] = link.parameter.owner();
}

Id LinkOwners::of(const SourceRow& row, const GameField& field, Scope scope, const std::string& encoding)
{
    const auto owner = m_owners.find({scope, realPathOf(row.file), looseAddress(field.address, encoding)});
    return owner == m_owners.end() ? Id() : owner->second;
}

Id LinkOwners::of(const SourceRow& row, Scope scope, const std::string& encoding)
{
    for (const GameField& field : row.fields)
        if (Id owner = of(row, field, scope, encoding); !owner.empty())
            return owner;
    if (row.record.doubt.isEmpty())
        return {};
    // A row in doubt has no fields, but their addresses would start with its own.
    const std::tuple start(scope, realPathOf(row.file), looseAddress(row.record.address, encoding));
    const auto next = m_owners.lower_bound(start);
    const bool isOfTheRow = next != m_owners.end() && std::get<0>(next->first) == scope &&
                            std::get<1>(next->first) == std::get<1>(start) &&
                            std::get<2>(next->first).startsWith(std::get<2>(start));
    return isOfTheRow ? next->second : Id();
}

const QString& LinkOwners::realPathOf(const std::string& file)
{
    QString& path = m_realPaths[file];
    if (path.isEmpty())
        path = realPath(resolveReference(file, m_presetPath));
    return path;
}

RowMatches matchRows(const Preset& preset, LinkOwners& owners, const Import& import,
                     std::span<const KnownRow> earlier, const ImportSource& source)
{
    return RowMatcher(preset, owners, import, source).run(earlier);
}

std::size_t numbersInCommon(std::span<const double> a, std::span<const double> b)
{
    std::vector<double> common;
    std::ranges::set_intersection(a, b, std::back_inserter(common));
    return common.size();
}

} // namespace driftlab
