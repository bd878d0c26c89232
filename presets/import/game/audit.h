#pragma once

#include "import/finding/found_roster.h"
#include "import/game/row_design.h"

#include <QCoreApplication>

namespace driftlab {

struct AuditText {
    Q_DECLARE_TR_FUNCTIONS(AuditText)
};

enum class DoubtKind : std::uint8_t { Missing, Unresolved, Implausible, Unmodelled };

inline constexpr auto doubtKinds = std::to_array<Choice>({
    {"missing", translatable("Missing")},
    {"unresolved", translatable("Unresolved")},
    {"implausible", translatable("Implausible")},
    {"unmodelled", translatable("Not modelled")},
});

/// One line of an import's audit: something to distrust.
struct Doubt {
    DoubtKind kind = DoubtKind::Missing;
    std::optional<std::size_t> member; ///< its place in the roster; nothing if it is about a file
    std::string key;                   ///< a parameter's, "mounts", a field's name, or a file's path
    QString message;
    std::string formula;              ///< that an answer is to replace
    std::vector<RecipeThing> leftOut; ///< that may be ships after all
    std::vector<RecipeThing> ships;   ///< that may be none
};

/// `designs` are by place in the roster.
std::vector<Doubt> auditOf(const FoundRoster& roster, std::span<const RowDesign> designs,
                           std::span<const PassedOver> passedOver, const ImportRecipe& recipe,
                           const Game& game);

/// Those that are `isWanted`, in sets that one answer would settle together.
std::vector<std::vector<const Doubt*>> gatherAlike(std::span<const Doubt> doubts,
                                                   const std::function<bool(const Doubt&)>& isWanted);

} // namespace driftlab
