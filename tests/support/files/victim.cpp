// A process for tests to kill. It prints a line once there is something to lose, and never ends by itself.
//   victim keep ROOT ORIGIN   holds a recovery folder with an unsaved preset and scenario
//   victim save PATH          saves a large scenario over and over
#include "formats/recovery.h"
#include "support/values.h"

#include <QCoreApplication>

#include <iostream>

using namespace driftlab;

namespace {

void sayReady()
{
    std::cout << "ready\n" << std::flush;
}

[[noreturn]] void saveForEver(const QString& path)
{
    for (Scenario scenario{.targets = std::vector<TargetSpec>(500)};; ++scenario.seed) {
        saveFile(path, scenario);
        sayReady();
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "save")
        saveForEver(arguments.value(2));
    RecoveryFolder folder(arguments.value(2));
    folder.keep({arguments.value(3),
                 Preset{.name = "Victim", .parameters = testing::Values{.ship = {.thrust = 321}}}});
    folder.keep({":/library/scenarios/crossing.json", Scenario{.duration = 77}});
    sayReady();
    return QCoreApplication::exec();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
