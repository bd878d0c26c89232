#include "import/folder/scripts/script_conduct.h"

#include "import/folder/scripts/code_pattern.h"

namespace driftlab {
namespace {

QString fieldText(std::string_view name)
{
    return QString::fromUtf8(QByteArrayView(name));
}

/// By calling a function that `isOwn`, or else one that is not.
bool plainlyFires(const ScriptStatement& statement, const ScriptFlow& flow, bool isOwn)
{
    static const QRegularExpression fires = codePattern("shoot|^_?fire");
    static const QRegularExpression makes =
        codePattern("^(?:instan|spawn|create|request|get(?!.*(?:component|node|damage|speed|rate|count)))");
    static const QRegularExpression shot = codePattern("bullet|projectile|shot|laser|missile");
    const QStringList& tokens = statement.tokens;
    const bool namesAShot = !tokens.filter(shot).isEmpty();
    for (qsizetype at = 0; at + 1 < tokens.size() && !statement.isACondition; ++at) {
        const bool callsOwn = tokens.value(at - 1) != u"." && flow.hasFunction(tokens[at]);
        if ((tokens[at + 1] == u"(" || tokens[at + 1] == u"<") && callsOwn == isOwn &&
            (tokens[at].contains(fires) || (namesAShot && !isOwn && tokens[at].contains(makes))))
            return true;
    }
    return false;
}

/// The functions that make objects only to put them away.
std::set<std::size_t> poolFillersOf(const ScriptFlow& flow)
{
    static const QRegularExpression prepares = codePattern("pool|^(?:Awake|Start$|init|instantiate|create)");
    std::set<std::size_t> fillers;
    for (const ScriptFlow::Step& step : flow.steps())
        if (step.statement.tokens.join(QString()).endsWith(u".SetActive(false)") &&
            flow.functionOf(step).name.contains(prepares))
            fillers.insert(step.function);
    return fillers;
}

/// The calls of its own functions count only if nothing in those plainly fires.
QList<std::size_t> firingStepsOf(const ScriptFlow& flow, const std::set<std::size_t>& poolFillers)
{
    QList<std::size_t> places;
    for (const bool isOwn : {false, true}) {
        for (std::size_t place = 0; const ScriptFlow::Step& step : flow.steps()) {
            if (!poolFillers.contains(step.function) && plainlyFires(step.statement, flow, isOwn))
                places += place;
            ++place;
        }
        if (!places.isEmpty())
            break;
    }
    return places;
}

/// As `hit.tag == "PowerUp"` does.
bool holdsOnlyOfAPickup(const ScriptBranch& branch)
{
    static const QRegularExpression tests = codePattern(
        R"re((?:^|& |and )(?!not )[\w. ]*(?:tag = =|(?:CompareTag|is_?in_?group) \() "(?:power[ _-]?up|pick[ _-]?up|collect[ai]ble)s?")re");
    return !branch.isNegated && !branch.condition.contains(u"|") && !branch.condition.contains(u"or") &&
           branch.condition.join(u' ').contains(tests);
}

/// Whether a step runs only once its script has sighted a pickup, or is in a function that only such steps
/// call.
bool waitsForAPickup(const ScriptFlow& flow, std::size_t place, bool asksCallers = true)
{
    const ScriptFlow::Step& step = flow.steps()[place];
    const OutlinedFunction& function = flow.functionOf(step);
    if (handlesContact(function.name)) // it collects that one
        return false;
    for (auto branch = step.statement.branch; branch; branch = function.branches[*branch].outer)
        if (holdsOnlyOfAPickup(function.branches[*branch]))
            return true;
    const QList<std::size_t> callers = flow.stepsWith(function.name);
    return asksCallers && !callers.isEmpty() && std::ranges::all_of(callers, [&flow](std::size_t caller) {
               return waitsForAPickup(flow, caller, false);
           });
}

/// The members that code reads of the object in a field, whose class is `type`. Empty if it also calls that
/// object or hands it on.
QStringList membersReadOf(const QString& field, const QString& type, const QString& code)
{
    const QRegularExpression mention(
        QStringLiteral(R"((\b(?:var|%1) )?\b%2 (?:(?:\? )?\. (\w++) (?!\()|([=!] = null))?)")
            .arg(QRegularExpression::escape(type), QRegularExpression::escape(field)));
    QStringList members;
    for (const QRegularExpressionMatch& match : mention.globalMatch(code)) {
        if (match.hasCaptured(2))
            members += match.captured(2);
        else if (!match.hasCaptured(1) && !match.hasCaptured(3))
            return {};
    }
    return members;
}

/// The field that a statement copies `name` to. Empty if it does something else.
QString copyOf(const QString& name, const ScriptStatement& statement)
{
    const QStringList& tokens = statement.tokens;
    return tokens.size() == 3 && tokens[1] == u"=" && tokens[2] == name ? tokens[0] : QString();
}

/// It stops the object, works from the old value, or puts that back.
bool keepsValue(const QStringList& given, const QSet<QString>& namesOfIt, double number, const GameNode& node)
{
    const std::optional<double> constant = constantIn(given, [&node](const QString& name) {
        const GameValue* other = node.value(name.toStdString());
        return other != nullptr && other->number != 0.0 ? other->number : std::nullopt;
    });
    return constant == 0.0 || constant == number ||
           std::ranges::any_of(ownNamesIn(given),
                               [&namesOfIt](const QString& token) { return namesOfIt.contains(token); });
}

} // namespace

ScriptConduct::Known& ScriptConduct::knownOf(const GameNode& node)
{
    if (const auto known = m_known.find(node.script); known != m_known.end())
        return known->second;
    Known known{ScriptFlow(*node.script, m_dealings ? *m_dealings : m_dealings.emplace(*m_scripts))};
    known.poolFillers = poolFillersOf(known.flow);
    known.firingSteps = firingStepsOf(known.flow, known.poolFillers);
    return m_known.emplace(node.script, std::move(known)).first->second;
}

Firing ScriptConduct::firingOf(const GameNode& node, std::string_view field, bool isAShot)
{
    static const QRegularExpression collects = codePattern("pick_?up|power_?up|collect");
    Known& known = knownOf(node);
    const QString name = fieldText(field);
    const std::vector<ScriptFlow::Step>& steps = known.flow.steps();
    QList<std::size_t> places = name.isEmpty() ? QList<std::size_t>() : known.flow.stepsWith(name);
    places.removeIf([&steps](std::size_t place) { return steps[place].statement.isACondition; });
    if (places.isEmpty() && isAShot)
        places = known.firingSteps;
    if (places.isEmpty())
        return Firing::AtWill;
    if (std::ranges::all_of(places,
                            [&known](std::size_t place) { return waitsForAPickup(known.flow, place); }))
        return Firing::AtPickups;
    const ScriptFlow::Reach& reach = known.flow.reachOn(node);
    Firing firing = Firing::SwitchedOff;
    for (const std::size_t place : std::as_const(places)) {
        // An upgrade may put it in the place of the shot in use, and a pickup may bring it.
        const bool isHandedOut =
            !reach.byItself[place] && (!copyOf(name, steps[place].statement).isEmpty() ||
                                       known.flow.functionOf(steps[place]).name.contains(collects));
        if (reach.atFirst[place] && !isHandedOut)
            return Firing::AtWill;
        if (reach.ever[place])
            firing = Firing::Locked;
    }
    return firing;
}

bool ScriptConduct::isSwitchedOff(const GameNode& node, std::string_view field)
{
    ScriptFlow& flow = knownOf(node).flow;
    const QList<std::size_t> places = flow.stepsWith(fieldText(field));
    const std::vector<bool>& runs = flow.reachOn(node).ever;
    return !places.isEmpty() && m_dealings && !m_dealings->reached.contains(fieldText(field)) &&
           std::ranges::none_of(places, [&runs](std::size_t place) { return runs[place]; });
}

bool ScriptConduct::ignores(const GameNode& node, std::string_view field)
{
    const ScriptFlow& flow = knownOf(node).flow;
    const QString name = fieldText(field);
    return !flow.steps().empty() && flow.stepsWith(name).isEmpty() && m_dealings &&
           !m_dealings->reached.contains(name) &&
           !node.script->code().contains(
               codePattern(R"(\b(?:var|const|float|int|Vector[23]) .*= .*\bNAME)", name));
}

std::optional<GameValue> ScriptConduct::volleyOf(const GameNode& node, std::string_view field)
{
    static const QRegularExpression makes =
        codePattern(R"((?:instantiate|instance|create\w*|spawn\w*) [(<])");
    Known& known = knownOf(node);
    ScriptFlow& flow = known.flow;
    const ScriptFlow::Reach& reach = flow.reachOn(node);
    std::map<std::pair<std::size_t, std::optional<std::size_t>>, std::vector<std::size_t>> blocks;
    for (const std::size_t place : flow.stepsWith(fieldText(field)))
        if (const ScriptFlow::Step& step = flow.steps()[place];
            reach.atFirst[place] && !known.poolFillers.contains(step.function) &&
            step.statement.tokens.join(u' ').contains(makes))
            blocks[{step.function, step.statement.branch}].push_back(place);
    const QList<std::size_t> waits =
        flow.stepsWith(QStringLiteral("yield")) + flow.stepsWith(QStringLiteral("await"));
    const std::set<std::size_t> pauses(waits.begin(), waits.end());
    std::optional<GameValue> least;
    for (const auto& [block, places] : blocks) {
        const auto pause = pauses.upper_bound(places.front());
        if (places.size() == 1 || (pause != pauses.end() && *pause < places.back()))
            return std::nullopt;
        const ScriptFlow::Step& first = flow.steps()[places.front()];
        if (const auto count = static_cast<double>(places.size()); !least || count < least->number)
            least = {"bullets per shot", first.file, first.statement.line, count};
    }
    return least;
}

bool ScriptConduct::firesByName(const GameNode& node, std::string_view name)
{
    const Known& known = knownOf(node);
    return std::ranges::any_of(known.firingSteps, [&](std::size_t place) {
        return std::ranges::any_of(known.flow.steps()[place].statement.tokens, [name](const QString& token) {
            return token.startsWith(u'"') && isSameName(token.toStdString(), name);
        });
    });
}

bool ScriptConduct::picksFrom(const GameNode& node, std::string_view list)
{
    static const QRegularExpression files =
        codePattern(R"(\[ \w+ \. \w+ \] = \w+$|\. Add \( (\w+) \. \w+ , \1 \)|\. (?:ToDictionary|Find) \()");
    static const QRegularExpression isInUse = codePattern("cur|select|active|weapon|level");
    const QRegularExpression indexes = codePattern(R"(\bNAME \[ FIELD \])", fieldText(list));
    const ScriptFlow& flow = knownOf(node).flow;
    std::set<std::size_t> users; // functions
    for (const std::size_t place : flow.stepsWith(fieldText(list)))
        users.insert(flow.steps()[place].function);
    return std::ranges::any_of(flow.steps(), [&](const ScriptFlow::Step& step) {
        if (!users.contains(step.function))
            return false;
        const QString statement = step.statement.tokens.join(u' ');
        const QRegularExpressionMatch item = indexes.match(statement);
        return statement.contains(files) || (item.hasMatch() && item.captured(1).contains(isInUse));
    });
}

bool ScriptConduct::mayTakeShot(const GameNode& node, std::string_view field, const GameNode& settings,
                                std::string_view shot)
{
    const ScriptFlow& flow = knownOf(settings).flow;
    const QStringList members =
        membersReadOf(fieldText(field), QString::fromStdString(settings.script->name()), node.script->code());
    const auto isItsName = [shot](const QString& member) { return isSameName(member.toStdString(), shot); };
    const auto isInAReadProperty = [&](std::size_t place) {
        return members.contains(flow.functionOf(flow.steps()[place]).name);
    };
    return members.isEmpty() || (m_dealings && m_dealings->reached.contains(fieldText(field))) ||
           std::ranges::any_of(members, isItsName) ||
           std::ranges::any_of(flow.stepsWith(fieldText(shot)), isInAReadProperty);
}

const ScriptFlow::Step* ScriptConduct::replacementOf(const GameNode& node, const GameValue& value)
{
    ScriptFlow& flow = knownOf(node).flow;
    const ScriptFlow::Reach& reach = flow.reachOn(node);
    QString name = fieldText(value.name);
    const QList<std::size_t> uses = flow.stepsWith(name);
    QSet<QString> namesOfIt{name};
    for (const std::size_t place : uses)
        if (const QString copy = copyOf(fieldText(value.name), flow.steps()[place].statement);
            !copy.isEmpty()) {
            namesOfIt += copy;
            if (uses.size() == 1 && name.contains(u"speed", Qt::CaseInsensitive))
                name = copy; // it is only the speed to start with
        }
    for (const std::size_t place : flow.stepsWith(name)) {
        const ScriptFlow::Step& step = flow.steps()[place];
        const OutlinedFunction& function = flow.functionOf(step);
        const QStringList given = valueGivenTo(name, step.statement.tokens);
        const bool isHandedIn = !given.isEmpty() && function.parameters.contains(given.front()) &&
                                m_dealings && m_dealings->reached.contains(function.name);
        const bool isASetter = function.parameters.isEmpty() && given.contains(u"value");
        if (!given.isEmpty() && !isASetter && (reach.byItself[place] || isHandedIn) &&
            !keepsValue(given, namesOfIt, value.number.value_or(0), node))
            return &step;
    }
    return nullptr;
}

} // namespace driftlab
