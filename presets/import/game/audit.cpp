#include "import/game/audit.h"

#include "formats/text/wording.h"
#include "import/finding/field_meanings.h"
#include "import/folder/screen_size.h"
#include "import/game/designs.h"
#include "import/game/left_out.h"
#include "import/game/script_audit.h"
#include "import/recipe/field_candidates.h"
#include "links/conversion.h"
#include "math/angles.h"
#include "model/editing/new_definitions.h"
#include "model/limits.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

constexpr const char* mechanicWords =
    "heat overheat boost afterburner dash cloak cloaking teleport crit critical pierce piercing penetrate "
    "penetration stun slowing emp ion disruption absorb resistance evasion torque friction deceleration "
    "lifesteal ricochet bounce chargeup falloff invulnerability invincibility burst strafe accuracy";

// The usual times, in s. Each range leaves out most of what a tick rate of 50 or 60 would make of a time in
// it.
constexpr Range shipsCrossing{0.25, 40}; ///< of the screen's height
constexpr Range shotsCrossing{0.1, 12};
constexpr Range shipsOwnLength{0.01, 4};
constexpr double shotsShortestPass = 0.005; ///< of the largest ship

/// Such a field is a mechanic only where it leaves a ship with no rate of turn.
bool isOfTurning(std::string_view name)
{
    return nameHas(name, "spin turn rotation rotate steering");
}

bool isAChanceToFire(std::string_view name)
{
    return nameHas(name, "chance probability") && nameHas(name, "fire shoot shot attack");
}

QString figure(double value)
{
    return QString::number(value, 'g', 4);
}

/// What sets it apart from others of its kind and key. A ship's mounts may be doubted for many reasons.
QString causeOf(const Doubt& doubt)
{
    static const QRegularExpression particulars(QStringLiteral(R"("[^"]*"|[\d.]+)"));
    if (doubt.kind == DoubtKind::Unresolved || !doubt.member)
        return doubt.message;
    return doubt.key == "mounts" ? QString(doubt.message).remove(particulars) : QString();
}

class Auditor {
public:
    Auditor(const FoundRoster& roster, std::span<const RowDesign> designs, const ImportRecipe& recipe,
            const Game& game)
        : m_roster(&roster),
          m_designs(designs),
          m_recipe(&recipe),
          m_scripts(recipe, game),
          m_screen(screenHeightsOf(game))
    {
        for (const RowDesign& design : designs)
            if (const FoundValue* radius = design.find(Key("ship.radius"));
                radius != nullptr && !radius->isStandIn)
                m_longestShip = std::max(m_longestShip, 2 * radius->value);
        for (const Found& ship : roster)
            if (ship.role == Role::Ship && ship.thing->isScene)
                for (const NamedValue& each : namedValuesOf(ship.view))
                    m_shipsFields.insert(each.value->field);
        m_shipsFields.erase(nullptr);
        for (const std::string& field : recipe.ignored)
            m_mentioned.insert(lastStepOf(field));
        for (const RecipeRule& rule : recipe.rules)
            for (const RecipeValue& value : rule.values)
                for (const std::string& formula : value.formulas)
                    for (const std::string& field : FieldFormula(formula).fields())
                        m_mentioned.insert(lastStepOf(field));
    }

    std::vector<Doubt> run()
    {
        for (m_member = 0; m_member < m_roster->size(); ++m_member) {
            const Found& found = (*m_roster)[m_member];
            noteValues(found, m_designs[m_member]);
            noteSpeeds(found, m_designs[m_member]);
            std::ranges::move(m_scripts.doubtsOf(m_member, found, m_designs[m_member]),
                              std::back_inserter(m_doubts));
            noteVolley(found, m_designs[m_member]);
            if (found.role == Role::Ship) {
                noteMounts(found);
                noteFacing(found, m_designs[m_member]);
            }
            noteUnmodelled(found);
        }
        return std::move(m_doubts);
    }

private:
    static QString lastStepOf(const std::string& field) { return wordsOf(field).remove(u' '); }

    void note(DoubtKind kind, std::string_view key, QString message, std::string formula = {})
    {
        m_doubts.push_back({kind, m_member, std::string(key), std::move(message), std::move(formula)});
    }

    /// It alone, as it is flown.
    Parameters parametersOf(const Found& found, const RowDesign& design, const Id& id) const
    {
        Parameters parameters;
        if (found.role == Role::Ship)
            parameters.ships.push_back({.id = id});
        else if (isWeapon(found.role))
            parameters.weapons.push_back(newWeapon(weaponKindOf(found.role), id, {}));
        for (const FoundValue& value : design.values) {
            const bool isChanged = value.key.spec().scope() == Scope::Ship && value.key.spec().isNumeric() &&
                                   !found.parts.empty();
            value.key.ownedBy(id).set(parameters,
                                      isChanged ? totalOf(value.key.spec().key, found, design, m_designs)
                                                : value.value);
        }
        return parameters;
    }

    void noteValues(const Found& found, const RowDesign& design)
    {
        const Id id("audited");
        const Parameters parameters = parametersOf(found, design, id);
        for (const FoundValue& value : design.values) {
            const ParameterSpec& spec = value.key.spec();
            const bool isOfItsOwn = spec.scope() == Scope::Ship || spec.scope() == Scope::Weapon;
            if (value.isStandIn)
                note(DoubtKind::Missing, spec.key,
                     AuditText::tr("No file gives it, so %1 stands in.").arg(figure(value.value)));
            else if (const QString absurdity =
                         isOfItsOwn ? absurdityOf(value.key.ownedBy(id), parameters) : QString();
                     !absurdity.isEmpty())
                note(DoubtKind::Implausible, spec.key, absurdity, value.formula);
            else if (std::ranges::count(m_recipe->guesses, value.formula) > 0)
                note(DoubtKind::Implausible, spec.key, reasonToDoubtGuess(value, found), value.formula);
        }
    }

    QString reasonToDoubtGuess(const FoundValue& value, const Found& found)
    {
        const QString unfollowed = m_scripts.unfollowedArithmeticOn(value, found);
        return !unfollowed.isEmpty() ? unfollowed
                                     : AuditText::tr("Its unit is a guess: %1 gives %2.")
                                           .arg(QString::fromStdString(value.formula), figure(value.value));
    }

    /// A speed in the wrong unit of time shows beside the screen and the ship's size. A recipe's author has
    /// seen to that.
    void noteSpeeds(const Found& found, const RowDesign& design)
    {
        if (!m_recipe->goesByStructure())
            return;
        const bool isShip = found.role == Role::Ship;
        const bool isHeldByDrag = isShip && design.valueOf("ship.limit_speed") == 0;
        const FoundValue* given = design.find(Key(isHeldByDrag              ? "ship.thrust"
                                                  : isShip                  ? "ship.max_speed"
                                                  : found.role == Role::Gun ? "gun.muzzle_velocity"
                                                                            : "missile.speed"));
        if (given == nullptr || given->isStandIn || given->value <= 0)
            return;
        const double speed = isHeldByDrag
                                 ? given->value / design.valueOf("ship.mass") / design.valueOf("ship.drag")
                                 : given->value;
        const auto isOdd = [](Range seconds, Range usual) {
            return seconds.high < usual.low || seconds.low > usual.high;
        };
        const FoundValue* radius = design.find(Key("ship.radius"));
        const double length = radius == nullptr || radius->isStandIn ? 0 : 2 * radius->value;
        QString message;
        if (m_screen &&
            isOdd({m_screen->low / speed, m_screen->high / speed}, isShip ? shipsCrossing : shotsCrossing))
            message = AuditText::tr("It takes %1 s to cross the game's screen.")
                          .arg(figure(m_screen->high / speed));
        else if (length > 0 && !shipsOwnLength.contains(length / speed))
            message = AuditText::tr("It takes %1 s to fly its own length.").arg(figure(length / speed));
        else if (!m_screen && !isShip && speed * shotsShortestPass > m_longestShip && m_longestShip > 0)
            message = AuditText::tr("It flies %1 lengths of the largest ship a second.")
                          .arg(figure(speed / m_longestShip));
        if (!message.isEmpty())
            note(DoubtKind::Implausible, given->key.spec().key, message, given->formula);
    }

    /// Pellets that a script fires each have their own way there.
    void noteVolley(const Found& gun, const RowDesign& design)
    {
        const FoundValue* pellets = design.find(Key("gun.pellets"));
        if (pellets != nullptr && pellets->line > 0 && pellets->value > 1 &&
            (pellets->field == nullptr || (!gun.thing->isData && design.valueOf("gun.spread") == 0)) &&
            design.find(Key("gun.fan")) == nullptr)
            note(DoubtKind::Missing, "gun.fan",
                 AuditText::tr(
                     "Only its script says where each of its %1 shots goes, so all fly straight ahead.")
                     .arg(figure(pellets->value)));
    }

    void noteMounts(const Found& ship)
    {
        for (const GameValue& value : ship.unresolved) {
            const std::string_view name = value.reference == nullptr
                                              ? (value.number ? value.name : value.text)
                                          : value.reference->file.empty() ? value.reference->uid
                                                                          : value.reference->file;
            note(DoubtKind::Unresolved, "mounts",
                 AuditText::tr("%1, line %2: %3 is not in the folder, so its mount stays empty.")
                     .arg(value.file->path, QString::number(value.line), inQuotes(name)));
        }
        for (const std::string& name : ship.unknownWeapons)
            note(DoubtKind::Unresolved, "mounts",
                 AuditText::tr("The recipe gives it %1, which is not in the folder.").arg(inQuotes(name)));
        if (ship.mounts.empty() && ship.unresolved.empty())
            note(DoubtKind::Missing, "mounts", AuditText::tr("No file gives it a weapon."));
        if (ship.armedBy != nullptr)
            note(DoubtKind::Missing, "mounts",
                 AuditText::tr("No file gives it a weapon, so those that %1 equips at the start stand in.")
                     .arg(ship.armedBy->path));
        if (ship.mounts.size() > limits::mounts)
            note(DoubtKind::Unmodelled, "mounts",
                 AuditText::tr("It lists more than the limit of %1 mounts.").arg(limits::mounts));
        for (const LeftOut& extra : ship.leftOut)
            note(DoubtKind::Unmodelled, "mounts", messageFor(extra.kind).arg(inQuotes(extra.name)));
        for (const std::string& name : ship.gunsForPickups)
            note(DoubtKind::Unmodelled, "mounts",
                 AuditText::tr("%1 fires only at pickups, so it gets no mount.").arg(inQuotes(name)));
        const auto firesFromAll = [&](const FoundMount& mount) {
            return m_designs[mount.weapon].valueOf("gun.pellets") >= ship.muzzles;
        };
        if (ship.muzzles > 1 && std::ranges::none_of(ship.mounts, firesFromAll))
            note(DoubtKind::Unmodelled, "mounts",
                 AuditText::tr("Its gun has %1 muzzles. Only its script says whether they fire together, so "
                               "it has one mount.")
                     .arg(ship.muzzles));
        if (ship.shots > 1)
            note(DoubtKind::Unmodelled, "mounts",
                 AuditText::tr("One script holds %1 kinds of shot. Only its code says whether they fire "
                               "together, so each has a mount.")
                     .arg(ship.shots));

        const double speed = totalOf("ship.max_speed", ship, m_designs[m_member], m_designs);
        for (const FoundMount& mount : ship.mounts) {
            const RowDesign& weapon = m_designs[mount.weapon];
            const FoundValue* shot = weapon.find(Key("gun.muzzle_velocity"));
            // One that is added to its ship's speed still gets ahead, so it must be far slower to be odd.
            const double least = weapon.valueOf("gun.inherit_velocity") > 0 ? speed / 2 : speed;
            if (shot != nullptr && !shot->isStandIn && shot->value < least &&
                m_slowWeapons.insert(mount.weapon).second)
                m_doubts.push_back({DoubtKind::Implausible, mount.weapon, "gun.muzzle_velocity",
                                    AuditText::tr("Its shots fly at %1, and %2, which carries it, at %3.")
                                        .arg(figure(shot->value), inQuotes(ship.name), figure(speed)),
                                    shot->formula});
        }
    }

    /// The quarter turn that a scene's guns share is taken for the way that their shots are drawn.
    void noteFacing(const Found& ship, const RowDesign& design)
    {
        constexpr double mostAside = 5; // degrees
        Vec2 sum(0.0);
        for (const FoundValue& value : design.values)
            if (value.key.spec().key == "mounts.angle" && value.formula.empty() &&
                ship.mounts[value.key.mount()].pose)
                sum += directionOf(value.value);
        const double aside = std::abs(angleOf(sum));
        if (glm::length(sum) > 0.5 && aside > mostAside)
            note(DoubtKind::Unmodelled, "mounts",
                 AuditText::tr("Its guns point %1° aside. No file says which way their shots are drawn, so "
                               "they may be out by a quarter turn.")
                     .arg(figure(aside)));
    }

    void noteUnmodelled(const Found& found)
    {
        std::set<std::string_view> seen;
        std::set<const GameField*> seenFields; // a speed in a vector has that of one of its axes
        for (const auto& [name, value] : found.role == Role::Part && !found.isWholeThing
                                             ? std::vector<NamedValue>()
                                             : namedValuesOf(found.view)) {
            if (isWeapon(found.role) && m_shipsFields.contains(value->field))
                continue;
            const auto [known, isNew] = m_isMechanic.try_emplace(name);
            if (isNew)
                known->second =
                    (nameHas(name, mechanicWords) || isOfTurning(name) || isAChanceToFire(name)) &&
                    !m_mentioned.contains(lastStepOf(name)) &&
                    !nameHas(name, "sound sfx volume color colour effect time timer current min frame");
            const FoundValue* turning = m_designs[m_member].find(Key("ship.turn_rate"));
            const bool isNeutral =
                value->number == 0.0 || (isOfTurning(name) && (turning == nullptr || !turning->isStandIn));
            if (known->second && !isNeutral && !isEquipment(found, *value) &&
                seen.insert(value->name).second &&
                (value->field == nullptr || seenFields.insert(value->field).second))
                note(DoubtKind::Unmodelled, name,
                     AuditText::tr("%1, line %2: it is %3, and is left out.")
                         .arg(value->file->path, QString::number(value->line),
                              figure(value->number.value_or(0))));
        }
    }

    /// The count of something that a ship carries, whose name may be anything.
    static bool isEquipment(const Found& ship, const GameValue& value)
    {
        return std::ranges::any_of(ship.carried, [&value](const CarriedNode& each) {
            return std::ranges::count(each.node->values, value.name, &GameValue::text) > 0;
        });
    }

    const FoundRoster* m_roster;
    std::span<const RowDesign> m_designs;
    const ImportRecipe* m_recipe;
    ScriptAuditor m_scripts;
    std::optional<Range> m_screen; ///< its heights, u
    double m_longestShip = 0;      ///< u
    std::size_t m_member = 0;
    std::set<QString> m_mentioned;
    std::set<const GameField*> m_shipsFields; ///< which a gun in the same script would list again
    std::map<std::string, bool> m_isMechanic;
    std::set<std::size_t> m_slowWeapons;
    std::vector<Doubt> m_doubts;
};

} // namespace

std::vector<Doubt> auditOf(const FoundRoster& roster, std::span<const RowDesign> designs,
                           std::span<const PassedOver> passedOver, const ImportRecipe& recipe,
                           const Game& game)
{
    std::vector<Doubt> doubts = Auditor(roster, designs, recipe, game).run();
    std::ranges::move(doubtsAbout(passedOver), std::back_inserter(doubts));
    std::ranges::move(doubtsAboutUnflownShips(roster), std::back_inserter(doubts));
    for (const auto& [file, message] : game.problems())
        doubts.push_back({DoubtKind::Unresolved, std::nullopt, file->path.toStdString(),
                          file->path + QStringLiteral(": ") + message});
    std::ranges::stable_sort(doubts, {}, &Doubt::kind);
    return doubts;
}

std::vector<std::vector<const Doubt*>> gatherAlike(std::span<const Doubt> doubts,
                                                   const std::function<bool(const Doubt&)>& isWanted)
{
    std::vector<std::vector<const Doubt*>> sets;
    std::map<std::tuple<DoubtKind, std::string, std::string, QString>, std::size_t> places;
    for (const Doubt& doubt : doubts) {
        if (!isWanted(doubt))
            continue;
        const auto [place, isNew] =
            places.try_emplace({doubt.kind, doubt.key, doubt.formula, causeOf(doubt)}, sets.size());
        (isNew ? sets.emplace_back() : sets[place->second]).push_back(&doubt);
    }
    return sets;
}

} // namespace driftlab
