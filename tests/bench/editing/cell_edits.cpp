#include "bench/editing/cell_edits.h"

#include "bench/race.h"
#include "formats/text/text_file.h"
#include "import/importer.h"
#include "shell/main_window.h"
#include "style/theme.h"
#include "support/allocations.h"
#include "table/roster_table.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QToolButton>

namespace driftlab::bench {
namespace {

/// Each ship has five links to its row of a sheet.
Preset importedRoster(int ships, const QTemporaryDir& folder)
{
    QString sheet = QStringLiteral("id,hull,mass,acceleration,max speed,turn rate\n");
    for (int ship = 0; ship < ships; ++ship)
        sheet += QStringLiteral("ship%1,%2,2,150,300,180\n").arg(ship).arg(20 + ship);
    writeAtomically(folder.filePath(QStringLiteral("ships.csv")), sheet.toStdString());
    const QString home = folder.filePath(QStringLiteral("roster.json"));
    Import import{.files = {"ships.csv"}};
    const ImportSource source = ImportSource::of(import, home);
    import.map = source.sureMap(false);
    return importRows({}, home, import, source, {std::vector(source.rows.size(), true)}).preset;
}

/// The Roster workspace, with its duels paused so that they take no time from the edits.
struct OpenRoster {
    explicit OpenRoster(int ships)
    {
        window.sound().muteAction()->setChecked(true);
        window.resize(1600, 900);
        window.show();
        session.document.open(folder.filePath(QStringLiteral("roster.json")), importedRoster(ships, folder));
        session.transport.setPaused(true);
        window.findChild<QToolButton*>(QStringLiteral("pause_matrix"))->setChecked(true);
        window.findChild<QAction*>(QStringLiteral("show_roster"))->trigger();
        while (!table->roster().index(ships, damageColumn).data().isValid())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    /// Of the last ship, which is the slowest to find.
    void editHull()
    {
        RosterModel& roster = table->roster();
        roster.setData(roster.index(roster.rowCount() - 1, hullColumn), QString::number(++hull),
                       Qt::EditRole);
    }

    void editHullAndPaint()
    {
        editHull();
        emit session.clock.ticked();
        QCoreApplication::sendPostedEvents();
    }

    static constexpr int hullColumn = 2;
    static constexpr int damageColumn = 6; ///< which is measured in the background

    QTemporaryDir folder;
    QSettings settings{folder.filePath(QStringLiteral("settings.ini")), QSettings::IniFormat};
    Session session;
    MainWindow window{session, settings};
    RosterTable* table = window.findChild<RosterTable*>(QStringLiteral("ship_table"));
    int hull = 5000;
};

/// With no window, whose threads would allocate meanwhile.
double bytesOfAnUndoStep(int ships)
{
    constexpr int edits = 100;
    const QTemporaryDir folder;
    Document document;
    document.open(folder.filePath(QStringLiteral("roster.json")), importedRoster(ships, folder));
    const Key hull("ship.hull", document.parameters().ships.back().id);
    document.sharedParameters(); // one copy serves every step
    const std::int64_t before = testing::liveBytes();
    for (int edit = 0; edit < edits; ++edit)
        document.setParameter({hull, 5000.0 + edit}, Document::Gesture::Single);
    return static_cast<double>(testing::liveBytes() - before) / edits;
}

} // namespace

Json raceCellEdits()
{
    constexpr int few = 10;
    constexpr int many = 1000;
    Json result{{"rows", Json::array()}, {"ratios", Json::object()}};
    const double bytesOfMany = bytesOfAnUndoStep(many);
    result["ratios"]["1,000 ships / 10, bytes of an undo step"] = bytesOfMany / bytesOfAnUndoStep(few);
    result["memory"] = {{"bytes_per_undo_step", bytesOfMany}};

    theme::apply(*qApp);
    OpenRoster small(few);
    OpenRoster large(many);
    for (const auto& [method, edit] : {std::pair("cell_edit", &OpenRoster::editHull),
                                       std::pair("cell_edit_and_frame", &OpenRoster::editHullAndPaint)}) {
        std::vector<Runner> runners{{"10 ships", 0, 0, method, std::bind_front(edit, &small)},
                                    {"1,000 ships", 0, 0, method, std::bind_front(edit, &large)}};
        race(runners, 11);
        result["ratios"][std::string("1,000 ships / 10, ") + method] = pairedRatio(runners[1], runners[0]);
        for (const Runner& row : runners)
            result["rows"].push_back(
                {{"scene", row.scene}, {"shots", 0}, {"targets", 0}, {"method", row.method}, {"ms", row.ms}});
    }
    return result;
}

} // namespace driftlab::bench
