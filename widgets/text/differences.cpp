#include "text/differences.h"

#include "model/table/reference_table.h"
#include "text/display_text.h"
#include "text/review_text.h"

#include <QCoreApplication>

namespace driftlab {

namespace {

struct DifferenceText {
    Q_DECLARE_TR_FUNCTIONS(DifferenceText)
};

/// The name of the definition whose id is spelled so. Empty if there is none.
QString nameIn(const Parameters& parameters, const std::string& id)
{
    QString name;
    const auto lookIn = [&](const auto& definitions) {
        for (const auto& definition : definitions)
            if (definition.id.text() == id)
                name = shortName(definition);
    };
    lookIn(parameters.ships);
    lookIn(parameters.weapons);
    lookIn(parameters.effects);
    return name;
}

/// Of a whole definition.
QString kindText(const std::string& keyword)
{
    if (const auto* const kind = std::ranges::find(weaponKinds, keyword, &Choice::keyword);
        kind != weaponKinds.end())
        return translated(kind->label);
    return keyword == "effect" ? DifferenceText::tr("Effect") : DifferenceText::tr("Ship");
}

QString obstacleText(const Parameters& parameters, std::size_t index)
{
    const auto& [position, radius, gravity, damage] = parameters.obstacles[index];
    return DifferenceText::tr("at %1, %2; radius %3, gravity %4, damage %5")
        .arg(roundedText(position.x, 5), roundedText(position.y, 5), roundedText(radius, 5),
             roundedText(gravity, 5), roundedText(damage, 5));
}

/// What a key that names other definitions is called, as in "mount 2" for `mounts.1.weapon`.
QString slotText(const QString& key)
{
    if (key.startsWith(QLatin1String("mounts.")))
        return DifferenceText::tr("mount %1").arg(key.section(u'.', 1, 1).toInt() + 1);
    const auto reference = std::ranges::find(referenceTable(), key.toStdString(), &ReferenceSpec::key);
    if (reference != referenceTable().end())
        return translated(reference->label);
    return key == QLatin1String("parts") ? DifferenceText::tr("parts") : DifferenceText::tr("base");
}

Difference structureDifference(const StructureChange& change, const Parameters& now, const Parameters& other)
{
    const auto nameInEither = [&](const QString& id) {
        const QString name = nameIn(now, id.toStdString());
        return name.isEmpty() ? nameIn(other, id.toStdString()) : name;
    };
    const auto worded = [&](const QString& name, const auto& text) {
        Difference difference{name, change.after ? text(*change.after, now) : QStringLiteral("–"),
                              change.before ? text(*change.before, other) : QStringLiteral("–")};
        difference.toolTip = DifferenceText::tr("%1, and pinned %2").arg(difference.now, difference.other);
        return difference;
    };

    const QString key = QString::fromStdString(change.key);
    if (const QString name = nameInEither(key); !name.isEmpty())
        return worded(name, [](const std::string& kind, const Parameters& /*in*/) { return kindText(kind); });
    if (key.startsWith(QLatin1String("obstacles."))) {
        const std::size_t index = key.section(u'.', 1).toULongLong();
        return worded(
            DifferenceText::tr("Obstacle %1").arg(index),
            [index](const std::string& /*text*/, const Parameters& in) { return obstacleText(in, index); });
    }

    // With no owner, it is of the top-level gun or missile, or else of the top-level ship.
    const QString slot = key.section(u':', -1);
    QString owner = key.contains(u':') ? key.section(u':', 0, 0) : slot.section(u'.', 0, 0);
    if (!key.contains(u':') && owner != QLatin1String("gun") && owner != QLatin1String("missile"))
        owner = QLatin1String(playerId);
    return worded(DifferenceText::tr("%1: %2").arg(nameInEither(owner), slotText(slot)),
                  [](const std::string& ids, const Parameters& in) {
                      QStringList names;
                      for (const QString& id : QString::fromStdString(ids).split(QStringLiteral(", ")))
                          names += nameIn(in, id.toStdString());
                      return shortList(names);
                  });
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
