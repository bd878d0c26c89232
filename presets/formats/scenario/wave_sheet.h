#pragma once

#include "formats/refusal.h"
#include "links/readers/sheet.h"
#include "model/scenario/scenario.h"

// Waves as a designer's sheet: a row a wave, and a column an enemy. What reads throws Refusal.
namespace driftlab {

struct WaveColumn {
    enum class Kind : std::uint8_t { Name, Enemy, Parts, Repair, Pause };

    Kind kind = Kind::Name;
    Id ship; ///< of an enemy

    /// A keyword, or a ship's id. It is never translated, so that a sheet reads the same in any language.
    QString heading() const;

    QString textOf(const Wave& wave) const;

    /// All else that the wave holds stays as it is.
    void set(Wave& wave, const QString& text, const Parameters& preset) const;

    bool operator==(const WaveColumn&) const = default;
};

/// With a column for each named ship of the preset, and for any other that the waves have.
std::vector<WaveColumn> waveColumns(std::span<const Wave> waves, const Parameters& preset);

/// A spreadsheet takes some texts for formulas, unless a blank comes first.
QString keptFromFormula(const QString& text);

/// With tabs between the cells, as a spreadsheet's clipboard has.
QString waveSheetText(std::span<const Wave> waves, std::span<const WaveColumn> columns);

/// Whether the text's first line holds the headings of columns.
bool hasWaveHeadings(const QString& text, const Parameters& preset);

/// A CSV sheet that has been read. Its text must outlive it.
struct WaveSheet {
    WaveSheet(std::string_view text, const Parameters& preset);

    /// A wave for each row. What the sheet has no column for is kept from the wave that was in that row.
    std::vector<Wave> laidOver(std::vector<Wave> waves, const Parameters& preset) const;

    Sheet sheet;                                    ///< with only the rows that are waves
    std::vector<std::optional<WaveColumn>> columns; ///< none for one that is passed over
};

/// The scenario with that sheet laid over its waves.
Scenario withWaveSheet(Scenario scenario, std::string_view text, const Parameters& preset);

/// A scenario that gets its first waves lasts as long as they do. Refuses more than fit.
Scenario withWaves(Scenario scenario, std::vector<Wave> waves);

} // namespace driftlab
