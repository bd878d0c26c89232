#pragma once

#include "cli/answers/analysis_arguments.h"

// Each command is its arguments and one function, which may throw Refusal.
namespace driftlab::cli {

struct RunCommand {
    PresetArguments preset;
    std::string scenario;
    std::optional<std::string> seconds;
    std::optional<std::string> trace;
    bool events = false;

    ExitStatus execute(const Console& console) const;
};

struct AimCommand {
    PresetArguments preset;
    std::string scenario;

    ExitStatus execute(const Console& console) const;
};

struct ParametersCommand {
    static ExitStatus execute(const Console& console);
};

struct ValuesCommand {
    PresetArguments preset;

    ExitStatus execute(const Console& console) const;
};

struct ValidateCommand {
    std::vector<std::string> paths;

    ExitStatus execute(const Console& console) const;
};

struct MetricsCommand {
    PresetArguments preset;
    TrialArguments trials;

    ExitStatus execute(const Console& console) const;
};

struct SolveCommand {
    PresetArguments preset;
    TrialArguments trials;
    std::string knob;
    std::string goal;
    bool write = false;

    ExitStatus execute(const Console& console) const;
};

struct CheckCommand {
    PresetArguments preset;
    TrialArguments trials;

    ExitStatus execute(const Console& console) const;
};

struct TuneCommand {
    PresetArguments preset;
    TrialArguments trials;
    std::vector<std::string> knobs;
    bool write = false;

    ExitStatus execute(const Console& console) const;
};

struct SweepCommand {
    PresetArguments preset;
    TrialArguments trials;
    std::string x;
    std::optional<std::string> y;
    std::string metric;
    std::optional<std::string> threads;
    std::optional<std::string> csv;

    ExitStatus execute(const Console& console) const;
};

struct DiffCommand {
    std::string before;
    PresetArguments after;
    TrialArguments trials;

    ExitStatus execute(const Console& console) const;
};

struct ReportCommand {
    PresetArguments preset;
    TrialArguments trials;
    std::optional<std::string> against;
    std::optional<std::string> tag;
    std::string file;

    ExitStatus execute(const Console& console) const;
};

struct ExportCommand {
    PresetArguments preset;
    std::string engine;
    std::string folder;
    bool isDemo = false;

    ExitStatus execute(const Console& console) const;
};

} // namespace driftlab::cli
