#include "formats/scenario/wave_sheet.h"

#include "formats/scenario/scenario_format.h"
#include "formats/text/names.h"
#include "formats/text/wording.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

struct WaveSheetText {
    Q_DECLARE_TR_FUNCTIONS(WaveSheetText)
};

constexpr std::array waveHeadings{"name", "", "parts", "repair", "pause"}; ///< by WaveColumn::Kind

bool isEnemyOfType(const ShipSpec& group, const Id& type)
{
    return group.type == type && group.team != homeTeam;
}

/// With either decimal mark. No number here needs its thousands set apart, so "1,000" is refused.
double numberInCell(QString text, Range valid)
{
    static const QRegularExpression grouped(QStringLiteral(R"(^[1-9]\d{0,2},\d{3}$)"));
    text = text.normalized(QString::NormalizationForm_KC).trimmed();
    bool isNumber = false;
    const double number = QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !valid.contains(number) || grouped.match(text).hasMatch())
        throw Refusal(
            WaveSheetText::tr("expected a number from %1 to %2, but found %3.")
                .arg(QString::number(valid.low), QString::number(valid.high), inQuotes(text.toStdString())));
    return number;
}

double shareInCell(const QString& text)
{
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    if (plain.endsWith(u'%'))
        return numberInCell(plain.chopped(1), {0, 100}) / 100;
    const double share = numberInCell(plain, {0, 100});
    if (share > 1)
        throw Refusal(WaveSheetText::tr("write a share from 0 to 1, or a percentage such as 50%."));
    return share;
}

/// The groups of that type keep their sizes in order, as far as the count goes, and the last takes the rest.
void setEnemyCount(Wave& wave, const Id& type, double count)
{
    if (count != std::floor(count))
        throw Refusal(WaveSheetText::tr("a count of ships must be a whole number."));
    auto left = static_cast<std::uint32_t>(count);
    ShipSpec* last = nullptr;
    for (ShipSpec& group : wave.ships) {
        if (isEnemyOfType(group, type)) {
            left -= group.count = std::min(group.count, left);
            last = &group;
        }
    }
    if (last != nullptr)
        last->count += left;
    else
        wave.ships.push_back({.type = type, .count = left, .arrives = true});
    std::erase_if(wave.ships,
                  [&](const ShipSpec& group) { return isEnemyOfType(group, type) && group.count == 0; });
}

/// By its id, or else by its name.
template <typename Definition>
const Definition* definitionCalled(const QString& text, const SharedList<Definition>& definitions)
{
    auto found = std::ranges::find(definitions, idOf(text), &Definition::id);
    if (found == definitions.end())
        found = std::ranges::find(definitions, idOf(text), [](const Definition& definition) {
            return idOf(QString::fromStdString(definition.name).simplified());
        });
    return found == definitions.end() ? nullptr : &*found;
}

std::vector<Id> partsInCell(const QString& text, const Parameters& preset)
{
    static const QRegularExpression separator(QStringLiteral("[,;+\u3001]"));
    std::vector<Id> parts;
    for (const QString& word : text.split(separator)) {
        const QString name = word.simplified();
        if (name.isEmpty())
            continue;
        const EffectDefinition* part = definitionCalled(name, preset.effects);
        parts.push_back(
            part != nullptr
                ? part->id
                : preset.effects[placeNamed(DefinitionKind::Effect, idOf(name), preset, JsonNode(Json()))]
                      .id);
    }
    return parts;
}

std::optional<WaveColumn> columnHeaded(const QString& heading, const Parameters& preset)
{
    using enum WaveColumn::Kind;
    const QString word = heading.toLower();
    if (word.isEmpty())
        return std::nullopt;
    if (const ShipDefinition* ship = definitionCalled(heading, preset.ships))
        return WaveColumn{Enemy, ship->id};
    if (word == QLatin1String(opponentId))
        return WaveColumn{Enemy, opponentId};
    if (word == u"upgrades" || word == u"upgrade")
        return WaveColumn{Parts};
    for (const WaveColumn::Kind kind : {Name, Parts, Repair, Pause})
        if (word == WaveColumn{kind}.heading())
            return WaveColumn{kind};
    return std::nullopt;
}

QString textOfCell(const SheetCell& cell)
{
    QString text = QString::fromUtf8(QByteArrayView(cell.text));
    return (cell.isQuoted ? text.replace(QStringLiteral("\"\""), QStringLiteral("\"")) : text).simplified();
}

/// Nothing for a column that only numbers the waves or remarks on them. Any other may be a mistyped enemy.
std::vector<std::optional<WaveColumn>> columnsOfSheet(const Sheet& sheet, const Parameters& preset)
{
    static const QStringList passedOver{"",      "#",       "wave",     "no",     "no.",     "number", "note",
                                        "notes", "comment", "comments", "remark", "remarks", "total"};
    std::vector<std::optional<WaveColumn>> columns;
    for (const SheetCell& cell : sheet.header) {
        const QString heading = textOfCell(cell);
        const std::optional<WaveColumn> column = columnHeaded(heading, preset);
        if (!column && !passedOver.contains(heading.toLower()))
            throw Refusal(
                WaveSheetText::tr("the column %1 is no ship of the preset, and not name, parts, repair, "
                                  "pause or notes.")
                    .arg(inQuotes(heading.toStdString())));
        if (column && std::ranges::count(columns, column) > 0)
            throw Refusal(
                WaveSheetText::tr("there are two columns for %1.").arg(inQuotes(heading.toStdString())));
        columns.push_back(column);
    }
    return columns;
}

QString cellForSheet(const QString& plain)
{
    QString text = keptFromFormula(plain);
    return text.contains(u'"') || text.startsWith(u'#')
               ? u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"'
               : text;
}

} // namespace

QString WaveColumn::heading() const
{
    return kind == Kind::Enemy ? QString::fromStdString(ship.text())
                               : QString::fromLatin1(waveHeadings[static_cast<std::size_t>(kind)]);
}

QString WaveColumn::textOf(const Wave& wave) const
{
    constexpr int digits = 12;
    switch (kind) {
    case Kind::Name:
        return QString::fromStdString(wave.name).simplified();
    case Kind::Parts: {
        QStringList ids;
        for (const Id& part : wave.parts)
            ids += QString::fromStdString(part.text());
        return ids.join(QStringLiteral(", "));
    }
    case Kind::Repair:
        return wave.repair > 0 ? QString::number(100 * wave.repair, 'g', digits) + u'%' : QString();
    case Kind::Pause:
        return QString::number(wave.pause, 'g', digits);
    case Kind::Enemy:
        break;
    }
    std::uint32_t count = 0;
    for (const ShipSpec& group : wave.ships)
        count += isEnemyOfType(group, ship) ? group.count : 0;
    return count > 0 ? QString::number(count) : QString();
}

void WaveColumn::set(Wave& wave, const QString& text, const Parameters& preset) const
{
    const QString typed = text.simplified();
    const bool isBlank = typed.isEmpty() || typed == u"-";
    switch (kind) {
    case Kind::Name:
        wave.name = typed.left(1000).toStdString();
        break;
    case Kind::Enemy:
        setEnemyCount(wave, ship, isBlank ? 0 : numberInCell(typed, {0, limits::ships - 1}));
        break;
    case Kind::Parts:
        wave.parts = isBlank ? std::vector<Id>() : partsInCell(typed, preset);
        break;
    case Kind::Repair:
        wave.repair = isBlank ? 0 : shareInCell(typed);
        break;
    case Kind::Pause:
        wave.pause = isBlank ? Wave().pause : numberInCell(typed, limits::time);
        break;
    }
}

std::vector<WaveColumn> waveColumns(std::span<const Wave> waves, const Parameters& preset)
{
    using enum WaveColumn::Kind;
    std::vector<WaveColumn> columns{{Name}};
    for (std::size_t ship = preset.ships.size() > 1 ? 1 : 0; ship < preset.ships.size(); ++ship)
        columns.push_back({Enemy, preset.ships[ship].id});
    for (const Wave& wave : waves)
        for (const ShipSpec& group : wave.ships)
            if (const WaveColumn column{Enemy, group.type};
                group.team != homeTeam && std::ranges::find(columns, column) == columns.end())
                columns.push_back(column);
    columns.insert(columns.end(), {{Parts}, {Repair}, {Pause}});
    return columns;
}

QString keptFromFormula(const QString& text)
{
    return !text.isEmpty() && QStringLiteral("=+-@").contains(text.front()) ? u' ' + text : text;
}

QString waveSheetText(std::span<const Wave> waves, std::span<const WaveColumn> columns)
{
    QString text = QStringLiteral("wave");
    for (const WaveColumn& column : columns)
        text += u'\t' + cellForSheet(column.heading());
    for (int number = 0; const Wave& wave : waves) {
        text += u'\n' + QString::number(++number);
        for (const WaveColumn& column : columns)
            text += u'\t' + cellForSheet(column.textOf(wave));
    }
    return text + u'\n';
}

bool hasWaveHeadings(const QString& text, const Parameters& preset)
{
    static const QRegularExpression separator(QStringLiteral("[\t,;]"));
    const QStringList cells = text.trimmed().section(u'\n', 0, 0).split(separator);
    return std::ranges::count_if(cells, [&preset](const QString& cell) {
               return cell.trimmed().toLower() == u"wave" || columnHeaded(cell.simplified(), preset);
           }) >= 2;
}

WaveSheet::WaveSheet(std::string_view text, const Parameters& preset) : sheet(readSheet(text, {}))
{
    if (!sheet.overlongRows.empty())
        throw Refusal(doubtAbout(sheet.overlongRows.front()));
    columns = columnsOfSheet(sheet, preset);
    const auto saysSomething = [](const SheetCell& cell) {
        return std::ranges::any_of(textOfCell(cell), [](QChar each) { return each.isLetterOrNumber(); });
    };
    std::erase_if(sheet.rows, [&](const SheetRow& row) {
        return textOfCell(row.front()).toLower() == u"total" || std::ranges::none_of(row, saysSomething);
    });
    if (sheet.rows.empty())
        throw Refusal(WaveSheetText::tr("the sheet has no waves below its headings."));
    checkWaveCount(sheet.rows.size());
}

std::vector<Wave> WaveSheet::laidOver(std::vector<Wave> waves, const Parameters& preset) const
{
    waves.resize(sheet.rows.size());
    for (std::size_t index = 0; const SheetRow& row : sheet.rows) {
        for (std::size_t place = 0; const std::optional<WaveColumn>& column : columns) {
            const QString cell = place < row.size() ? textOfCell(row[place]) : QString();
            ++place;
            if (!column)
                continue;
            try {
                column->set(waves[index], cell, preset);
            } catch (const Refusal& refusal) {
                throw refusal.about(WaveSheetText::tr("line %1, %2")
                                        .arg(QString::number(row.front().line), column->heading()));
            }
        }
        ++index;
    }
    return waves;
}

Scenario withWaveSheet(Scenario scenario, std::string_view text, const Parameters& preset)
{
    std::vector<Wave> waves = WaveSheet(text, preset).laidOver(scenario.waves, preset);
    return withWaves(std::move(scenario), std::move(waves));
}

Scenario withWaves(Scenario scenario, std::vector<Wave> waves)
{
    if (scenario.waves.empty() && !waves.empty())
        scenario.duration = Scenario::untilWavesEnd;
    else if (scenario.endsWithWaves() && waves.empty())
        scenario.duration = Scenario().duration;
    scenario.waves = std::move(waves);
    checkWaves(scenario);
    return scenario;
}

} // namespace driftlab
