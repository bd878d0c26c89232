#include "import/folder/scripts/script_outline.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

QStringList tokensOfLine(const QString& line)
{
    static const QRegularExpression token(QStringLiteral(R"("[^"]*"|\S+)"));
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(line))
        tokens += match.captured();
    return tokens;
}

QStringList withoutAttributes(const QStringList& tokens)
{
    qsizetype start = 0;
    for (int depth = 0; start < tokens.size() && (depth > 0 || tokens[start] == u"["); ++start)
        depth += static_cast<int>(tokens[start] == u"[") - static_cast<int>(tokens[start] == u"]");
    return tokens.mid(start);
}

/// Is told of each block and statement in turn, in either language.
class Outliner {
public:
    bool isInAFunction() const { return m_blocks.back().isInAFunction; }
    bool isInAChoice() const { return !m_blocks.back().subject.isEmpty(); }
    ScriptOutline take() { return std::move(m_outline); }

    void open()
    {
        const Block& outer = m_blocks.back();
        m_blocks.push_back({outer.isInAFunction, outer.branch, outer.branch});
    }

    void openFunction(const QStringList& heading)
    {
        const qsizetype bracket = heading.contains(u"(") ? heading.indexOf(u"(") : heading.size();
        m_outline.functions.push_back({heading.value(bracket - 1), heading.mid(bracket)});
        m_blocks.push_back({true});
    }

    void openIf(const QStringList& condition, int line)
    {
        add(condition, line, true);
        const Branch outer = m_blocks.back().branch;
        m_blocks.push_back(
            {true, outer, branchWithin(outer, condition), branchWithin(outer, condition, true)});
    }

    void openElse()
    {
        const Branch branch = m_otherwise ? m_otherwise : m_blocks.back().branch;
        m_blocks.push_back({true, branch, branch});
    }

    /// GDScript's `elif`, which is one block.
    void openElseIf(const QStringList& condition, int line)
    {
        openElse();
        openIf(condition, line);
        m_blocks.erase(m_blocks.end() - 2);
    }

    void openChoice(const QStringList& subject, int line)
    {
        constexpr qsizetype longest = 5; // since each case has a copy
        add(subject, line, true);
        open();
        m_blocks.back().subject = subject.size() <= longest ? subject : QStringList(QStringLiteral("?"));
    }

    /// Several labels in a row share their statements, so those get no condition.
    void startCase(const QStringList& label)
    {
        Block& block = m_blocks.back();
        const QString equals = QStringLiteral("=");
        block.branch = std::exchange(m_followsALabel, true) || label.isEmpty()
                           ? block.outer
                           : branchWithin(block.outer, block.subject + QStringList{equals, equals} + label);
    }

    void close()
    {
        if (m_blocks.size() == 1)
            return;
        const Block closed = m_blocks.back();
        m_blocks.pop_back();
        m_otherwise = closed.otherwise;
        if (closed.otherwise && closed.returns && closed.outer == m_blocks.back().branch)
            m_blocks.back().branch = closed.otherwise;
    }

    void add(const QStringList& tokens, int line, bool isACondition = false)
    {
        if (tokens.isEmpty())
            return;
        Block& block = m_blocks.back();
        m_followsALabel = false;
        block.returns =
            tokens.front() == u"return" || (tokens.front() == u"yield" && tokens.back() == u"break");
        if (block.isInAFunction)
            m_outline.functions.back().statements.push_back({tokens, line, block.branch, isACondition});
        else
            m_outline.declarations.push_back(tokens);
    }

private:
    using Branch = std::optional<std::size_t>;

    struct Block {
        bool isInAFunction = false;
        Branch outer = {};
        Branch branch = {};    ///< of its next statement
        Branch otherwise = {}; ///< of an `if`
        QStringList subject = {};
        bool returns = false;
    };

    Branch branchWithin(Branch outer, const QStringList& condition, bool isNegated = false)
    {
        std::vector<ScriptBranch>& branches = m_outline.functions.back().branches;
        branches.push_back({outer, condition, isNegated});
        return branches.size() - 1;
    }

    ScriptOutline m_outline;
    std::vector<Block> m_blocks{Block()};
    Branch m_otherwise; ///< of the block that was last closed
    bool m_followsALabel = false;
};

class CSharpOutliner {
public:
    explicit CSharpOutliner(const QString& code)
    {
        for (int line = 1; const QString& text : code.split(u'\n')) {
            m_tokens += tokensOfLine(text);
            m_lines.resize(m_tokens.size(), line++);
        }
    }

    ScriptOutline run()
    {
        while (m_next < m_tokens.size()) {
            m_line = m_lines[m_next];
            if (!m_outliner.isInAFunction() || !takeKeyword())
                takeStatement();
        }
        return m_outliner.take();
    }

private:
    enum class Body : std::uint8_t { InBraces, OneStatement, OneStatementOfAnIf };

    bool take(QStringView token)
    {
        const bool isNext = m_next < m_tokens.size() && m_tokens[m_next] == token;
        m_next += isNext ? 1 : 0;
        return isNext;
    }

    /// Up to the first of the `ends` that is outside brackets, or up to a brace.
    QStringList takeUpTo(QStringView ends)
    {
        QStringList tokens;
        for (int depth = 0; m_next < m_tokens.size(); ++m_next) {
            const QString& token = m_tokens[m_next];
            if (token == u"{" || token == u"}" || (depth <= 0 && ends.contains(token)))
                break;
            depth += static_cast<int>(token == u"(") - static_cast<int>(token == u")");
            tokens += token;
        }
        return tokens;
    }

    QStringList takeBracketed()
    {
        take(u"(");
        QStringList tokens = takeUpTo(u")");
        take(u")");
        return tokens;
    }

    bool takeKeyword()
    {
        Body body = Body::OneStatement;
        if (take(u"if")) {
            m_outliner.openIf(takeBracketed(), m_line);
            body = Body::OneStatementOfAnIf;
        } else if (take(u"else")) {
            m_outliner.openElse();
        } else if (take(u"switch")) {
            m_outliner.openChoice(takeBracketed(), m_line);
        } else if (take(u"for") || take(u"foreach") || take(u"while")) {
            m_outliner.add(takeBracketed(), m_line, true);
            m_outliner.open();
        } else if (m_outliner.isInAChoice() && (take(u"case") || take(u"default"))) {
            m_outliner.startCase(takeUpTo(u":"));
            take(u":");
            return true;
        } else {
            return false;
        }
        m_bodies.push_back(body);
        m_awaitsBody = true;
        return true;
    }

    void takeStatement()
    {
        const QStringList tokens = withoutAttributes(takeUpTo(u";"));
        if (std::exchange(m_awaitsBody, false) && tokens.isEmpty() && take(u"{")) {
            m_bracedBodies.push_back(std::exchange(m_bodies.back(), Body::InBraces));
        } else if (take(u"{")) {
            openBraces(tokens);
        } else if (take(u"}")) {
            m_outliner.add(tokens, m_line);
            closeBraces();
        } else {
            take(u";");
            addStatement(tokens);
            closeBodies();
        }
    }

    /// A member that is `heading => expression` is a function too.
    void addStatement(const QStringList& tokens)
    {
        const qsizetype equals = tokens.indexOf(u"=");
        if (m_outliner.isInAFunction() || equals < 0 || tokens.value(equals + 1) != u">") {
            m_outliner.add(tokens, m_line);
            return;
        }
        m_outliner.openFunction(tokens.first(equals));
        m_outliner.add(tokens.mid(equals + 2), m_line);
        m_outliner.close();
    }

    void openBraces(const QStringList& heading)
    {
        if (m_outliner.isInAFunction()) {
            m_outliner.add(heading, m_line);
            m_outliner.open();
        } else if (heading.contains(u"class") || heading.contains(u"namespace")) {
            m_outliner.open();
        } else {
            if (m_tokens.value(m_next) == u"get" && m_tokens.value(m_next + 1) == u";") // it is as a field
                m_outliner.add(heading, m_line);
            m_outliner.openFunction(heading);
        }
        m_bodies.push_back(Body::InBraces);
        m_bracedBodies.push_back(Body::InBraces);
    }

    void closeBraces()
    {
        if (m_bracedBodies.empty())
            return;
        while (m_bodies.back() != Body::InBraces)
            closeBody();
        m_bodies.back() = m_bracedBodies.back();
        m_bracedBodies.pop_back();
        if (!closeBody())
            closeBodies();
    }

    /// True if an `else` goes on with the statement.
    bool closeBody()
    {
        const bool isOfAnIf = m_bodies.back() == Body::OneStatementOfAnIf;
        m_bodies.pop_back();
        m_outliner.close();
        return isOfAnIf && m_tokens.value(m_next) == u"else";
    }

    /// Those that have no braces end with their statement.
    void closeBodies()
    {
        while (!m_bodies.empty() && m_bodies.back() != Body::InBraces)
            if (closeBody())
                return;
    }

    QStringList m_tokens;
    QList<int> m_lines; ///< of each token
    qsizetype m_next = 0;
    int m_line = 0;
    Outliner m_outliner;
    std::vector<Body> m_bodies;       ///< one for each open block
    std::vector<Body> m_bracedBodies; ///< what each of those in braces would be without them
    bool m_awaitsBody = false;
};

/// The colon that ends the heading of a block. Negative if there is none.
qsizetype colonOfHeading(const QStringList& tokens)
{
    int depth = 0;
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        depth += static_cast<int>(QStringView(u"([{").contains(tokens[at])) -
                 static_cast<int>(QStringView(u")]}").contains(tokens[at]));
        if (depth == 0 && tokens[at] == u":")
            return at;
    }
    return -1;
}

/// False if it is no heading.
bool openGdScriptBlock(const QStringList& heading, int line, Outliner& outliner)
{
    const QString keyword = heading.value(0);
    if (!outliner.isInAFunction()) {
        if (!heading.contains(u"func"))
            return false;
        outliner.openFunction(heading);
    } else if (outliner.isInAChoice()) {
        outliner.startCase(heading);
        outliner.open();
    } else if (keyword == u"if") {
        outliner.openIf(heading.mid(1), line);
    } else if (keyword == u"elif") {
        outliner.openElseIf(heading.mid(1), line);
    } else if (keyword == u"else") {
        outliner.openElse();
    } else if (keyword == u"match") {
        outliner.openChoice(heading.mid(1), line);
    } else if (keyword == u"for" || keyword == u"while") {
        outliner.add(heading.mid(1), line, true);
        outliner.open();
    } else {
        return false;
    }
    return true;
}

} // namespace

ScriptOutline outlineOfCSharp(const QString& code)
{
    return CSharpOutliner(code).run();
}

ScriptOutline outlineOfGdScript(const QString& code, std::string_view text)
{
    Outliner outliner;
    std::vector<std::size_t> indents; // of the open blocks' headings
    for (int line = 0; const QString& statement : code.split(u'\n')) {
        const std::size_t indent = text.find_first_not_of(" \t");
        text.remove_prefix(std::min(text.find('\n'), text.size()));
        text.remove_prefix(text.empty() ? 0 : 1);
        ++line;
        const QStringList tokens = tokensOfLine(statement);
        for (; !tokens.isEmpty() && !indents.empty() && indent <= indents.back(); indents.pop_back())
            outliner.close();
        const qsizetype colon = colonOfHeading(tokens);
        const bool opens = colon > 0 && openGdScriptBlock(tokens.first(colon), line, outliner);
        if (opens)
            indents.push_back(indent);
        outliner.add(opens ? tokens.mid(colon + 1) : tokens, line);
    }
    return outliner.take();
}

} // namespace driftlab
