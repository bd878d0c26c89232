#include "cli/command_line.h"

#include "cli/commands.h"
#include "cli/duels/duel_commands.h"
#include "cli/links/link_commands.h"
#include "cli/match/fit_command.h"
#include "cli/waves/wave_commands.h"
#include "formats/refusal.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace driftlab::cli {
namespace {

constexpr const char* examples = R"(
  driftlab-cli run ship.json crossing.json --seconds 5 --events
  driftlab-cli run ship.json crossing.json --set ship.thrust=250 --json
  driftlab-cli run fleet.json duel.json --ship kestrel --opponent corvette --set corvette:ship.hull=80
  driftlab-cli aim ship.json crossing.json
  driftlab-cli validate presets/*.json
  driftlab-cli metrics ship.json evasive-pack.json
  driftlab-cli solve ship.json --for ship.thrust --goal time_to_top_speed=0.8
  driftlab-cli check ship.json
  driftlab-cli tune ship.json --free ship.thrust --free ship.max_speed=100:400
  driftlab-cli sweep ship.json --x gun.muzzle_velocity=200:1000:9 --metric dodge_range
  driftlab-cli duel fleet.json kestrel corvette
  driftlab-cli matrix fleet.json --equal-cost
  driftlab-cli even fleet.json kestrel corvette --free kestrel:ship.hull
  driftlab-cli balance fleet.json --knob ship.hull
  driftlab-cli waves campaign.json ten-waves.json --skill novice
  driftlab-cli diff old.json ship.json
  driftlab-cli export ship.json --engine unity --out Assets/Driftlab
  driftlab-cli fields fleet.csv --row Kite
  driftlab-cli link ship.json --parameter ship.max_speed --file fleet.csv --field "id=kite/max speed"
  driftlab-cli import fleet.json ships.csv --as ships --map accel=ship.thrust*60
  driftlab-cli push ship.json --dry-run
  driftlab-cli fit ship.json trace.csv --check another.csv --write
)";

/// Ties each command's arguments to CLI11.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    explicit CommandLine(const Console& console)
        : m_console(console), m_app(help(tr("Flies Driftlab presets without a window.")), "driftlab-cli")
    {
        m_app.set_version_flag("--version", "driftlab-cli " DRIFTLAB_VERSION);
        m_app.require_subcommand(0, 1);
        m_app.allow_windows_style_options(false); // a path may start with a slash there too
        addJsonFlag(m_app);

        CLI::App& run = add("run", tr("Fly a scenario, and report how it ends"), m_run);
        addPreset(run, m_run.preset);
        addCast(run, m_run.preset);
        addSkill(run, m_run.preset);
        addScenario(run, m_run.scenario);
        run.add_option("--seconds", m_run.seconds,
                       help(tr("How long to fly, in place of the scenario's duration")))
            ->type_name("S");
        run.add_flag("--events", m_run.events, help(tr("List every shot, hit, kill and other event")));
        run.add_option("--trace", m_run.trace, help(tr("Write a CSV row for each tick")))
            ->type_name("FILE.csv");

        CLI::App& aim = add("aim", tr("Say where to aim at each target, at time 0"), m_aim);
        addPreset(aim, m_aim.preset);
        addCast(aim, m_aim.preset);
        addScenario(aim, m_aim.scenario);

        add("parameters", tr("List every parameter, with its default and range"), m_parameters);
        addPreset(add("values", tr("List what is really flown, after bases and parts"), m_values),
                  m_values.preset);

        add("validate", tr("Check presets and scenarios"), m_validate)
            .add_option("FILE", m_validate.paths, help(tr("A preset or a scenario")))
            ->required();

        addMeasuring();
        addTuning();
        addDuels();
        addWaves();
        addGameFiles();
        addExchange();
        addFit();
        m_app.footer(help(tr("Examples:")) + examples + '\n' +
                     help(tr("Exit status: 0 done, 1 the answer is no, 2 bad input.")));
    }

    ExitStatus run(const QStringList& arguments)
    {
        std::vector<std::string> reversed; // as CLI11 wants them
        std::ranges::transform(arguments, std::back_inserter(reversed), &QString::toStdString);
        std::ranges::reverse(reversed);
        try {
            m_app.parse(reversed);
            if (m_chosen)
                return m_chosen();
            *m_console.err << m_app.help();
        } catch (const CLI::ParseError& error) {
            if (m_app.exit(error, *m_console.out, *m_console.err) == 0) // --help or --version
                return ExitStatus::Done;
        } catch (const Refusal& refusal) {
            *m_console.err << refusal.what() << '\n';
        }
        return ExitStatus::BadInput;
    }

private:
    static std::string help(const QString& text) { return text.toStdString(); }

    void addMeasuring()
    {
        CLI::App& metrics = add("metrics", tr("Measure every outcome"), m_metrics);
        addPreset(metrics, m_metrics.preset);
        addCast(metrics, m_metrics.preset);
        addSkill(metrics, m_metrics.preset);
        addTrialScenario(metrics, m_metrics.trials);

        CLI::App& sweep = add("sweep", tr("Measure one outcome over one or two parameters"), m_sweep);
        addPreset(sweep, m_sweep.preset);
        addCast(sweep, m_sweep.preset);
        addSkill(sweep, m_sweep.preset);
        addTrialScenario(sweep, m_sweep.trials);
        sweep.add_option("--x", m_sweep.x, help(tr("Evenly spaced values, ends included")))
            ->type_name("KEY=LOW:HIGH:COUNT")
            ->required();
        sweep.add_option("--y", m_sweep.y, help(tr("A second parameter")))->type_name("KEY=LOW:HIGH:COUNT");
        sweep.add_option("--metric", m_sweep.metric, help(tr("The outcome to measure")))
            ->type_name("METRIC")
            ->required();
        addThreads(sweep, m_sweep.threads);
        sweep.add_option("--csv", m_sweep.csv, help(tr("Write a CSV row for each cell")))
            ->type_name("FILE.csv");

        CLI::App& diff =
            add("diff", tr("Tabulate what differs between two presets. --set changes the second"), m_diff);
        diff.add_option("BEFORE", m_diff.before, help(tr("The preset as it was")))->required();
        addPreset(diff, m_diff.after);
        addCast(diff, m_diff.after);
        addTrialScenario(diff, m_diff.trials);

        CLI::App& report = add("report", tr("Write one web page about a preset and its changes"), m_report);
        addPreset(report, m_report.preset);
        addCast(report, m_report.preset);
        addTrialScenario(report, m_report.trials);
        report.add_option("--against", m_report.against, help(tr("The preset as it was")))->type_name("OLD");
        report.add_option("--tag", m_report.tag, help(tr("Compare only the ships with this tag")))
            ->type_name("TAG");
        report.add_option("--out", m_report.file, help(tr("The page to write")))
            ->type_name("FILE.html")
            ->required();
    }

    void addTuning()
    {
        CLI::App& solve = add("solve", tr("Find the value of a parameter that gives an outcome"), m_solve);
        addPreset(solve, m_solve.preset);
        addCast(solve, m_solve.preset);
        addSkill(solve, m_solve.preset);
        addTrialScenario(solve, m_solve.trials);
        solve.add_option("--for", m_solve.knob, help(tr("The parameter to change")))
            ->type_name("KEY")
            ->required();
        solve.add_option("--goal", m_solve.goal, help(tr("The outcome that is wanted")))
            ->type_name("METRIC=VALUE")
            ->required();
        addWrite(solve, m_solve.write);

        CLI::App& check = add("check", tr("Say whether the preset meets its goals"), m_check);
        addPreset(check, m_check.preset);
        addOpponent(check, m_check.preset);
        addSkill(check, m_check.preset);
        addTrialOptions(check, m_check.trials);

        CLI::App& tune = add("tune", tr("Find the smallest change that meets the preset's goals"), m_tune);
        addPreset(tune, m_tune.preset);
        addOpponent(tune, m_tune.preset);
        addTrialOptions(tune, m_tune.trials);
        tune.add_option("--free", m_tune.knobs, help(tr("A parameter that may change; repeatable")))
            ->type_name("KEY[=LOW:HIGH]")
            ->required();
        addWrite(tune, m_tune.write);
    }

    void addDuels()
    {
        const auto addOne = [this](const char* name, const QString& summary, auto& command) {
            CLI::App& parser = add(name, summary, command);
            addPreset(parser, command.preset);
            command.addOptionsTo(parser);
            addSkill(parser, command.preset);
            addThreads(parser, command.duels.threads);
        };
        addOne("duel", tr("Fly two ships against each other many times, and say who wins and why"), m_duel);
        addOne("matrix", tr("Score every ship of the roster against every other"), m_matrix);
        addOne("even", tr("List single changes that make a pair even"), m_even);
        addOne("parts", tr("List what each part gains in edge for its price"), m_parts);
        addOne("balance", tr("Find the least change that makes all ships equally strong"), m_balance);
    }

    void addWaves()
    {
        CLI::App& waves = add("waves", tr("Measure how hard each wave is, for each skill"), m_waves);
        addPreset(waves, m_waves.preset);
        addCast(waves, m_waves.preset);
        m_waves.addOptionsTo(waves);
        addTrialOptions(waves, m_waves.trials);
        addThreads(waves, m_waves.threads);

        CLI::App& sheet =
            add("wave-sheet", tr("Pull a scenario's waves from their sheet, or push them"), m_waveSheet);
        addPreset(sheet, m_waveSheet.preset);
        m_waveSheet.addOptionsTo(sheet);

        CLI::App& skill =
            add("skill", tr("Measure reaction, aim and dodging from recorded flights"), m_skill);
        addPreset(skill, m_skill.preset);
        addCast(skill, m_skill.preset);
        m_skill.addOptionsTo(skill);
        addThreads(skill, m_skill.threads);
    }

    static void addSkill(CLI::App& parser, PresetArguments& preset)
    {
        parser
            .add_option("--skill", preset.skill,
                        help(tr("Who flies: novice, average, expert, or one of the preset's")))
            ->type_name("S");
    }

    static void addThreads(CLI::App& parser, std::optional<std::string>& threads)
    {
        parser.add_option("--threads", threads, help(tr("In place of one for each core")))->type_name("N");
    }

    void addGameFiles()
    {
        CLI::App& exporter = add("export", tr("Write a ship as code for an engine"), m_export);
        addPreset(exporter, m_export.preset);
        exporter.add_option("--engine", m_export.engine, help(tr("Which engine")))
            ->type_name("unity|godot4|godot3")
            ->required();
        exporter.add_option("--out", m_export.folder, help(tr("A folder for the files")))
            ->type_name("DIR")
            ->required();
        exporter.add_option("--ship", m_export.preset.ship, help(tr("In place of the player")))
            ->type_name("ID");
        exporter.add_flag("--demo", m_export.isDemo, help(tr("A whole Godot project that is ready to play")));

        CLI::App& fields = add("fields", tr("List the numbers in one of the game's files"), m_fields);
        fields.add_option("FILE", m_fields.file, help(tr("One of the game's files")))->required();
        fields.add_option("--row", m_fields.row, help(tr("Only the row with this name or id")))
            ->type_name("TEXT");
        m_fields.sheet.addOptionsTo(fields);

        CLI::App& link = add("link", tr("Tie a parameter to a number in one of the game's files"), m_link);
        addPreset(link, m_link.preset);
        link.add_option("--parameter", m_link.parameter, help(tr("It replaces any link that this one has")))
            ->type_name("KEY")
            ->required();
        link.add_option("--file", m_link.file, help(tr("One of the game's files")))
            ->type_name("FILE")
            ->required();
        link.add_option("--field", m_link.field, help(tr("An address that \"fields\" lists")))
            ->type_name("ADDRESS")
            ->required();
        link.add_option("--scale", m_link.scale, help(tr("The parameter is the number times this")))
            ->type_name("X");
        link.add_flag("--reciprocal", m_link.reciprocal,
                      help(tr("The file holds one over it, as a reload time does")));
        link.add_flag("--per-mass", m_link.perMass,
                      help(tr("The file holds it over the mass, as an acceleration does")));
        link.add_flag("--times-speed", m_link.timesSpeed,
                      help(tr("The file holds it times the weapon's speed, as a range does")));
        link.add_option("--offset", m_link.offset, help(tr("Is added last")))->type_name("X");
        m_link.sheet.addOptionsTo(link);
    }

    void addFit()
    {
        CLI::App& fit = add("fit", tr("Find the values that fly like a trace of the real game"), m_fit);
        addPreset(fit, m_fit.preset);
        fit.add_option("TRACE", m_fit.trace, help(tr("A CSV file with a row for each tick of the game")))
            ->required();
        fit.add_option("--ship", m_fit.preset.ship, help(tr("In place of the player")))->type_name("ID");
        fit.add_option("--check", m_fit.check, help(tr("Another trace, which the result must fly too")))
            ->type_name("TRACE");
        addWrite(fit, m_fit.write);
    }

    void addExchange()
    {
        CLI::App& import =
            add("import", tr("Make linked ships and weapons of a game's folder, or of its rows"), m_import);
        addPreset(import, m_import.preset);
        m_import.addOptionsTo(import);

        CLI::App& pull = add("pull", tr("Read the linked values into the preset"), m_pull);
        addPreset(pull, m_pull.preset);
        pull.add_flag("--overwrite", m_pull.overwrites, help(tr("Replace unpushed edits too")));
        CLI::App& push = add("push", tr("Write the preset's values into the linked files"), m_push);
        addPreset(push, m_push.preset);
        push.add_flag("--dry-run", m_push.dryRun, help(tr("Only show the changes")));
        push.add_flag("--tidy", m_push.tidies,
                      help(tr("Round numbers with many digits, as far as the goals allow")));
        push.add_option("--ours", m_push.ours,
                        help(tr("In a conflict, write the preset's value; repeatable")))
            ->type_name("KEY")
            ->allow_extra_args(false);
        push.add_option("--theirs", m_push.theirs,
                        help(tr("In a conflict, take the file's value; repeatable")))
            ->type_name("KEY")
            ->allow_extra_args(false);
    }

    static void addTrialScenario(CLI::App& parser, TrialArguments& trials)
    {
        parser.add_option("SCENARIO", trials.scenario,
                          help(tr("A scenario file, for the outcomes that need one")));
        addTrialOptions(parser, trials);
    }

    static void addTrialOptions(CLI::App& parser, TrialArguments& trials)
    {
        parser.add_option("--trials", trials.count, help(tr("How many seeds to fly; 200 by default")))
            ->type_name("N");
        parser.add_option("--seed", trials.seed, help(tr("The first seed, in place of the scenario's")))
            ->type_name("S");
    }

    static void addWrite(CLI::App& parser, bool& write)
    {
        parser.add_flag("--write", write,
                        help(tr("If it succeeds, save the result and any --set in the preset")));
    }

    template <typename Command>
    CLI::App& add(const char* name, const QString& summary, const Command& command)
    {
        CLI::App& parser = *m_app.add_subcommand(name, help(summary));
        parser.callback(
            [this, &command] { m_chosen = [this, &command] { return command.execute(m_console); }; });
        addJsonFlag(parser);
        return parser;
    }

    void addJsonFlag(CLI::App& parser)
    {
        parser.add_flag_callback(
            "--json", [this] { m_console.json = true; },
            help(tr("Print one JSON object in place of a table")));
    }

    static void addPreset(CLI::App& parser, PresetArguments& preset)
    {
        parser.add_option("PRESET", preset.path, help(tr("A preset file")))->required();
        parser.add_option("--set", preset.settings, help(tr("Override a parameter; repeatable")))
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
    }

    static void addCast(CLI::App& parser, PresetArguments& preset)
    {
        parser.add_option("--ship", preset.ship, help(tr("The ship that stands in for the player")))
            ->type_name("ID");
        addOpponent(parser, preset);
    }

    static void addOpponent(CLI::App& parser, PresetArguments& preset)
    {
        parser
            .add_option("--opponent", preset.opponent,
                        help(tr("The opponent, in place of the first named ship")))
            ->type_name("ID");
    }

    static void addScenario(CLI::App& parser, std::string& path)
    {
        parser.add_option("SCENARIO", path, help(tr("A scenario file")))->required();
    }

    Console m_console;
    CLI::App m_app;
    std::function<ExitStatus()> m_chosen;
    RunCommand m_run;
    AimCommand m_aim;
    ParametersCommand m_parameters;
    ValuesCommand m_values;
    ValidateCommand m_validate;
    MetricsCommand m_metrics;
    SweepCommand m_sweep;
    DiffCommand m_diff;
    SolveCommand m_solve;
    CheckCommand m_check;
    TuneCommand m_tune;
    DuelCommand m_duel;
    MatrixCommand m_matrix;
    EvenCommand m_even;
    PartsCommand m_parts;
    BalanceCommand m_balance;
    WavesCommand m_waves;
    WaveSheetCommand m_waveSheet;
    SkillCommand m_skill;
    ReportCommand m_report;
    ExportCommand m_export;
    FieldsCommand m_fields;
    LinkCommand m_link;
    ImportCommand m_import;
    PullCommand m_pull;
    PushCommand m_push;
    FitCommand m_fit;
};

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, Console console)
{
    const ExitStatus status = CommandLine(console).run(arguments);
    if (console.out->flush())
        return status;
    *console.err << CommandLine::tr("The output could not be written.").toStdString() << '\n';
    return ExitStatus::BadInput;
}

} // namespace driftlab::cli
