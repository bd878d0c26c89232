#pragma once

#include "import/folder/scripts/game_script.h"
#include "import/folder/scripts/script_conditions.h"
#include "import/folder/scripts/script_outline.h"

#include <QSet>

namespace driftlab {

/// What a game's scripts do to other objects. It goes by names alone, since types are not known.
struct ScriptDealings {
    explicit ScriptDealings(const std::map<const FolderFile*, GameScript>& scripts);

    QSet<QString> reached; ///< the members that one reaches through an object, or names in a text
    QSet<QString> assigned;
    QSet<QString> driven; ///< those that a function which reads the controls calls or assigns
    QHash<QString, std::optional<double>> constants; ///< of enums; nothing where two enums disagree
};

/// Which statements of a class and its bases can run, given the values that an object starts with.
class ScriptFlow {
public:
    struct Step {
        ScriptStatement statement;
        const FolderFile* file = nullptr;
        std::size_t function = 0;
    };

    /// Each is by step.
    struct Reach {
        std::vector<bool> byItself; ///< with no call from another script
        std::vector<bool> atFirst;  ///< until another script changes a field
        std::vector<bool> ever;
    };

    ScriptFlow(const GameScript& script, const ScriptDealings& dealings);

    const std::vector<Step>& steps() const { return m_steps; }
    const OutlinedFunction& functionOf(const Step& step) const { return m_functions[step.function].outline; }
    bool hasFunction(const QString& name) const { return m_functionsByName.contains(name); }
    /// The steps that mention a member of its own.
    QList<std::size_t> stepsWith(const QString& name) const { return m_mentions.value(name); }

    const Reach& reachOn(const GameNode& node);

private:
    struct Function {
        OutlinedFunction outline; ///< whose statements are among the steps
        std::size_t firstStep = 0;
        std::size_t endStep = 0;
        bool runsByItself = false;
        bool isCalledByOthers = false;
    };
    using Values = std::map<QString, double>;

    void addFunction(OutlinedFunction outline, const FolderFile& file, bool isPlayers);
    void addField(const QStringList& declaration);
    Values startingValuesOf(const GameNode& node) const;
    NameLookup lookupIn(const Values& values) const;
    std::vector<bool> stepsRunWith(const Values& values, bool withOthersCalls) const;
    std::vector<bool> settle(Values& values, bool withOthersCalls) const;

    const ScriptDealings* m_dealings;
    std::vector<Function> m_functions;
    std::vector<Step> m_steps;
    QHash<QString, QList<std::size_t>> m_functionsByName;
    QHash<QString, QList<std::size_t>> m_mentions;
    QSet<QString> m_tested;                            ///< the names in its conditions
    std::map<QString, std::optional<double>> m_fields; ///< those tested, as they are declared
    Values m_setUp;                                    ///< what its start is sure to give those
    std::map<Values, Reach> m_reaches;
};

/// Those that are not reached through another object. A text counts, since a function may be called by one.
QStringList ownNamesIn(const QStringList& tokens);

/// What a statement gives a member of its own object, if it is a plain assignment. Otherwise empty.
QStringList valueGivenTo(const QString& name, const QStringList& statement);

} // namespace driftlab
