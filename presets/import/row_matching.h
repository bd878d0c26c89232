#pragma once

#include "import/import_source.h"

namespace driftlab {

/// Finds the ship or weapon that is linked to a field already.
class LinkOwners {
public:
    LinkOwners(const Preset& preset, QString presetPath);

    /// Empty if none is. `scope` is that of ships or of weapons, and `encoding` the one of the row's file.
    Id of(const SourceRow& row, const GameField& field, Scope scope, const std::string& encoding);
    /// By any field of the row.
    Id of(const SourceRow& row, Scope scope, const std::string& encoding);

    /// One path for all the ways in which a preset may name a file.
    const QString& realPathOf(const std::string& file);

private:
    QString m_presetPath;
    std::map<std::string, QString> m_realPaths;
    std::map<std::tuple<Scope, QString, QString>, Id> m_owners; ///< by real path and loose address
};

/// What a preset knows of the rows of an import.
struct RowMatches {
    std::vector<std::optional<KnownRow>> known; ///< by row; nothing for a new one
    std::vector<KnownRow> gone;                 ///< that became ships or weapons, and are no longer there
    std::vector<KnownRow> elsewhere;            ///< of files that this import does not read
};

/// A row is known by its key or by a link to it. Failing those it may have been renamed, and is known by its
/// name or its numbers, if only one row that has gone had them. `earlier` are the last import's rows.
RowMatches matchRows(const Preset& preset, LinkOwners& owners, const Import& import,
                     std::span<const KnownRow> earlier, const ImportSource& source);

/// How many numbers two sorted lists have in common.
std::size_t numbersInCommon(std::span<const double> a, std::span<const double> b);

} // namespace driftlab
