#include "links/field_names.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// A pattern must match all of a name's words. SHOT, MISSILE, FIRE, MAX, START, SPEED, LIFE, HEALTH and REGEN
/// stand for their synonyms.
struct NamingHabit {
    const char* key;
    const char* pattern;
    FieldHabit habit = FieldHabit::Same;
};

constexpr auto namingHabits = std::to_array<NamingHabit>({
    {"ship.thrust",
     "(main |forward |engine |ship |MAX )?(thrust|thruster)( force| power| MAX)?|engine (force|power)"},
    {"ship.thrust", "(MAX )?(linear |forward |ship )?accel(eration)?( MAX| rate)?", FieldHabit::Acceleration},
    {"ship.max_speed",
     "MAX (linear |move |ship )?SPEED|(linear )?SPEED (MAX|limit|cap)|(move|movement|ship) SPEED"},
    {"ship.mass", "(ship |hull )?mass"},
    {"ship.drag", "(linear )?(drag|damp|damping)"},
    {"ship.turn_rate", "(MAX )?(turn|turning|rotate|rotation|angular)( SPEED| rate)( MAX)?|turn|rotation"},
    {"ship.turn_acceleration", "(MAX )?(turn|angular) accel(eration)?( MAX)?"},
    {"ship.reverse_thrust",
     "(reverse|backwards?)( thrust| SPEED)? (multiplier|mult|factor|ratio|share|scale)"},
    {"ship.strafe_thrust", "(strafe|lateral)( thrust| SPEED)? (multiplier|mult|factor|ratio|share|scale)"},
    {"ship.brake", "deceleration|decel|brake|braking"},
    {"ship.hull", "(MAX |starting )?(hull|health|hp|hit points)( MAX| points| strength)?"},
    {"ship.armour", "armou?r( rating)?"},
    {"ship.radius", "(collision|hit|ship) radius"},
    {"ship.cost", "cost|price"},
    {"shield.capacity", "(MAX )?shields?( MAX| capacity| strength| hp| points)?"},
    {"shield.regen", "shields? REGEN( rate)?"},
    {"shield.delay", "shields? (REGEN )?delay"},
    {"energy.capacity", "MAX energy|energy (MAX|capacity)"},
    {"energy.regen", "energy (REGEN|generation)( rate)?"},
    {"gun.muzzle_velocity", "(SHOT|muzzle) SPEED"},
    {"gun.fire_rate", "(fire|firing|shoot|shot) rate|rate of fire|(shots|rounds) per second"},
    {"gun.fire_rate",
     "((fire|shot|shoot|gun|weapon) )?(cooldown|cool down|chargedown|reload)( time)?|(fire|shot|refire) "
     "(delay|interval)|time between shots",
     FieldHabit::Delay},
    {"gun.lifetime", "SHOT LIFE"},
    {"gun.lifetime", "(SHOT|weapon|gun) (MAX )?range", FieldHabit::Range},
    {"gun.damage", "(SHOT |gun |weapon )?damage( per shot)?"},
    {"gun.spread", "(SHOT |gun |MAX )?spread( angle)?"},
    {"gun.radius", "SHOT radius"},
    {"gun.recoil", "recoil( force| impulse)?"},
    {"gun.pellets", "pellets|pellet count|(bullets|projectiles|pellets) per shot"},
    {"gun.magazine", "(magazine|mag|clip)( size| capacity)?"},
    {"gun.ammo", "(MAX )?(ammo|ammunition)( MAX| capacity)?"},
    {"gun.energy", "energy (cost|per shot)"},
    {"gun.knock_back", "knock back( force)?"},
    {"gun.blast_radius", "(blast|splash|explosion) radius|aoe( radius)?"},
    {"missile.speed", "MISSILE (MAX )?SPEED"},
    {"missile.turn_rate", "(MISSILE|guided|homing) (turn|rotate|rotation)( SPEED| rate)?"},
    {"missile.lifetime", "MISSILE LIFE"},
    {"missile.lifetime", "MISSILE (MAX )?range", FieldHabit::Range},
    {"missile.damage", "MISSILE damage"},
    {"missile.blast_radius", "MISSILE (blast|splash|explosion) radius"},
    {"missile.health", "MISSILE (health|hp)"},
    {"missile.interval", "(MISSILE|launch) (cooldown|interval|delay|reload)"},
    {"beam.range", "beam (range|length)"},
    {"beam.damage", "beam (damage|dps)"},
    {"lock_on.time", "lock( on)? time"},
    {"lock_on.range", "lock( on)? (range|distance)"},
    {"lock_on.radius", "lock( on)? radius"},
    {"lock_on.max_locks", "MAX locks"},
});

constexpr auto habitsOfShips = std::to_array<NamingHabit>({
    {"ship.hull",
     "(MAX |START ){0,2}(ship |player |enemy |boss )?(HEALTH|life|durability|structure|(hull )?integrity)"
     "( MAX| START| points| amount| value){0,2}|current HEALTH"},
    {"ship.armour", "(MAX |START )armou?r"},
    {"ship.max_speed",
     "(MAX |START )?(h |horizontal )?(forward |flight |fly |flying |cruise |player |enemy |moving |move "
     "|movement )?speed( MAX| START)?|forward MAX SPEED|(terminal )?velocity"},
    {"ship.thrust",
     "(thrust|thruster|thrusting) (speed|strength|amount)|(move|movement|forward|acceleration) "
     "(force|power)|START thrust"},
    {"ship.thrust", "(START |move |movement |thrust )accel(eration)?|accel(eration)? (speed|factor|amount)",
     FieldHabit::Acceleration},
    {"ship.turn_rate",
     "(MAX |START )?(rot|rotation|rotational|rotating|turn|steer|steering|yaw) (SPEED|rate)( MAX)?"},
    {"ship.radius", "collider radius"},
    {"shield.capacity", "(MAX |START )?shields? ?(MAX )?(HEALTH|amount|value|power)?( MAX)?"},
    {"shield.regen", "shields? (REGEN|generation) (speed|amount|per second)|shields? generation"},
    {"shield.delay", "shields? REGEN (cooldown|wait)"},
    {"energy.capacity", "(START )?energy|(battery|capacitor)( capacity)?"},
    {"energy.regen", "energy REGEN (speed|amount|per second)"},
});

/// These hold among a ship's fields too.
constexpr auto habitsOfFiring = std::to_array<NamingHabit>({
    {"gun.fire_rate", "(MAX |START |primary |weapon |gun |SHOT )?(FIRE|SHOT) (rate|frequency)|rate of "
                      "(FIRE|SHOT)|rpm|rounds per minute"},
    {"gun.fire_rate",
     "(START |primary |weapon |gun )?(FIRE|SHOT|gun|weapon|cannon) (cooldown|cool "
     "down|delay|interval|period|cd|timer|wait)( time| timer| duration)?|"
     "(MAX )?(time|seconds|delay|interval|cooldown) between (FIRE|SHOT)s?|FIRE time|time to "
     "FIRE|(cooldown|reload) "
     "(duration|delay|timer)",
     FieldHabit::Delay},
    {"gun.muzzle_velocity",
     "(START )?(SHOT|FIRE|launch) force|(START |MAX )SHOT SPEED|(launch|fire|shoot) velocity"},
    {"gun.damage", "START (SHOT |weapon )damage|SHOT dmg"},
    {"gun.pellets", "(SHOT|pellet) (count|amount)|(SHOT|pellet)s (count|amount|num|number)|(num|numbers? of) "
                    "(SHOT|pellet)s"},
    {"gun.spread", "inaccuracy|(weapon|FIRE) spread"},
    {"gun.energy", "(SHOT|FIRE) energy( cost)?"},
});

constexpr auto habitsOfWeapons = std::to_array<NamingHabit>({
    {"gun.muzzle_velocity", "(MAX |START |move |movement |travel |flight )?SPEED"},
    {"gun.lifetime", "(MAX )?(LIFE|time to (live|die)|ttl|time out|flight time|(destroy|despawn|destruct) "
                     "(time|timer|delay|after))( timer| time)?"},
    {"gun.lifetime", "(MAX |effective |FIRE )?range|(MAX|travel) distance", FieldHabit::Range},
    {"gun.damage", "(START |def |current |attack |hit |impact |hull |MAX )?(damages?|dmg)"
                   "( START| amount| to give| to deal| value| per hit| dealt)?"},
    {"gun.fire_rate", "delay|interval|START cooldown|recharge (time|delay)|(time|delay) between bursts",
     FieldHabit::Delay},
    {"gun.radius", "(collider |collision )radius"},
    {"gun.energy", "energy( use| usage| drain| consumption)?"},
    {"gun.magazine", "burst (size|count|amount|shots|total)|shots per burst", FieldHabit::BurstSize},
    {"gun.fire_rate", "burst (delay|interval)", FieldHabit::BurstDelay},
    {"missile.turn_rate", "(MAX )?(turn|turning|steer|steering) (SPEED|rate)|(guided|homing) turn"},
    {"missile.health", "(MAX |SHOT )?HEALTH"},
    {"beam.range", "MAX length"},
    {"beam.damage", "dps|damage( per)? second"},
    {"mounts.arc", "(firing |fire |turret )?arc"},
});

std::vector<QRegularExpression> compiledHabits(std::span<const NamingHabit> habits)
{
    std::vector<QRegularExpression> expressions;
    expressions.reserve(habits.size());
    for (const NamingHabit& habit : habits)
        expressions.emplace_back(QRegularExpression::anchoredPattern(
            QString::fromLatin1(habit.pattern)
                .replace(QLatin1String("SHOT"), QLatin1String("(bullet|projectile|proj|shot|laser)"))
                .replace(QLatin1String("MISSILE"), QLatin1String("(missile|rocket|torpedo)"))
                .replace(QLatin1String("FIRE"), QLatin1String("(fire|firing|shoot|shooting|attack)"))
                .replace(QLatin1String("START"),
                         QLatin1String("(base|start|starting|initial|default|total|normal)"))
                .replace(QLatin1String("HEALTH"), QLatin1String("(hull|health|hp|hit points?)"))
                .replace(QLatin1String("MAX"), QLatin1String("(max|maximum|top)"))
                .replace(QLatin1String("SPEED"), QLatin1String("(speed|velocity|vel)"))
                .replace(QLatin1String("LIFE"), QLatin1String("(life|life time|life span|duration)"))
                .replace(QLatin1String("REGEN"), QLatin1String("(regen|regeneration|recharge)"))
                .replace(u' ', QLatin1String(" ?"))));
    return expressions;
}

template <const auto& Habits>
NameMeaning meaningAmong(const QString& words, bool isLoose)
{
    static const std::vector<QRegularExpression> expressions = compiledHabits(Habits);
    for (std::size_t index = 0; const NamingHabit& habit : Habits)
        if (expressions[index++].match(words).hasMatch())
            return {findParameter(habit.key), habit.habit, isLoose};
    return {};
}

} // namespace

QString wordsOf(std::string_view name)
{
    static const QRegularExpression per(QStringLiteral("/(?=(shot|second)$)"),
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dressing(QStringLiteral(R"(k__BackingField|^.*[./](?=.))"));
    static const QRegularExpression memberPrefix(QStringLiteral("^m_"));
    static const QRegularExpression gaps(QStringLiteral("(?<=[a-z0-9])(?=[A-Z])|[^A-Za-z0-9]+"));
    static const QRegularExpression units(QStringLiteral(R"(\(.*\)|\[.*\])"));
    QString text = QString::fromUtf8(QByteArrayView(name.substr(0, 200)));
    return text.remove(units)
        .replace(per, QStringLiteral(" per "))
        .remove(dressing)
        .remove(memberPrefix)
        .replace(gaps, QStringLiteral(" "))
        .simplified()
        .toLower();
}

QString wordsWithoutUnit(std::string_view name)
{
    static const QRegularExpression unit(
        QStringLiteral(" (in )?(ms|frames|ticks|rad|radians|deg|degrees|seconds|sec|per tick|per frame)$"));
    return wordsOf(name).remove(unit);
}

bool hasWord(const QString& words, const char* options)
{
    const QStringList own = words.split(u' ');
    return std::ranges::any_of(QString::fromLatin1(options).split(u' '), [&own](const QString& option) {
        return own.contains(option) || own.contains(option + u's');
    });
}

NameMeaning meaningOf(const QString& words, Subject subject)
{
    NameMeaning meaning = meaningAmong<namingHabits>(words, false);
    if (subject == Subject::Unknown)
        return meaning;
    const Scope scope = subject == Subject::Ship ? Scope::Ship : Scope::Weapon;
    if (meaning.parameter != nullptr && meaning.parameter->scope() == scope)
        return meaning;
    if (subject == Subject::Ship)
        return meaningAmong<habitsOfShips>(words, true);
    meaning = meaningAmong<habitsOfFiring>(words, false);
    return meaning.parameter == nullptr && subject == Subject::Weapon
               ? meaningAmong<habitsOfWeapons>(words, true)
               : meaning;
}

} // namespace driftlab
