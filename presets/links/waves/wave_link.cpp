#include "links/waves/wave_link.h"

#include "formats/preset/references.h"
#include "formats/scenario/wave_sheet.h"
#include "links/waves/wave_cells.h"

#include <QDir>

namespace driftlab {
namespace {

struct WaveLinkText {
    Q_DECLARE_TR_FUNCTIONS(WaveLinkText)
};

std::vector<WaveColumn> linkedColumns(const WaveSheet& sheet)
{
    std::vector<WaveColumn> columns;
    for (const std::optional<WaveColumn>& column : sheet.columns)
        if (column)
            columns.push_back(*column);
    return columns;
}

/// Its cells in those columns. Nothing past the last wave.
std::optional<QStringList> rowAt(std::size_t index, std::span<const Wave> waves,
                                 std::span<const WaveColumn> columns)
{
    if (index >= waves.size())
        return std::nullopt;
    QStringList cells;
    for (const WaveColumn& column : columns)
        cells += column.textOf(waves[index]);
    return cells;
}

/// None if it names a ship or a part that has gone since. Every difference is then a conflict.
std::vector<Wave> wavesLastPulled(const Scenario& scenario, const Parameters& preset)
try {
    return WaveSheet(scenario.waveSheet.pulled, preset).laidOver(scenario.waves, preset);
} catch (const Refusal&) {
    return {};
}

QStringList unlinkedHeadings(std::span<const Wave> waves, std::span<const WaveColumn> linked,
                             const Parameters& preset)
{
    QStringList headings;
    for (const WaveColumn& column : waveColumns(waves, preset)) {
        const auto isSet = [&column](const Wave& wave) { return column.textOf(wave) != column.textOf({}); };
        if (std::ranges::count(linked, column) == 0 && std::ranges::any_of(waves, isSet))
            headings += column.heading();
    }
    return headings;
}

/// By wave. Once rows have come or gone on both sides, there is no telling which is which.
std::vector<Changed> changesByRow(std::span<const Wave> base, std::span<const Wave> ours,
                                  std::span<const Wave> theirs, std::span<const WaveColumn> columns)
{
    const bool areInStep = ours.size() == base.size() || theirs.size() == base.size();
    std::vector<Changed> changes;
    for (std::size_t row = 0; row < std::max(ours.size(), theirs.size()); ++row) {
        const Changed changed =
            whoChanged(rowAt(row, base, columns), rowAt(row, ours, columns), rowAt(row, theirs, columns));
        changes.push_back(areInStep || changed == Changed::Neither ? changed : Changed::Both);
    }
    return changes;
}

} // namespace

Scenario linkedToSheet(Scenario scenario, const QString& path, const Parameters& preset)
{
    scenario.waveSheet.file = realPath(path).toStdString();
    return exchangeWaves(scenario, preset, Direction::Pull, true).scenario;
}

WaveExchange exchangeWaves(const Scenario& scenario, const Parameters& preset, Direction direction,
                           bool overwrites)
try {
    const QString path = QString::fromStdString(scenario.waveSheet.file);
    const QByteArray bytes = readBytes(path);
    EncodedText content = EncodedText::fromBytes(bytes);
    const WaveSheet sheet(content.text, preset);
    const std::vector<WaveColumn> columns = linkedColumns(sheet);
    const std::vector<Wave>& ours = scenario.waves;
    const std::vector<Wave> theirs = sheet.laidOver(ours, preset);
    const bool isPush = direction == Direction::Push;

    WaveExchange exchange{scenario};
    std::vector<Wave> merged;
    for (std::size_t row = 0;
         Changed changed : changesByRow(wavesLastPulled(scenario, preset), ours, theirs, columns)) {
        if (overwrites && changed != Changed::Neither)
            changed = isPush ? Changed::Ours : Changed::Theirs;
        if (changed == Changed::Both)
            exchange.conflicts.push_back(row);
        exchange.taken += changed == Changed::Theirs ? 1 : 0;
        (isPush ? exchange.written : exchange.kept) += changed == Changed::Ours ? 1 : 0;
        if (const std::vector<Wave>& winner = changed == Changed::Theirs ? theirs : ours; row < winner.size())
            merged.push_back(winner[row]);
        ++row;
    }
    if (!exchange.conflicts.empty())
        return {scenario, exchange.conflicts};

    exchange.unlinked = unlinkedHeadings(merged, columns, preset);
    exchange.scenario = withWaves(scenario, merged);
    exchange.scenario.waveSheet.pulled = waveSheetText(isPush ? merged : theirs, columns).toStdString();
    if (exchange.written > 0) {
        content.text = withWavesWritten(content.text, sheet, theirs, merged, preset);
        writeAllAtomically({{path, content.toBytes()}}, {{path, bytes}});
    }
    return exchange;
} catch (const Refusal& refusal) {
    throw refusal.about(QDir::toNativeSeparators(QString::fromStdString(scenario.waveSheet.file)));
}

QString describe(const WaveExchange& exchange)
{
    if (!exchange.conflicts.empty())
        return WaveLinkText::tr(
                   "Both the table and the sheet have changed wave %1, so neither has been touched.")
            .arg(exchange.conflicts.front() + 1);
    QStringList sentences;
    for (const auto& [count, pattern] :
         {std::pair(exchange.taken, WaveLinkText::tr("Waves taken from the sheet: %1.")),
          std::pair(exchange.written, WaveLinkText::tr("Waves written to the sheet: %1.")),
          std::pair(exchange.kept, WaveLinkText::tr("Waves with edits that are not pushed yet: %1."))})
        if (count > 0)
            sentences += pattern.arg(count);
    if (sentences.isEmpty())
        sentences += WaveLinkText::tr("The table and the sheet agree.");
    if (!exchange.unlinked.isEmpty())
        sentences += WaveLinkText::tr("The sheet has no column for %1.")
                         .arg(exchange.unlinked.join(QStringLiteral(", ")));
    return sentences.join(u' ');
}

} // namespace driftlab
