#pragma once

#include "cli/duels/duel_arguments.h"

namespace CLI {
class App;
}

// Each command is its arguments and the function that runs it, which may throw Refusal.
namespace driftlab::cli {

struct DuelCommand {
    PresetArguments preset;
    std::array<std::string, 2> ships;
    DuelArguments duels;
    std::optional<std::string> counts;
    std::optional<std::string> count;
    std::optional<std::string> seconds;
    std::vector<std::string> saves;
    bool wantsEdge = false;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

struct MatrixCommand {
    PresetArguments preset;
    DuelArguments duels;
    std::optional<std::string> shard;
    std::optional<std::string> csv;
    bool wantsEdges = false;
    bool wantsSkillGaps = false;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

struct EvenCommand {
    PresetArguments preset;
    std::array<std::string, 2> ships;
    DuelArguments duels;
    std::string score = "0.5";
    std::vector<std::string> knobs;
    bool write = false;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

struct PartsCommand {
    PresetArguments preset;
    DuelArguments duels;
    std::optional<std::string> ship;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

struct BalanceCommand {
    PresetArguments preset;
    DuelArguments duels;
    std::vector<std::string> knobs;
    std::vector<std::string> locked;
    std::optional<std::string> most;
    std::optional<std::string> pairs;
    bool keepsOrder = false;
    bool write = false;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

} // namespace driftlab::cli
