#include "text/differences.h"

#include "text/display_text.h"
#include "text/review_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace driftlab {

namespace {

struct DifferenceText {
    Q_DECLARE_TR_FUNCTIONS(DifferenceText)
};

/// The name of the ship or the weapon whose id is spelled so. Empty if there is none.
QString nameIn(const Parameters& parameters, const std::string& id)
{
    const auto spelling = [](const auto& item) -> const std::string& { return item.id.text(); };
    if (const auto ship = std::ranges::find(parameters.ships, id, spelling); ship != parameters.ships.end())
        return shortName(*ship);
    const auto weapon = std::ranges::find(parameters.weapons, id, spelling);
    return weapon != parameters.weapons.end() ? shortName(*weapon) : QString();
}

Difference structureDifference(const StructureChange& change, const Parameters& now, const Parameters& other)
{
    static const QRegularExpression mountKey(QStringLiteral(R"(^(?:(.+):)?mounts\.(\d+)\.weapon$)"));
    const QRegularExpressionMatch mount = mountKey.match(QString::fromStdString(change.key));
    const auto ownerName = [&](const std::string& id) {
        const QString name = nameIn(now, id);
        return name.isEmpty() ? nameIn(other, id) : name;
    };
    const auto sideText = [&mount](const std::optional<std::string>& part, const Parameters& parameters) {
        if (!part)
            return QStringLiteral("–");
        if (mount.hasMatch())
            return nameIn(parameters, *part);
        const auto* const kind = std::ranges::find(weaponKinds, *part, &Choice::keyword);
        return kind == weaponKinds.end() ? DifferenceText::tr("Ship") : translated(kind->label);
    };

    Difference difference{.now = sideText(change.after, now), .other = sideText(change.before, other)};
    if (mount.hasMatch()) {
        const QString ship = ownerName(mount.hasCaptured(1) ? mount.captured(1).toStdString() : playerId);
        difference.name =
            DifferenceText::tr("%1: mount %2").arg(ship, QString::number(mount.captured(2).toInt() + 1));
    } else {
        difference.name = ownerName(change.key);
    }
    difference.toolTip = DifferenceText::tr("%1, and pinned %2").arg(difference.now, difference.other);
    return difference;
}

Difference valueDifference(const Key& key, const Parameters& now, const Parameters& other)
{
    const ParameterSpec& spec = key.spec();
    const auto figure = [&spec](double value) {
        return spec.isNumeric() ? roundedText(value, 5) : valueText(spec, value);
    };
    const double value = key.get(now);
    const double otherValue = key.get(other);
    return {fullLabel(key, now), figure(value), figure(otherValue),
            DifferenceText::tr("%1, and pinned %2").arg(valueText(spec, value), valueText(spec, otherValue)),
            spec.isNumeric() ? translated(spec.unit) : QString()};
}

/// The first few, each as `text` words it, and how many more there are.
template <typename Items, typename Text>
QString firstFewOf(const Items& items, Text text)
{
    constexpr qsizetype most = 12;
    QStringList parts;
    for (const auto& item : items)
        if (parts.size() < most)
            parts += text(item);
    if (items.size() > most)
        parts += DifferenceText::tr("and %1 more").arg(countText(items.size() - most));
    return parts.join(QStringLiteral(", "));
}

} // namespace

Differences differencesBetween(const Parameters& now, const Parameters& other, std::size_t most)
{
    Differences differences;
    const auto hasRoom = [&] {
        differences.omitted += differences.listed.size() < most ? 0 : 1;
        return differences.omitted == 0;
    };
    if (!haveSameStructure(now, other))
        for (const StructureChange& change : structureChanges(other, now))
            if (hasRoom())
                differences.listed.push_back(structureDifference(change, now, other));
    for (const Key& key : differingKeys(now, other))
        if (hasRoom())
            differences.listed.push_back(valueDifference(key, now, other));
    return differences;
}

QString startingValuesNote(const Parameters& start, const Parameters& present)
{
    const QString values = firstFewOf(differingKeys(start, present), [&start](const Key& key) -> QString {
        return fullLabel(key) + u' ' + valueText(key.spec(), key.get(start));
    });
    const QString parts = firstFewOf(structureChanges(start, present), [&](const StructureChange& change) {
        return structureDifference(change, present, start).name;
    });
    QStringList sentences;
    if (!values.isEmpty())
        sentences += DifferenceText::tr("To replay it exactly, start with: %1.").arg(values);
    if (!parts.isEmpty())
        sentences += DifferenceText::tr("These have been added, removed or replaced since it was flown: %1.")
                         .arg(parts);
    return sentences.join(u' ');
}

} // namespace driftlab
