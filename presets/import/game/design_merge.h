#pragma once

#include "import/game/row_design.h"
#include "import/importer.h"
#include "import/row_links.h"

namespace driftlab {

/// Merges what a game's folder says of its ships, weapons and parts into those of a preset. A linked value
/// goes by its link's base, and any other by what the last import set.
class DesignMerger {
public:
    /// A row with a design, and what it has become.
    struct Row {
        RowLinker::Target target;
        KnownRow* known = nullptr;
        ImportedRow* result = nullptr;
    };

    DesignMerger(Preset& preset, const Import& import, bool overwrites);

    /// A base comes before its variants.
    void run(std::span<const Row> rows);

private:
    /// Which of the row's mounts one of the ship's is.
    struct MountMatch {
        std::uint32_t theirs = 0;
        std::uint32_t ours = 0;
        bool isNew = false;
    };

    void mergeOwnValues(const Row& row, RowLinker& linker);
    void mergeValue(const Row& row, const Key& key, const FoundValue& found, bool followsBase,
                    RowLinker& linker);
    void setAnew(const Row& row, const Key& key, const FoundValue& found, bool followsBase,
                 RowLinker& linker);
    double untouchedValueOf(const Key& key, std::span<const GivenValue> given);
    std::vector<MountMatch> mergeMountList(const Row& row);
    bool hasEditedMounts(const Row& row);
    void mergeMountValues(const Row& row, std::span<const MountMatch> matches, RowLinker& linker);
    void mergeParts(const Row& row);
    void takeRemarks(RowLinker& linker, std::span<const Row> rows) const;

    Preset* m_preset;
    Parameters* m_parameters;
    const Import* m_import;
    bool m_overwrites;
    std::map<std::string, Id> m_equipment;          ///< by row
    std::map<std::string, Id> m_ids;                ///< of this import's rows so far
    std::set<Id> m_added;                           ///< those of them that are new
    std::map<Id, std::vector<GivenValue>> m_former; ///< what the last import set
};

} // namespace driftlab
