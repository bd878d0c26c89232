#include "cli/event_stream.h"

#include <ostream>
#include <utility>

namespace driftlab::cli {

namespace {

/// In the order of their enumeration.
constexpr std::array eventNames{"shot", "launch",    "lock",    "unlock", "hit",   "kill",      "blast",
                                "ram",  "shot_down", "ability", "status", "split", "collision", "deploy"};

constexpr const char* eventsOpening = "{\n  \"events\": [";

Json eventJson(const World& world, const Event& event)
{
    Json object{{"time", event.time}, {"type", eventNames[static_cast<std::size_t>(event.type)]}};
    if (event.source != noSource) {
        object["weapon"] = world.weaponOf(event.source).group();
        object["weapon_id"] = world.weaponOf(event.source).id.text();
    }
    if (world.isShip(event.by))
        object["by"] = world.shipOf(event.by).number;
    else if (event.type == EventType::Ram && event.by != noBody)
        object["target"] = event.by;
    if (event.type == EventType::Ability || event.type == EventType::Status)
        object["effect"] = world.parameters->effects[event.detail].id.text();
    else if (event.type != EventType::ShotDown && event.detail != Event::noDetail)
        object["obstacle"] = event.detail;
    if (world.isShip(event.target))
        object["ship"] = world.shipOf(event.target).number;
    else if (event.target != noBody)
        object["target"] = event.target;
    if (event.damage > 0)
        object["damage"] = event.damage;
    return object;
}

QString eventLine(const Json& event, bool hasManyShips)
{
    const auto text = [&event](const char* key) { return QString::fromStdString(event.value(key, "")); };
    QString line =
        QStringLiteral("%1 s  %2 %3")
            .arg(QString::number(event["time"].get<double>(), 'f', 4), text("type").leftJustified(9),
                 text(event.contains("effect") ? "effect" : "weapon_id").leftJustified(8));
    for (const std::string key : {"target", "ship", "obstacle", "by"})
        if (event.contains(key) && (key != "by" || hasManyShips))
            line += QString::fromStdString(' ' + key + (key == "by" ? " ship " : " ") + event[key].dump());
    return line.trimmed();
}

} // namespace

void EventStream::print(const World& world, const Event& event)
{
    if (event.type == EventType::Burn || event.type == EventType::Blocked) // too many, and a miss tells of it
        return;
    const Json object = eventJson(world, event);
    if (m_console->json)
        *m_console->out << (std::exchange(m_started, true) ? "," : eventsOpening) << "\n    "
                        << object.dump();
    else
        *m_console->out << eventLine(object, world.ships.size() > 1).toStdString() << '\n';
}

void EventStream::finishWith(const Json& summary) const
{
    *m_console->out << (m_started ? "" : eventsOpening) << "\n  ]," << layOutJson(summary).substr(1);
}

} // namespace driftlab::cli
