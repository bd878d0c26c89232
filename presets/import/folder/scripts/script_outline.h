#pragma once

#include <QStringList>

#include <optional>
#include <vector>

// A script's statements, each with the conditions under which it runs.
namespace driftlab {

/// One arm of an `if`, a `switch` or a `match`, or what follows an early return.
struct ScriptBranch {
    std::optional<std::size_t> outer; ///< an earlier branch of its function
    QStringList condition;
    bool isNegated = false;
};

struct ScriptStatement {
    QStringList tokens;
    int line = 0;
    std::optional<std::size_t> branch;
    bool isACondition = false;
};

struct OutlinedFunction {
    QString name;
    QStringList parameters; ///< with their types
    std::vector<ScriptBranch> branches;
    std::vector<ScriptStatement> statements;
};

struct ScriptOutline {
    std::vector<QStringList> declarations; ///< the statements outside its functions, without attributes
    std::vector<OutlinedFunction> functions;
};

// `code` is as GameScript::ownCode() gives it.
ScriptOutline outlineOfCSharp(const QString& code);
/// The file's `text` has the indents.
ScriptOutline outlineOfGdScript(const QString& code, std::string_view text);

} // namespace driftlab
