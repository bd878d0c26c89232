#include "import/folder/scripts/game_script.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/folder/scripts/script_literals.h"
#include "links/field_names.h"
#include "links/readers/scripts/tokeniser.h"

namespace driftlab {
namespace {

/// A line that carries on a statement joins that statement's line. The others keep their numbers.
QString codeOf(const GameFile& file)
{
    const bool isCSharp = file.kind() == GameFileKind::CSharp;
    std::string code;
    int line = 1;
    int lastTokensLine = 1;
    for (Tokeniser tokens(file.text(), isCSharp ? ScriptLanguage::CSharp : ScriptLanguage::GdScript);
         !tokens.isAtEnd();) {
        const Token token = tokens.take();
        const bool startsALine = token.line > std::exchange(lastTokensLine, token.line);
        if (startsALine && !code.ends_with(", ") && !code.ends_with("( "))
            code.append(static_cast<std::size_t>(token.line - std::exchange(line, token.line)), '\n');
        if (token.kind == Token::Kind::String)
            code.append("\"").append(token.text.substr(0, token.text.find_first_of("\"\n"))).append("\" ");
        else
            code.append(token.text).append(" ");
    }
    return QString::fromStdString(code);
}

bool readsInput(const QString& code)
{
    static const QRegularExpression reads(
        QStringLiteral(R"(\b(?:Input(?:Manager)? \. |(?:InputEventMouseMotion|InputSystem)\b))"));
    return code.contains(reads);
}

bool movesItsObject(const QString& code)
{
    static const QRegularExpression moves = codePattern(
        R"(OWN(?:STEP|(?:PLACE|VELOCITY)(?:[-+] )?= |progress(?:_?ratio)? \+ = )|\b(?:move_?and_?slide|MovePosition|Add(?:Relative)?Force)\b)");
    return code.contains(moves);
}

bool handlesHits(const QString& code)
{
    static const QRegularExpression hurts = codePattern("^_?(?:(?:take|receive)_?(?:damage|hit)|hurt|die)$");
    static const QRegularExpression shot = codePattern(R"re("\w*(?:bullet|projectile|laser|shot)s?")re");
    return std::ranges::any_of(functionsIn(code), [](const ScriptFunction& function) {
        return function.name.contains(hurts) ||
               (handlesContact(function.name) && function.code.contains(shot));
    });
}

/// The class that is called after its file, or else the first that has a base.
std::string mainClassIn(const QString& code, const std::string& stem)
{
    static const QRegularExpression derived(QStringLiteral(R"(\bclass (\w+) : )"));
    const QRegularExpressionMatch first = derived.match(code);
    return first.hasMatch() && !code.contains(QString::fromStdString("class " + stem + ' '))
               ? first.captured(1).toStdString()
               : stem;
}

/// A field's own number counts for nothing if it is at once given that of another with the same meaning.
/// The `value` of a bar has no meaning of its own.
void dropCopy(GameNode& node, std::string_view copy, std::string_view original)
{
    const auto meansTheSame = [&](Subject subject) {
        const ParameterSpec* meaning = meaningOf(wordsOf(original), subject).parameter;
        return meaning != nullptr &&
               (copy == "value" || meaning == meaningOf(wordsOf(copy), subject).parameter);
    };
    if (node.numberOf(original) != 0 && node.numberOf(copy) != 0 &&
        (meansTheSame(Subject::Ship) || meansTheSame(Subject::Weapon)))
        std::erase_if(node.values, [copy](const GameValue& value) { return value.name == copy; });
}

/// Godot names the handler of the Player's signal `laser` either `_on_player_laser` or `_on_Player_laser`.
QString handlerKey(const QString& senderAndSignal)
{
    return senderAndSignal.toCaseFolded().remove(u'_');
}

} // namespace

GameScript::GameScript(const FolderFile& file)
    : m_file(&file),
      m_name(file.stem()),
      m_code(codeOf(*file.content)),
      m_foldedCode(m_code.toCaseFolded()),
      m_readsControls(readsInput(m_code)),
      m_moves(movesItsObject(m_code)),
      m_takesHits(handlesHits(m_code)),
      m_rayFire(rayFireIn(m_code)),
      m_uses(numberUsesIn(m_code, m_rayFire != RayFire::Never)),
      m_burst(burstIn(m_code, file)),
      m_weaponEnums(weaponEnumsIn(m_code)),
      m_setUpValues(setUpValuesIn(m_code, file)),
      m_setUpCopies(setUpCopiesIn(m_code))
{
    static const QRegularExpression named(QStringLiteral(R"(\bclass_name (\w+))"));
    static const QRegularExpression extended(
        QStringLiteral(R"re((?:^|class_name \w+ )extends (?|"([^"]+)"|(\w+)))re"),
        QRegularExpression::MultilineOption);
    const bool isCSharp = file.content->kind() == GameFileKind::CSharp;
    const std::string className = isCSharp ? mainClassIn(m_code, m_name) : m_name;
    const QRegularExpression derived(QStringLiteral(R"(\bclass %1 (?:<[^>]*> )?\s*: (?:\w+ \. )*(\w+))")
                                         .arg(QRegularExpression::escape(QString::fromStdString(className))));
    m_baseName = (isCSharp ? derived : extended).match(m_code).captured(1).toStdString();

    m_defaults =
        std::move(nestedNodesOf(file, [](const GameGroup& group) { return group.record > 0; }).front());
    std::erase_if(m_defaults.values, [&](const GameValue& value) { // those of other classes in the file
        return value.field == nullptr || (!value.field->owner.empty() && value.field->owner != className);
    });
    if (isCSharp)
        listUnserialised();
    addLoadedFiles();
    addLiterals(m_defaults, m_code, file);
    for (GameValue& value : m_defaults.values)
        value.isDefault = true;
    if (const QRegularExpressionMatch match = named.match(m_code); match.hasMatch())
        m_name = match.captured(1).toStdString();
}

void GameScript::listUnserialised()
{
    // By line: whether its statement, with the attributes above that, is for Unity to load.
    std::vector<bool> isLoaded;
    bool saysSo = false;
    bool goesOn = false;
    for (const QStringView line : QStringView(m_code).split(u'\n')) {
        if (!line.isEmpty()) {
            saysSo = (goesOn && saysSo) || line.contains(u"public ") || line.contains(u"Serialize");
            goesOn = line.endsWith(u"] ");
        }
        isLoaded.push_back(saysSo);
    }
    for (const GameValue& value : m_defaults.values)
        if (std::cmp_less_equal(value.line, isLoaded.size()) && !isLoaded[value.line - 1])
            m_unserialised.insert(value.name);
}

bool GameScript::isUnserialised(std::string_view field) const
{
    for (const GameScript* each = this; each != nullptr; each = each->m_base)
        if (each->m_unserialised.contains(field))
            return true;
    return false;
}

void GameScript::addLoadedFiles()
{
    static const QRegularExpression load(QStringLiteral(
        R"re((?|(\w+) (?:: (?:\w+ )?|\{[^}\n]*\} )?=|"(\w+)" :) )re" // a variable, or a dictionary's key
        R"re((?:\( \w+ \) )?(?:\w+ \. )?(?:preload|load|Load) (?:< \w+ > )?\( "([^"]+)")re"));
    constexpr std::size_t mostLoads = 200;
    for (const QRegularExpressionMatch& match : load.globalMatch(m_code)) {
        if (m_loads.size() == mostLoads)
            break;
        const GameReference& reference = m_loads.emplace_back(GameReference{
            {.name = match.captured(1).toStdString(), .line = lineAt(match.capturedStart(), m_code)},
            match.captured(2).toStdString()});
        m_defaults.values.push_back(
            {.name = reference.name, .file = m_file, .line = reference.line, .reference = &reference});
    }
}

bool GameScript::inherits(const GameScript& other) const
{
    const GameScript* each = m_base;
    while (each != nullptr && each != &other)
        each = each->m_base;
    return each != nullptr;
}

bool GameScript::setBase(const GameScript* base)
{
    if (base != nullptr && (base == this || base->inherits(*this)))
        return false;
    m_base = base;
    return true;
}

GameScript::Spawns GameScript::spawns() const
{
    static const QRegularExpression handler(
        QStringLiteral(R"(^func _on_(\w+) .*\n(?:(?!func ).*\n)*?.*?\b(\w+) \. instan(?:ce|tiate) \()"),
        QRegularExpression::MultilineOption);
    Spawns spawns;
    for (const QRegularExpressionMatch& match : handler.globalMatch(m_code))
        if (const GameValue* scene = m_defaults.value(match.captured(2).toStdString());
            scene != nullptr && scene->reference != nullptr)
            spawns.emplace(handlerKey(match.captured(1)), *scene);
    return spawns;
}

void GameScript::adopt(const Spawns& spawns)
{
    static const QRegularExpression declared(QStringLiteral(R"(^signal (\w+))"),
                                             QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : declared.globalMatch(m_code)) {
        const auto spawn =
            spawns.find(handlerKey(QString::fromStdString(m_file->stem()) + match.captured(1)));
        if (spawn != spawns.end() && m_defaults.value(spawn->second.name) == nullptr)
            m_defaults.values.push_back(spawn->second);
    }
}

void GameScript::borrowFrom(const Classes& classes)
{
    // Others also count down or test the player's health, but it is not theirs.
    const bool isPlayers = m_readsControls && m_moves;
    for (const auto& [ownerName, member, kind] : globalUsesIn(m_code)) {
        const auto owner = classes.find(ownerName);
        if (owner == classes.end() || owner->second == this)
            continue;
        const GameValue* value = owner->second->m_defaults.value(member);
        if (kind == GlobalUse::Kind::Shot)
            m_suppliers.insert(owner->second);
        else if (value != nullptr && !value->isBorrowed && m_defaults.value(member) == nullptr &&
                 (isPlayers || kind == GlobalUse::Kind::Value))
            m_defaults.values.emplace_back(*value).isBorrowed = true;
    }
}

std::set<const GameScript*> GameScript::shotSuppliers() const
{
    std::set<const GameScript*> all;
    for (const GameScript* each = this; each != nullptr; each = each->m_base)
        all.insert(each->m_suppliers.begin(), each->m_suppliers.end());
    return all;
}

void GameScript::findHelpers(const Classes& classes,
                             const std::function<const GameScript*(const GameValue&)>& loaded)
{
    for (const auto& [field, name] : newObjectsIn(m_code)) {
        const GameValue* load = m_defaults.value(name);
        const GameScript* named = classes.contains(name) ? classes.at(name) : nullptr;
        if (const GameScript* script = load != nullptr ? loaded(*load) : named)
            m_helpers.push_back({field, script});
    }
}

std::vector<GameScript::Helper> GameScript::helpers() const
{
    std::vector<Helper> all;
    for (const GameScript* each = this; each != nullptr; each = each->m_base)
        all.insert(all.end(), each->m_helpers.begin(), each->m_helpers.end());
    return all;
}

void GameScript::addDefaultsTo(GameNode& node) const
{
    std::set<std::string_view> setUp;
    for (const GameScript* each = this; each != nullptr; each = each->m_base)
        for (const GameValue& value : each->m_setUpValues)
            if (setUp.insert(value.name).second)
                node.setValues({&value, 1});
    for (const GameScript* each = this; each != nullptr; each = each->m_base) {
        for (const GameValue& value : each->m_defaults.values)
            if (node.value(value.name) == nullptr)
                node.values.push_back(value);
        for (const GameNode& table : each->m_defaults.children) {
            const auto own = std::ranges::find(node.children, table.name, &GameNode::name);
            if (own == node.children.end())
                node.children.push_back(table);
            else if (own->type == "Timer" && own->value("wait_time") == nullptr)
                own->setValues(table.values);
        }
    }
    for (const GameScript* each = this; each != nullptr; each = each->m_base) {
        if (each->m_burst)
            markBurst(node, *each->m_burst);
        markUses(node, each->m_uses);
        for (const auto& [copy, original] : each->m_setUpCopies)
            dropCopy(node, copy, original);
    }
}

QStringList GameScript::usesOf(std::string_view field) const
{
    const QString name =
        QString::fromUtf8(QByteArrayView(field.substr(std::min(field.find_first_not_of('_'), field.size()))));
    if (!m_foldedCode.contains(name.toCaseFolded()))
        return {};
    const QString escaped = QRegularExpression::escape(name);
    const QRegularExpression use(QStringLiteral(R"(\b(?:_|get_)?%1\b)").arg(escaped),
                                 QRegularExpression::CaseInsensitiveOption);
    const QRegularExpression declaration(
        QStringLiteral(R"(\b(?:var|const|float|int|double|func) (?:_|get_)?%1\b)").arg(escaped),
        QRegularExpression::CaseInsensitiveOption);
    QStringList lines = m_code.split(u'\n').filter(use);
    lines.removeIf([&](const QString& line) { return !QString(line).remove(declaration).contains(use); });
    return lines;
}

bool GameScript::neverReads(std::string_view field) const
{
    const QString name = QRegularExpression::escape(QString::fromUtf8(QByteArrayView(field)));
    const QRegularExpression declaration(
        QStringLiteral(R"((?:\bprivate |SerializeField \] \n*)\w+ %1 ;)").arg(name));
    if (m_code.contains(u"partial class") || !m_code.contains(declaration))
        return false;
    // A local variable of that name hides the field until its block ends.
    const QRegularExpression hidden(
        QStringLiteral(R"(\bvar %1 = (?:[^{}]++|(\{(?:[^{}]++|(?1))*+\}))*+)").arg(name));
    return QString(m_code).remove(hidden).count(QRegularExpression(QStringLiteral(R"(\b%1\b)").arg(name))) ==
           1;
}

bool GameScript::usesOnlyOnContact(std::string_view field) const
{
    const QString name = QString::fromUtf8(QByteArrayView(field));
    const QRegularExpression use = codePattern(R"((?<!\bvar |\bint |\bfloat )\bNAME)", name);
    const QRegularExpression hasSuchAParameter = codePattern(R"(\A[^{\n]*\bNAME)", name);
    std::set<const GameScript*> users;
    for (const GameScript* each = this; each != nullptr; each = each->m_base)
        users.insert(each);
    for (const Helper& helper : helpers())
        users.insert(helper.script);
    bool isUsed = false;
    for (const GameScript* user : users) {
        for (const ScriptFunction& function : functionsIn(user->m_code)) {
            if (!function.code.contains(use) || function.code.contains(hasSuchAParameter))
                continue;
            if (!handlesContact(function.name))
                return false;
            isUsed = true;
        }
    }
    return isUsed;
}

std::string_view GameScript::weaponEnumOf(std::string_view field) const
{
    for (const GameScript* each = this; each != nullptr; each = each->m_base)
        if (const auto found = each->m_weaponEnums.find(field); found != each->m_weaponEnums.end())
            return found->second;
    return {};
}

RayFire GameScript::rayFire() const
{
    return m_rayFire == RayFire::Never && m_base != nullptr ? m_base->rayFire() : m_rayFire;
}

QString GameScript::code() const
{
    QString all;
    for (const GameScript* each = this; each != nullptr; each = each->m_base)
        all += each->m_code + u'\n';
    return all;
}

} // namespace driftlab
