#include "cli/waves/wave_commands.h"

#include "cli/duels/duel_arguments.h"
#include "cli/progress.h"
#include "formats/files.h"
#include "formats/text/text_file.h"
#include "formats/text/wording.h"
#include "text/waves/skill_text.h"

#include <CLI/CLI.hpp>

namespace driftlab::cli {
namespace {

struct SkillHelp {
    Q_DECLARE_TR_FUNCTIONS(SkillHelp)
};

Id idForOwnSkill(const std::string& text)
{
    const Json nothing;
    const JsonNode where(nothing, "--save");
    Id id = readId(text, where);
    if (findSkill({}, id) != nullptr)
        where.refuse(SkillHelp::tr("%1 is a standard skill. Choose another id.").arg(inQuotes(text)));
    return id;
}

} // namespace

void SkillCommand::addOptionsTo(CLI::App& parser)
{
    parser.add_option("FLIGHT", flights, SkillHelp::tr("Flights that were saved as scenarios").toStdString())
        ->type_name("FILE")
        ->required();
    parser
        .add_option("--save", savedAs, SkillHelp::tr("Add the result to the preset as a skill").toStdString())
        ->type_name("ID");
}

ExitStatus SkillCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const QString path = QString::fromStdString(preset.path);
    const Id id = savedAs ? idForOwnSkill(*savedAs) : Id();
    if (savedAs)
        AtomicFile{path}.flush(); // never committed, so it only tries
    std::vector<Scenario> flown;
    flown.reserve(flights.size());
    for (const std::string& flight : flights)
        flown.push_back(withCast(loaded.loadScenario(flight), loaded.cast));

    const std::optional<SkillFit> fit =
        fitSkill(loaded.preset.parameters, flown, Progress(console, parseThreads(threads)).job());
    if (!fit) {
        *console.err << noSkillFitText().toStdString() << '\n';
        return ExitStatus::No;
    }
    if (savedAs) {
        Preset saved = loadPreset(path); // again, since it may have been edited meanwhile
        putSkill(saved.parameters, fit->asSkill(id));
        saveFile(path, saved);
    }
    if (!console.json) {
        *console.out << skillFitText(*fit).join(u'\n').toStdString() << '\n';
        return ExitStatus::Done;
    }
    Json result;
    for (const auto& [key, estimate] :
         {std::pair("reaction", fit->reaction), std::pair("aim_error", fit->aimError),
          std::pair("dodge", fit->dodge)}) {
        result[key] = estimate.value;
        result[std::string(key) + "_interval"] = intervalJson(estimate.interval.value_or(Range{}));
    }
    console.print(result);
    return ExitStatus::Done;
}

} // namespace driftlab::cli
