#pragma once

#include "import/folder/scripts/script_arithmetic.h"
#include "import/folder/scripts/script_conduct.h"
#include "import/game/audit.h"

namespace driftlab {

/// Doubts the values that a game's scripts may not use as they were read.
class ScriptAuditor {
public:
    ScriptAuditor(const ImportRecipe& recipe, const Game& game)
        : m_recipe(&recipe), m_game(&game), m_conduct(game.scripts()), m_arithmetic(game.scripts())
    {
    }

    /// `member` is its place in the roster.
    std::vector<Doubt> doubtsOf(std::size_t member, const Found& found, const RowDesign& design);

    /// Where a script works something out of the value's field that its formula does not follow. Empty if
    /// none does.
    QString unfollowedArithmeticOn(const FoundValue& given, const Found& found);

private:
    void note(DoubtKind kind, std::string_view key, QString message, std::string formula = {});
    void noteIfReplaced(const FoundValue& given, const Found& found);
    void noteShotsOwnDamage(const FoundValue& given, const Found& weapon);
    void noteIfUnused(const FoundValue& given, const Found& found);
    void noteLoopsOwnWaits(const FoundValue& rate, const Found& gun);
    void noteExtraRound(const FoundValue& pellets, const Found& gun);
    void noteWaitingLoop(const FoundValue& pellets, const Found& gun);
    void noteOtherHulls(const FoundValue& given, const Found& ship);
    void noteOtherSpeeds(const FoundValue& given, const Found& ship, const RowDesign& design);
    void noteSpeedLimit(const FoundValue& given, const Found& ship, const RowDesign& design);
    void noteStandstill(const Found& ship);
    void noteTurning(const FoundValue& given, const Found& ship);

    const ImportRecipe* m_recipe;
    const Game* m_game;
    ScriptConduct m_conduct;
    ScriptArithmetic m_arithmetic;
    std::map<std::pair<const GameScript*, std::string>, bool> m_spins; ///< by field
    std::set<std::tuple<const ScriptFlow::Step*, const FolderFile*, int>> m_replaced;
    std::size_t m_member = 0;
    std::vector<Doubt> m_doubts; ///< of that member
};

} // namespace driftlab
