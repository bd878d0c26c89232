#include "formats/text/names.h"

#include "formats/text/wording.h"
#include "model/table/reference_table.h"

#include <QRegularExpression>
#include <charconv>

namespace driftlab {

namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

QString problemWithSpelling(const Id& id)
{
    // Marks are parts of letters in many scripts.
    static const QRegularExpression valid(
        QRegularExpression::anchoredPattern(QStringLiteral(R"([\p{L}\p{M}\p{Nd}_-]+)")));
    const QString text = QString::fromStdString(id.text());
    if (text.size() > longestId)
        return Names::tr("the id %1 is longer than the limit of %2 characters.")
            .arg(inQuotes(id.text()), QString::number(longestId));
    if (!valid.match(text).hasMatch())
        return Names::tr(R"(%1 is not an id. An id is made of letters, digits, "_" and "-".)")
            .arg(inQuotes(id.text()));
    return {};
}

template <typename Definitions>
QString suggestionAmong(const Id& id, const Definitions& definitions)
{
    std::vector<std::string_view> ids;
    ids.reserve(definitions.size());
    for (const auto& definition : definitions)
        ids.push_back(definition.id.text());
    return suggestion(id.text(), ids);
}

QString kindText(DefinitionKind kind)
{
    if (kind == DefinitionKind::Ship)
        return Names::tr("a ship");
    return kind == DefinitionKind::Weapon ? Names::tr("a weapon") : Names::tr("an effect");
}

QString missingText(DefinitionKind kind, const Id& id, const Parameters& parameters)
{
    const QString quoted = inQuotes(id.text());
    if (kind == DefinitionKind::Ship)
        return Names::tr("the preset has no ship %1.").arg(quoted) + suggestionAmong(id, parameters.ships);
    if (kind == DefinitionKind::Weapon)
        return Names::tr("the preset has no weapon %1.").arg(quoted) +
               suggestionAmong(id, parameters.weapons);
    return Names::tr("the preset has no effect %1.").arg(quoted) + suggestionAmong(id, parameters.effects);
}

const ParameterSpec& rowNamed(const std::string& row, std::string_view asTyped, const JsonNode& where)
{
    if (const ParameterSpec* spec = findParameter(row))
        return *spec;
    std::vector<std::string_view> rows;
    std::ranges::transform(parameterTable(), std::back_inserter(rows), &ParameterSpec::key);
    where.refuse(Names::tr("unknown parameter %1.").arg(inQuotes(asTyped)) + suggestion(row, rows));
}

/// The owner before a colon, if there is one, and the rest.
std::pair<Id, std::string> splitOwner(std::string_view text, const JsonNode& where)
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        return {{}, lowerCase(text)};
    return {readId(text.substr(0, colon), where), lowerCase(text.substr(colon + 1))};
}

Key readMountKey(const Id& owner, std::string_view text, const JsonNode& where)
{
    std::uint32_t mount = 0;
    const std::string_view numbered = text.substr(text.find('.') + 1);
    const auto [rest, error] = std::from_chars(numbered.data(), numbered.data() + numbered.size(), mount);
    const ParameterSpec* spec =
        findParameter("mounts" + std::string(rest, numbered.data() + numbered.size()));
    if (error != std::errc() || spec == nullptr)
        where.refuse(Names::tr("%1 is not a value of a mount. After the mount's number comes position.0, "
                               "position.1, angle, arc, turn_rate, trigger or prefers, as in mounts.0.arc.")
                         .arg(inQuotes(text)));
    return Key(*spec, owner, mount);
}

Key weaponKeyIn(const Key& key, const Parameters& parameters, const JsonNode& where)
{
    if (key.owner().empty() && !key.isIn(parameters))
        where.refuse((key.spec().group() == "beam"
                          ? Names::tr("%1 needs the id of a beam before it, as in lance:%2.")
                          : Names::tr("%1 needs the id of a bay before it, as in hangar:%2."))
                         .arg(inQuotes(key.text()), QString::fromStdString(key.text())));
    if (key.owner().empty())
        return key;
    const WeaponDefinition& weapon =
        parameters.weapons[placeNamed(DefinitionKind::Weapon, key.owner(), parameters, where)];
    if (key.spec().group() != weapon.group())
        where.refuse(
            Names::tr("%1 has no %2, since its values are in the group %3.")
                .arg(inQuotes(weapon.id.text()), inQuotes(key.spec().key), inQuotes(weapon.group())));
    if (!key.isIn(parameters))
        where.refuse(
            Names::tr(R"(a named missile has no "launch". Its mount's "trigger" says when it launches.)"));
    return key.ownedBy(weapon.id);
}

/// `parts` are the metric's key and then its ships.
NamedMetric duelMetricNamed(const MetricSpec& metric, const QStringList& parts, const JsonNode& where)
{
    const bool isOfAPair = metric.rivals == Rivals::Opponent;
    if (parts.size() != (isOfAPair ? 3 : 2))
        where.refuse(
            Names::tr("%1 is followed by whom it is about, as in %2.")
                .arg(inQuotes(metric.key), QString::fromStdString(metric.keyFor({"kestrel", "corvette"}))));
    return {
        &metric,
        {readId(parts[1].toStdString(), where), isOfAPair ? readId(parts[2].toStdString(), where) : Id()}};
}

/// As in `cleared:3` or `kestrel:cleared:3`. Nothing if `parts` are of another form.
std::optional<NamedMetric> waveMetricNamed(const QStringList& parts, const JsonNode& where)
{
    if (parts.size() < 2 || parts.size() > 3 ||
        findMetric(lowerCase(parts.back().trimmed().toStdString())) != nullptr)
        return std::nullopt;
    const MetricSpec* metric = findMetric(lowerCase(parts[parts.size() - 2].trimmed().toStdString()));
    if (metric == nullptr || !metric->isOfOneWave)
        return std::nullopt;
    const std::uint32_t wave = parts.back().toUInt();
    if (wave < 1 || wave > limits::waves)
        where.refuse(Names::tr("%1 is followed by the number of a wave, from 1, as in %2.")
                         .arg(inQuotes(metric->key), QString::fromStdString(metric->keyFor({.wave = 3}))));
    return NamedMetric{
        metric, {.player = parts.size() == 3 ? readId(parts[0].toStdString(), where) : Id(), .wave = wave}};
}

void checkGroups(std::span<const ShipSpec> groups, const Parameters& parameters, const std::string& prefix)
{
    const Json nothing;
    for (std::size_t index = 0; const ShipSpec& group : groups) {
        const std::string place = prefix + "ships[" + std::to_string(index++) + ']';
        shipNamed(group.type, parameters, JsonNode(nothing, place + ".type"));
        if (!group.skill.empty())
            skillNamed(group.skill, parameters, JsonNode(nothing, place + ".skill"));
    }
}

} // namespace

Id idOf(const QString& text)
{
    return {text.toStdString(), text.toCaseFolded().normalized(QString::NormalizationForm_C).toStdString()};
}

Id idForName(const QString& name)
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}-]*)"));
    QStringList words;
    for (const QRegularExpressionMatch& match :
         word.globalMatch(name.normalized(QString::NormalizationForm_KC).toLower()))
        words += match.captured();
    return idOf(words.join(u'_'));
}

QString problemWithNewId(const Id& id, const Parameters& parameters)
{
    if (QString problem = problemWithSpelling(id); !problem.isEmpty())
        return problem;
    if (std::ranges::any_of(reservedIds, [&id](const char* reserved) { return id == reserved; }))
        return Names::tr("the id %1 is reserved. Choose another.").arg(inQuotes(id.text()));
    if (const std::optional<DefinitionKind> kind = parameters.kindOf(id))
        return Names::tr(
                   "the id %1 is taken by %2. Ships, weapons and effects need different ids, and letter "
                   "case does not count.")
            .arg(inQuotes(id.text()),
                 inQuotes(parameters.idOf(*kind, parameters.find(*kind, id).value_or(0)).text()));
    return {};
}

Id readId(std::string_view text, const JsonNode& where)
{
    Id id = idOf(QString::fromUtf8(QByteArrayView(text)).trimmed());
    if (const QString problem = problemWithSpelling(id); !problem.isEmpty())
        where.refuse(problem);
    return id;
}

std::uint32_t placeNamed(DefinitionKind kind, const Id& id, const Parameters& parameters,
                         const JsonNode& where)
{
    if (const auto place = parameters.find(kind, id))
        return *place;
    if (const auto other = parameters.kindOf(id))
        where.refuse(Names::tr("%1 is %2, and %3 is needed here.")
                         .arg(inQuotes(id.text()), kindText(*other), kindText(kind)));
    where.refuse(missingText(kind, id, parameters));
}

Id shipNamed(const Id& id, const Parameters& parameters, const JsonNode& where)
{
    return parameters.ships[placeNamed(DefinitionKind::Ship, id, parameters, where)].id;
}

Id skillNamed(const Id& id, const Parameters& parameters, const JsonNode& where)
{
    if (const Skill* skill = findSkill(parameters, id))
        return skill->id;
    QStringList known;
    for (const Id& each : skillIds(parameters))
        known += QString::fromStdString(each.text());
    where.refuse(Names::tr("there is no skill %1. The skills are %2.")
                     .arg(inQuotes(id.text()), known.mid(0, 10).join(QStringLiteral(", "))));
}

const ParameterSpec& modifierNamed(std::string_view operation, std::string_view key, const JsonNode& where)
{
    const std::string row = lowerCase(key);
    if (const ParameterSpec* modifier = findParameter(std::string(operation) + '.' + row))
        return *modifier;
    if (std::ranges::count(referenceTable(), row, &ReferenceSpec::key) > 0 ||
        !rowNamed(row, key, where).isNumeric())
        where.refuse(Names::tr("%1 is not a number, so an effect cannot change it.").arg(inQuotes(key)));
    where.refuse(Names::tr("%1 is no value of a ship or its weapons, so an effect cannot change it.")
                     .arg(inQuotes(key)));
}

std::span<const std::string_view> topLevelKeys()
{
    static const auto keys = [] {
        std::vector<std::string_view> rows;
        for (const ParameterSpec& spec : parameterTable())
            if (isTopLevel(spec))
                rows.push_back(spec.key);
        return rows;
    }();
    return keys;
}

Key readKey(std::string_view text, const JsonNode& where)
{
    const auto [owner, row] = splitOwner(text, where);
    if (row.starts_with("mounts."))
        return readMountKey(owner, row, where);
    for (const std::string_view operation : {"add", "times"})
        if (row.starts_with(std::string(operation) + '.'))
            return Key(modifierNamed(operation, row.substr(operation.size() + 1), where), owner);
    const ParameterSpec& spec = rowNamed(row, text, where);
    if (spec.scope() == Scope::Rules && !owner.empty())
        where.refuse(Names::tr("%1 belongs to no ship or weapon. Leave out %2.")
                         .arg(inQuotes(row), inQuotes(owner.text() + ':')));
    return Key(spec, owner);
}

Key keyIn(const Key& key, const Parameters& parameters, const JsonNode& where)
{
    if (key.spec().scope() == Scope::Weapon)
        return weaponKeyIn(key, parameters, where);
    if (key.spec().scope() == Scope::Effect && key.owner().empty())
        where.refuse(Names::tr("%1 needs the id of an effect before it, as in burner:%2.")
                         .arg(inQuotes(key.text()), QString::fromStdString(key.text())));
    if (key.spec().scope() == Scope::Effect)
        return key.ownedBy(
            parameters.effects[placeNamed(DefinitionKind::Effect, key.owner(), parameters, where)].id);
    Key spelled = key.owner().empty() ? key : key.ownedBy(shipNamed(key.owner(), parameters, where));
    if (!spelled.isIn(parameters))
        where.refuse(
            Names::tr(
                "%1 names a mount that the ship does not have. They are numbered from 0, and it has %2.")
                .arg(
                    inQuotes(key.text()),
                    QString::number(parameters.ships[Cast{key.owner()}.playerIn(parameters)].mounts.size())));
    return spelled;
}

NamedMetric metricNamed(std::string_view text, const JsonNode& where)
{
    const QStringList parts = QString::fromUtf8(QByteArrayView(text)).split(u':');
    const MetricSpec* first = findMetric(lowerCase(parts.front().trimmed().toStdString()));
    // A ship may have the id of a newer metric of duels, so `edge:top_speed` is that ship's top speed.
    const MetricSpec* last = findMetric(lowerCase(parts.back().trimmed().toStdString()));
    const bool isOfSuchAShip = first != nullptr && parts.size() == 2 && last != nullptr &&
                               !last->isOfDuels() && std::ranges::count(reservedIds, first->key) == 0;
    if (first != nullptr && first->isOfDuels() && !isOfSuchAShip)
        return duelMetricNamed(*first, parts, where);

    if (const std::optional<NamedMetric> ofAWave = waveMetricNamed(parts, where))
        return *ofAWave;

    const auto [ship, row] = splitOwner(text, where);
    if (const MetricSpec* metric = findMetric(row))
        return metric->isOfDuels() ? duelMetricNamed(*metric, {}, where) : NamedMetric{metric, {ship}};
    std::vector<std::string_view> keys;
    std::ranges::transform(allMetrics(), std::back_inserter(keys), &MetricSpec::key);
    where.refuse(Names::tr("unknown metric %1.").arg(inQuotes(text)) + suggestion(row, keys));
}

void checkSplits(const Parameters& parameters)
{
    const Json nothing;
    for (std::uint32_t place = 0; const WeaponDefinition& weapon : parameters.weapons) {
        const std::string key =
            (weapon.isNamed() ? weapon.id.text() + ':' : "") + weapon.group() + ".splits_into";
        const WeaponDefinition& fragment = parameters.weapons[weapon.splitsInto.value_or(topLevelGun)];
        if (fragment.kind != WeaponKind::Gun)
            JsonNode(nothing, key).refuse(Names::tr("%1 is not a gun.").arg(inQuotes(fragment.id.text())));
        if (splitsForEver(parameters, place++))
            JsonNode(nothing, key)
                .refuse(Names::tr("the guns from %1 on split into each other in a ring, without end.")
                            .arg(inQuotes(fragment.id.text())));
    }
}

void checkFits(const Scenario& scenario, const Parameters& parameters)
{
    const Json nothing;
    shipNamed(scenario.shipType, parameters, JsonNode(nothing, "ship.type"));
    if (!scenario.skill.empty())
        skillNamed(scenario.skill, parameters, JsonNode(nothing, "ship.skill"));
    checkGroups(scenario.ships, parameters, {});
    for (std::size_t index = 0; const Wave& wave : scenario.waves) {
        const std::string place = "waves[" + std::to_string(index++) + "].";
        checkGroups(wave.ships, parameters, place);
        for (const Id& part : wave.parts)
            placeNamed(DefinitionKind::Effect, part, parameters, JsonNode(nothing, place + "parts"));
    }
    for (const Key& key : scenario.keysSet())
        keyIn(key, parameters, JsonNode(nothing, "set"));
}

} // namespace driftlab
