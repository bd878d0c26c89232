#include "cli/links/link_commands.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace driftlab::cli {
namespace {

struct ImportHelp {
    Q_DECLARE_TR_FUNCTIONS(ImportHelp)
};

} // namespace

void SheetArguments::addOptionsTo(CLI::App& parser)
{
    parser.add_option("--separator", separator, ImportHelp::tr("A sheet's, if it is in doubt").toStdString())
        ->type_name(",|;|tab");
    parser
        .add_option("--decimal-mark", decimalMark,
                    ImportHelp::tr("A sheet's, if it is in doubt").toStdString())
        ->type_name(".|,");
    parser
        .add_option("--header-row", headerRow,
                    ImportHelp::tr("A sheet's, from 1, if it is in doubt").toStdString())
        ->type_name("N");
    parser
        .add_option("--encoding", encoding,
                    ImportHelp::tr("How to show text that is not UTF-8").toStdString())
        ->type_name("windows-1252|Shift-JIS|...");
}

void ImportCommand::addOptionsTo(CLI::App& parser)
{
    parser
        .add_option("FILE", files,
                    ImportHelp::tr("A game's folder; with --as, files or folders of them").toStdString())
        ->required();
    parser
        .add_option("--as", kind,
                    ImportHelp::tr("What each row is, in place of reading a whole game").toStdString())
        ->type_name("ships|weapons");
    parser
        .add_option(
            "--recipe", recipe,
            ImportHelp::tr("How to read the game, in place of what its folder suggests").toStdString())
        ->type_name("NAME|FILE")
        ->excludes("--as");
    parser
        .add_option("--save-recipe", savedRecipe,
                    ImportHelp::tr("Write the recipe that was used").toStdString())
        ->type_name("FILE")
        ->excludes("--as");
    parser
        .add_option(
            "--map", map,
            ImportHelp::tr(
                "What a field is, in place of the sure suggestions; repeatable. KEY may be \"mounts\"")
                .toStdString())
        ->type_name("FIELD=KEY[*SCALE]")
        ->allow_extra_args(false);
    parser.add_option("--rows", rows, ImportHelp::tr("Only these, by id or name").toStdString())
        ->type_name("ID,...");
    sheet.addOptionsTo(parser);
    parser.add_flag("--overwrite", overwrites,
                    ImportHelp::tr("Replace unpushed edits and changed mounts too").toStdString());
}

} // namespace driftlab::cli
