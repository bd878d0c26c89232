#include "import/game/script_audit.h"

#include "formats/text/wording.h"
#include "import/finding/field_meanings.h"
#include "import/folder/scripts/code_pattern.h"
#include "import/recipe/field_usage.h"

namespace driftlab {
namespace {

/// A number in a view. Both are null if there is none.
struct HeldValue {
    const GameNode* node = nullptr;
    const GameValue* value = nullptr;
};

/// Where a value of a design stands in the view that it was read from.
HeldValue holderIn(const GameNode& view, const FoundValue& given)
{
    HeldValue held;
    view.forEachNode([&](const GameNode& node) {
        for (const GameValue& value : node.values)
            if (value.number && value.field == given.field && value.line == given.line &&
                value.file != nullptr && value.file->path.toStdString() == given.file &&
                (held.node == nullptr || held.node->script == nullptr))
                held = {&node, &value};
    });
    return held;
}

/// Null if it has none but 0.
const GameValue* damageWithin(const GameNode& shot)
{
    const GameValue* damage = nullptr;
    shot.forEachNode([&damage](const GameNode& node) {
        for (const GameValue& value : node.values)
            if (damage == nullptr && value.number > 0.0 && wordsOf(value.name).endsWith(u"damage"))
                damage = &value;
    });
    return damage;
}

std::string formulaNameOf(const GameNode& node, const GameValue& value)
{
    return identifierFor(labelOf(node)) + '.' + identifierFor(value.name);
}

} // namespace

std::vector<Doubt> ScriptAuditor::doubtsOf(std::size_t member, const Found& found, const RowDesign& design)
{
    m_member = member;
    for (const FoundValue& given : design.values)
        if (!given.isStandIn) {
            noteIfReplaced(given, found);
            noteIfUnused(given, found);
        }
    if (const FoundValue* rate = design.find(Key("gun.fire_rate")); rate != nullptr && rate->field != nullptr)
        noteLoopsOwnWaits(*rate, found);
    for (const char* key : {"gun.damage", "missile.damage"})
        if (const FoundValue* damage = design.find(Key(key)))
            noteShotsOwnDamage(*damage, found);
    if (const FoundValue* pellets = design.find(Key("gun.pellets"));
        pellets != nullptr && pellets->value > 1) {
        noteWaitingLoop(*pellets, found);
        noteExtraRound(*pellets, found);
    }
    if (const FoundValue* hull = design.find(Key("ship.hull")); hull != nullptr && !hull->isStandIn)
        noteOtherHulls(*hull, found);
    if (const FoundValue* speed = design.find(Key("ship.max_speed"));
        speed != nullptr && speed->field != nullptr) {
        noteOtherSpeeds(*speed, found, design);
        noteSpeedLimit(*speed, found, design);
        if (speed->value == 0 && found.parts.empty())
            noteStandstill(found);
    }
    if (const FoundValue* turning = design.find(Key("ship.turn_rate"));
        turning != nullptr && turning->field != nullptr)
        noteTurning(*turning, found);
    return std::exchange(m_doubts, {});
}

QString ScriptAuditor::unfollowedArithmeticOn(const FoundValue& given, const Found& found)
{
    const auto [node, value] = holderIn(found.view, given);
    if (node == nullptr)
        return {};
    for (const std::string& field : FieldFormula(given.formula).fields())
        if (const std::string other = field.substr(field.rfind('.') + 1);
            other != value->name && m_arithmetic.drawsBetween(other, value->name, node->script))
            return {}; // the formula has the mean
    const std::optional<Alteration> alteration = m_arithmetic.alterationOf(
        value->name, node->script, std::array{value->number.value_or(0)}, scalingFieldsOf(*node));
    if (!alteration || alteration->factor)
        return {};
    return AuditText::tr("%1, line %2: the script works another number out of %3, and that is not followed.")
        .arg(alteration->file->path, QString::number(alteration->line), inQuotes(value->name));
}

void ScriptAuditor::note(DoubtKind kind, std::string_view key, QString message, std::string formula)
{
    m_doubts.push_back({kind, m_member, std::string(key), std::move(message), std::move(formula)});
}

/// A value that many share is doubted once.
void ScriptAuditor::noteIfReplaced(const FoundValue& given, const Found& found)
{
    const auto [node, value] = holderIn(found.view, given);
    if (node == nullptr || node->script == nullptr)
        return;
    if (const ScriptFlow::Step* step = m_conduct.replacementOf(*node, *value);
        step != nullptr && m_replaced.emplace(step, value->file, value->line).second)
        note(DoubtKind::Implausible, given.key.spec().key,
             AuditText::tr("%1, line %2: the script puts another value in the place of %3.")
                 .arg(step->file->path, QString::number(step->statement.line), inQuotes(value->name)),
             given.formula);
}

/// Ships may share a script that uses a field for only some of them, and a prefab keeps a speed that its
/// script has lost.
void ScriptAuditor::noteIfUnused(const FoundValue& given, const Found& found)
{
    const auto [node, value] = holderIn(found.view, given);
    if (node == nullptr || node->script == nullptr || given.value == 0)
        return;
    const bool isAPlainSpeed = given.key.spec().key == "ship.max_speed" && value->field != nullptr &&
                               value->field->name == value->name &&
                               value->name.find(':') == std::string_view::npos;
    if (m_conduct.isSwitchedOff(*node, value->name) ||
        (isAPlainSpeed && m_conduct.ignores(*node, value->name)))
        note(DoubtKind::Implausible, given.key.spec().key,
             AuditText::tr("With this ship's values, its script never uses %1.").arg(inQuotes(value->name)),
             given.formula);
}

/// A script's only rate of fire may be that of another attack.
void ScriptAuditor::noteLoopsOwnWaits(const FoundValue& rate, const Found& gun)
{
    static const QRegularExpression waitsInALoop =
        codePattern(R"(^while [\s\S]*\b(?:WaitForSeconds|create_timer) \()");
    const auto [node, value] = holderIn(gun.view, rate);
    if (node == nullptr || node->script == nullptr)
        return;
    const auto shot = std::ranges::find_if(node->children, &GameNode::isProjectile);
    if (shot == node->children.end())
        return;
    const QRegularExpression makes =
        codePattern(R"(\bInstantiate \( NAME|\bNAME \. instan)", QString::fromStdString(shot->name));
    std::vector<ScriptFunction> makers = functionsIn(node->script->code());
    std::erase_if(makers, [&makes](const ScriptFunction& each) { return !each.code.contains(makes); });
    const QString name = u' ' + QString::fromUtf8(QByteArrayView(value->name)) + u' ';
    if (!makers.empty() && std::ranges::all_of(makers, [&name](const ScriptFunction& each) {
            return each.code.contains(waitsInALoop) && !each.code.contains(name);
        }))
        note(DoubtKind::Implausible, rate.key.spec().key,
             AuditText::tr("The loop that fires it has waits of its own, and does not use %1.")
                 .arg(inQuotes(value->name)),
             rate.formula);
}

void ScriptAuditor::noteExtraRound(const FoundValue& pellets, const Found& gun)
{
    const auto [node, value] = holderIn(gun.view, pellets);
    if (node != nullptr && node->script != nullptr &&
        node->script->code().contains(codePattern(R"(^for \( \w+ \w+ = 0 ; \w+ < (?:= NAME|NAME \+ 1) ;)",
                                                  QString::fromUtf8(QByteArrayView(value->name)))))
        note(DoubtKind::Implausible, pellets.key.spec().key,
             AuditText::tr("A loop runs once more than %1 says, so it may fire one more shot.")
                 .arg(inQuotes(value->name)),
             pellets.formula);
}

/// A script that fires may hold a damage for something else, such as ramming.
void ScriptAuditor::noteShotsOwnDamage(const FoundValue& given, const Found& weapon)
{
    static const QRegularExpression makes = codePattern(R"(\binstan(?:tiate|ce) [(<])");
    const HeldValue damage = holderIn(weapon.view, given);
    if (damage.node == nullptr || damage.node->script == nullptr || nameHas(damage.value->name, shotWords))
        return;
    const GameValue* shots = nullptr;
    weapon.view.forEachNode([&](const GameNode& node) {
        if (node.isProjectile && holderIn(node, given).node == nullptr)
            shots = damageWithin(node);
    });
    if (shots == nullptr || shots->number == damage.value->number)
        return;
    const QString name = u' ' + QString::fromUtf8(QByteArrayView(damage.value->name)) + u' ';
    std::vector<ScriptFunction> makers = functionsIn(damage.node->script->code());
    std::erase_if(makers, [](const ScriptFunction& each) { return !each.code.contains(makes); });
    if (!makers.empty() && std::ranges::none_of(makers, [&name](const ScriptFunction& each) {
            return each.code.contains(name);
        }))
        note(DoubtKind::Implausible, given.key.spec().key,
             AuditText::tr(
                 "%1 is not used where the shot is made, and the shot has a damage of its own, which is %2.")
                 .arg(inQuotes(damage.value->name), QString::number(shots->number.value_or(0))),
             given.formula);
}

/// A burst whose delay only code works out has a count that looks like one of pellets.
void ScriptAuditor::noteWaitingLoop(const FoundValue& pellets, const Found& gun)
{
    const auto [node, value] = holderIn(gun.view, pellets);
    if (node != nullptr && node->script != nullptr &&
        node->script->code().contains(codePattern(R"(^for \( .* < NAME ;.*\)\s*+\{[^{}]*\byield\b)",
                                                  QString::fromUtf8(QByteArrayView(value->name)))))
        note(DoubtKind::Implausible, pellets.key.spec().key,
             AuditText::tr("%1 counts a loop that waits, so those shots may come one after another.")
                 .arg(inQuotes(value->name)),
             pellets.formula);
}

/// Only the game's code says which of a ship's parts must be destroyed to kill it.
void ScriptAuditor::noteOtherHulls(const FoundValue& given, const Found& ship)
{
    const HeldValue hull = holderIn(ship.view, given);
    if (hull.node == nullptr || hull.node->script == nullptr)
        return;
    int parts = 0;
    double sum = 0;
    ship.view.forEachNode([&](const GameNode& node) {
        if (node.script == hull.node->script && node.numberOf(hull.value->name) > 0) {
            ++parts;
            sum += node.numberOf(hull.value->name);
        }
    });
    if (parts > 1)
        note(DoubtKind::Implausible, given.key.spec().key,
             AuditText::tr(
                 "It has %1 parts that each have their own %2, which makes %3 in all. Only one counts.")
                 .arg(QString::number(parts), inQuotes(hull.value->name), QString::number(sum)),
             given.formula);
}

/// Only a script's code says when its ship flies at a higher speed than the usual one.
void ScriptAuditor::noteOtherSpeeds(const FoundValue& given, const Found& ship, const RowDesign& design)
{
    const GameNode* node = holderIn(ship.view, given).node;
    if (node == nullptr)
        return;
    for (const GameValue& value : node->values)
        if (value.usedAs == "speed" && value.number > given.field->value &&
            std::ranges::count(m_recipe->ignored, formulaNameOf(*node, value)) == 0 &&
            std::ranges::count(design.values, value.field, &FoundValue::field) == 0)
            note(DoubtKind::Unmodelled, formulaNameOf(*node, value),
                 AuditText::tr("%1, line %2: its script can also move it at %3, which is left out.")
                     .arg(value.file->path, QString::number(value.line),
                          QString::number(value.number.value_or(0))));
}

/// A ship with no thrust does not work its way up to its top speed, so it may well fly at a lower one.
void ScriptAuditor::noteSpeedLimit(const FoundValue& given, const Found& ship, const RowDesign& design)
{
    const HeldValue top = holderIn(ship.view, given);
    const FoundValue* thrust = design.find(Key("ship.thrust"));
    if (top.node == nullptr || top.node->script == nullptr || thrust == nullptr || !thrust->isStandIn ||
        !nameHas(top.value->name, "max maximum top limit cap"))
        return;
    const auto usual = std::ranges::find_if(top.node->values, [&](const GameValue& value) {
        return value.field != nullptr && value.number > 0.0 && value.number < top.value->number &&
               meaningOf(wordsOf(value.name), Subject::Ship).parameter == &given.key.spec() &&
               !isDeadField(*value.field, top.node->script, *m_game);
    });
    if (usual != top.node->values.end())
        note(DoubtKind::Implausible, given.key.spec().key,
             AuditText::tr("%1 may be only a limit or a boost, since its script also has %2, which is %3.")
                 .arg(inQuotes(top.value->name), inQuotes(usual->name),
                      QString::number(usual->number.value_or(0))),
             given.formula);
}

/// Ships may share a script whose speed is 0 for those that another script moves. The doubt has no formula,
/// so that an answer leaves the others their speed.
void ScriptAuditor::noteStandstill(const Found& ship)
{
    bool isMoved = false;
    QStringList speeds;
    ship.view.forEachNode([&](const GameNode& node) {
        if (node.script == nullptr)
            return;
        isMoved = isMoved || node.script->moves();
        for (const GameValue& value : node.values)
            if (value.number.value_or(0) != 0 && wordsOf(value.name).endsWith(u"speed") &&
                !nameHas(value.name, shotWords) && !nameHas(value.name, "turn rotate rotation spin"))
                speeds += inQuotes(value.name);
    });
    if (isMoved && !speeds.isEmpty())
        note(DoubtKind::Missing, "ship.max_speed",
             AuditText::tr("Its speed is 0, but a script may move it by %1.").arg(speeds.join(u", ")));
}

void ScriptAuditor::noteTurning(const FoundValue& given, const Found& ship)
{
    const GameNode* node = holderIn(ship.view, given).node;
    if (node == nullptr || node->script == nullptr)
        return;
    if (given.value == 0) { // with no formula, as for a speed of 0
        note(DoubtKind::Missing, given.key.spec().key,
             AuditText::tr("%1 is 0, so it cannot turn toward a target.").arg(inQuotes(given.field->name)));
        return;
    }
    const auto [spins, isNew] = m_spins.try_emplace({node->script, given.field->name});
    if (isNew)
        spins->second = isASteadySpin(given.field->name, *node->script, *m_game);
    if (spins->second)
        note(DoubtKind::Implausible, given.key.spec().key,
             AuditText::tr("%1 only spins something one way, so it may not be how fast the ship steers.")
                 .arg(inQuotes(given.field->name)),
             given.formula);
}

} // namespace driftlab
