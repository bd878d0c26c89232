#include "import/folder/scripts/script_flow.h"

#include "import/folder/scripts/code_pattern.h"

namespace driftlab {
namespace {

bool isOwnMemberAt(qsizetype at, const QStringList& tokens)
{
    static const QStringList selves = {"this", "self", "base", "super"};
    return tokens.value(at - 1) != u"." || at == 1 || selves.contains(tokens.value(at - 2));
}

bool changesField(const QString& name, const QStringList& tokens)
{
    static const QRegularExpression after(QStringLiteral(R"(^(?:[-+*/%|&^]?=(?![=>])|\+\+|--))"));
    static const QRegularExpression before(QStringLiteral(R"((?:\+\+|--|\b(?:ref|out))$)"));
    for (qsizetype at = tokens.indexOf(name); at >= 0; at = tokens.indexOf(name, at + 1))
        if (isOwnMemberAt(at, tokens) && (tokens.mid(at + 1, 2).join(QString()).contains(after) ||
                                          tokens.mid(at - 2, 2).join(QString()).contains(before)))
            return true;
    return false;
}

void addConstants(const QString& code, QHash<QString, std::optional<double>>& constants)
{
    static const QRegularExpression declared(QStringLiteral(R"(\benum (\w+) (?:: \w+ )?\s*+\{([^{}]*+)\})"));
    for (const QRegularExpressionMatch& match : declared.globalMatch(code)) {
        std::optional<double> next = 0;
        for (const QString& item : match.captured(2).split(u',')) {
            const QStringList tokens = item.simplified().split(u' ');
            if (tokens.size() > 1)
                next = constantIn(tokens.mid(2), [](const QString&) { return std::nullopt; });
            const QString name = match.captured(1) + u'.' + tokens.front();
            const bool agrees = constants.value(name, next) == next;
            constants.insert(name, agrees ? next : std::nullopt);
            next = next ? std::optional(*next + 1) : std::nullopt;
        }
    }
}

/// Such a field is a trigger, which whatever flies the ship pulls.
bool isATrigger(const QString& field)
{
    static const QRegularExpression trigger = codePattern("firing|shooting|attacking|pressed|held");
    return field.contains(trigger);
}

/// As `Shop.Bought += Arm` does, or its `-=`, which leaves it to the shop to call that.
bool onlySubscribes(const QStringList& tokens)
{
    const qsizetype sign = tokens.size() - 3;
    return sign > 2 && tokens[sign - 2] == u"." && (tokens[sign] == u"+" || tokens[sign] == u"-") &&
           tokens[sign + 1] == u"=";
}

/// Godot 3 calls a base's own `_ready` and the like too.
bool replacesItsBases(const OutlinedFunction& function)
{
    return !function.name.startsWith(u'_') &&
           std::ranges::none_of(function.statements, [&function](const ScriptStatement& statement) {
               return statement.tokens.contains(function.name) || statement.tokens.contains(u"super");
           });
}

} // namespace

ScriptDealings::ScriptDealings(const std::map<const FolderFile*, GameScript>& scripts)
{
    static const QRegularExpression member(QStringLiteral(
        R"re((?<!\bthis |\bself |\bbase )\. (\w++) (?:(\()|((?:[-+*/|&] )?= (?!=)|\+ \+|- -))?|"(\w++)")re"));
    static const QRegularExpression controls =
        codePattern(R"(\b(?:Input(?:Value|Event\w*)?|CallbackContext)\b)");
    for (const auto& [file, script] : scripts) {
        addConstants(script.ownCode(), constants);
        for (const QRegularExpressionMatch& match : member.globalMatch(script.ownCode())) {
            const bool isInAText = match.hasCaptured(4);
            const QString name = match.captured(isInAText ? 4 : 1);
            reached += name;
            if (isInAText || match.hasCaptured(3))
                assigned += name;
        }
        for (const ScriptFunction& function : functionsIn(script.ownCode()))
            if (function.code.contains(controls))
                for (const QRegularExpressionMatch& match : member.globalMatch(function.code))
                    if (match.hasCaptured(2) || match.hasCaptured(3))
                        driven += match.captured(1);
    }
}

ScriptFlow::ScriptFlow(const GameScript& script, const ScriptDealings& dealings) : m_dealings(&dealings)
{
    std::vector<QStringList> declarations;
    QSet<QString> replaced;
    for (const GameScript* each = &script; each != nullptr; each = each->base()) {
        const GameFile& file = *each->file().content;
        ScriptOutline outline = file.kind() == GameFileKind::CSharp
                                    ? outlineOfCSharp(each->ownCode())
                                    : outlineOfGdScript(each->ownCode(), file.text());
        std::erase_if(outline.functions, [&replaced](const OutlinedFunction& function) {
            return replaced.contains(function.name);
        });
        for (OutlinedFunction& function : outline.functions) {
            if (replacesItsBases(function))
                replaced += function.name;
            addFunction(std::move(function), each->file(), script.readsControls());
        }
        std::ranges::move(outline.declarations, std::back_inserter(declarations));
    }
    for (Function& function : m_functions) {
        // One that no code calls may be an animation's or an event's.
        function.isCalledByOthers =
            dealings.reached.contains(function.outline.name) || !m_mentions.contains(function.outline.name);
        for (const QString& parameter : std::as_const(function.outline.parameters)) // which may hide a field
            m_tested.remove(parameter);
    }
    for (const QStringList& declaration : declarations)
        addField(declaration);
}

void ScriptFlow::addFunction(OutlinedFunction outline, const FolderFile& file, bool isPlayers)
{
    static const QRegularExpression isEngines =
        codePattern("^(?:_|On|(?:Awake|Start|(?:Fixed|Late)?Update)$)");
    static const QRegularExpression opensFire = codePattern("^(?:start|begin|resume)_?(?:attack|fir|shoot)");
    const bool collects = isPlayers && handlesContact(outline.name);
    Function function{.firstStep = m_steps.size(),
                      .runsByItself = (outline.name.contains(isEngines) && !collects) ||
                                      m_dealings->driven.contains(outline.name) ||
                                      outline.name.contains(opensFire) ||
                                      outline.parameters.contains(u"CallbackContext")};
    for (ScriptStatement& statement : std::exchange(outline.statements, {})) {
        for (const QString& name : ownNamesIn(statement.tokens)) {
            m_mentions[name] += m_steps.size();
            if (statement.isACondition)
                m_tested += name;
        }
        m_steps.push_back({std::move(statement), &file, m_functions.size()});
    }
    function.endStep = m_steps.size();
    m_functionsByName[outline.name] += m_functions.size();
    function.outline = std::move(outline);
    m_functions.push_back(std::move(function));
}

void ScriptFlow::addField(const QStringList& declaration)
{
    constexpr std::size_t mostFields = 100;
    const qsizetype equals = declaration.contains(u"=") ? declaration.indexOf(u"=") : declaration.size();
    const qsizetype colon = declaration.indexOf(u":");
    const QString name = declaration.value((colon >= 0 ? std::min(colon, equals) : equals) - 1);
    if (!m_tested.contains(name) || m_fields.size() == mostFields)
        return;
    const Values none;
    std::optional<double> declared = constantIn(declaration.mid(equals + 1), lookupIn(none));
    if (equals == declaration.size() && (declaration.contains(u"bool") || declaration.contains(u"int")))
        declared = 0;
    if (!m_fields.emplace(name, declared).second)
        return;
    static const QStringList starts = {"Awake", "Start", "_init", "_ready"};
    for (const std::size_t place : stepsWith(name))
        if (const Step& step = m_steps[place];
            !step.statement.branch && starts.contains(functionOf(step).name))
            if (const std::optional<double> given =
                    constantIn(valueGivenTo(name, step.statement.tokens), lookupIn(none)))
                m_setUp[name] = *given;
}

ScriptFlow::Values ScriptFlow::startingValuesOf(const GameNode& node) const
{
    Values values = m_setUp;
    for (const auto& [name, declared] : m_fields) {
        std::optional<double> value = declared;
        if (const GameValue* given = node.value(name.toStdString()))
            value = given->text == "true" ? 1 : given->text == "false" ? 0 : given->number;
        if (value && std::isfinite(*value))
            values.emplace(name, *value);
    }
    return values;
}

NameLookup ScriptFlow::lookupIn(const Values& values) const
{
    return [this, &values](const QString& name) {
        const auto known = values.find(name);
        return known != values.end() ? known->second : m_dealings->constants.value(name);
    };
}

std::vector<bool> ScriptFlow::stepsRunWith(const Values& values, bool withOthersCalls) const
{
    const NameLookup lookup = lookupIn(values);
    QSet<QString> called;
    QList<std::size_t> waiting;
    const auto call = [&](const QString& name) {
        if (hasFunction(name) && !called.contains(name)) {
            called += name;
            waiting += m_functionsByName.value(name);
        }
    };
    for (const Function& function : m_functions)
        if (function.runsByItself || (withOthersCalls && function.isCalledByOthers))
            call(function.outline.name);
    std::vector<bool> runs(m_steps.size());
    while (!waiting.isEmpty()) {
        const Function& function = m_functions[waiting.takeLast()];
        std::vector<bool> isTaken;
        isTaken.reserve(function.outline.branches.size());
        for (const auto& [outer, condition, isNegated] : function.outline.branches)
            isTaken.push_back((!outer || isTaken[*outer]) && truthOf(condition, lookup) != isNegated);
        for (std::size_t place = function.firstStep; place < function.endStep; ++place) {
            const ScriptStatement& statement = m_steps[place].statement;
            runs[place] = !statement.branch || isTaken[*statement.branch];
            if (runs[place] && (withOthersCalls || !onlySubscribes(statement.tokens)))
                std::ranges::for_each(ownNamesIn(statement.tokens), call);
        }
    }
    return runs;
}

/// Forgets each value that a step which runs may change, until no more steps run.
std::vector<bool> ScriptFlow::settle(Values& values, bool withOthersCalls) const
{
    constexpr int mostRounds = 8;
    const Values none;
    for (int round = 1;; ++round) {
        std::vector<bool> runs = stepsRunWith(values, withOthersCalls);
        const auto mayChange = [&](const Values::value_type& field) {
            return round == mostRounds || std::ranges::any_of(stepsWith(field.first), [&](std::size_t place) {
                       const QStringList& tokens = m_steps[place].statement.tokens;
                       return runs[place] && changesField(field.first, tokens) &&
                              constantIn(valueGivenTo(field.first, tokens), lookupIn(none)) != field.second;
                   });
        };
        if (std::erase_if(values, mayChange) == 0)
            return runs;
    }
}

const ScriptFlow::Reach& ScriptFlow::reachOn(const GameNode& node)
{
    constexpr std::size_t mostKinds = 200; // of object, past which the rest are judged as having no values
    Values values = startingValuesOf(node);
    if (m_reaches.size() >= mostKinds && !m_reaches.contains(values))
        values.clear();
    const auto [entry, isNew] = m_reaches.try_emplace(values);
    Reach& reach = entry->second;
    if (isNew) {
        std::erase_if(values, [this](const Values::value_type& field) {
            return m_dealings->driven.contains(field.first) || isATrigger(field.first);
        });
        reach.byItself = settle(values, false);
        reach.atFirst = stepsRunWith(values, true);
        std::erase_if(values, [this](const Values::value_type& field) {
            return m_dealings->assigned.contains(field.first);
        });
        reach.ever = settle(values, true);
    }
    return reach;
}

QStringList ownNamesIn(const QStringList& tokens)
{
    QStringList names;
    for (qsizetype at = 0; at < tokens.size(); ++at)
        if (isOwnMemberAt(at, tokens))
            names += QString(tokens[at]).remove(u'"');
    names.removeDuplicates();
    return names;
}

QStringList valueGivenTo(const QString& name, const QStringList& statement)
{
    const qsizetype at = statement.value(1) == u"." && isOwnMemberAt(2, statement) ? 2 : 0;
    return statement.value(at) == name && statement.value(at + 1) == u"=" && statement.value(at + 2) != u"="
               ? statement.mid(at + 2)
               : QStringList();
}

} // namespace driftlab
