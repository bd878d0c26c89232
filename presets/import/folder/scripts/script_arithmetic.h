#pragma once

#include "import/folder/scripts/script_flow.h"

namespace driftlab {

/// A statement by which what acts in the game is not the number that a field has.
struct Alteration {
    const FolderFile* file = nullptr;
    int line = 0;
    std::optional<double> factor; ///< if all that uses the field moves something by that many times it
    QString multiplier;           ///< another field that is then a factor too
};

/// The node's fields that change a number which they multiply. One that is 0 or 1 is mostly an input or a
/// direction, and a mass is a matter of units.
QSet<QString> scalingFieldsOf(const GameNode& node);

/// Says what scripts work out of a field before they use it. An `owner` is the field's class, and is null for
/// a table's.
class ScriptArithmetic {
public:
    explicit ScriptArithmetic(const std::map<const FolderFile*, GameScript>& scripts) : m_scripts(&scripts) {}

    /// Nothing if the field's `numbers` act as they are: no bound cuts one off, the start does not change
    /// them, and some statement uses them plainly. Beside a move that another field scales, only a move
    /// counts as such.
    std::optional<Alteration> alterationOf(std::string_view field, const GameScript* owner,
                                           std::span<const double> numbers,
                                           const QSet<QString>& scalingFields);

    /// Whether a statement draws a number at random between the two fields.
    bool drawsBetween(std::string_view low, std::string_view high, const GameScript* owner);

private:
    struct Use {
        const ScriptFlow::Step* step = nullptr;
        const OutlinedFunction* function = nullptr;
    };

    const ScriptFlow& flowOf(const GameScript& script);
    std::vector<Use> usesOf(const QString& name, const GameScript* owner);
    const std::vector<Use>& usesThroughAnObject(const QString& name);

    const std::map<const FolderFile*, GameScript>* m_scripts;
    std::map<const GameScript*, ScriptFlow> m_flows;
    std::map<QString, std::vector<Use>> m_usesThroughAnObject; ///< by field
};

} // namespace driftlab
