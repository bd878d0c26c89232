# The report, which both programs write.
add_library(driftlab_report STATIC report/flight_picture.cpp report/report.cpp report/report_page.cpp)
target_include_directories(driftlab_report PUBLIC .)
target_link_libraries(driftlab_report PUBLIC driftlab_presets driftlab_text)
qt_add_resources(driftlab_report report PREFIX / FILES report/report.css)

# The executables are thin, so that tests can link all that they do.
add_library(driftlab_cli STATIC
    cli/answers/aim_command.cpp
    cli/answers/analysis_arguments.cpp
    cli/answers/check_command.cpp
    cli/answers/metrics_command.cpp
    cli/answers/solve_command.cpp
    cli/answers/sweep_command.cpp
    cli/answers/tune_command.cpp
    cli/command.cpp
    cli/command_line.cpp
    cli/diff_command.cpp
    cli/duels/balance_command.cpp
    cli/duels/duel_arguments.cpp
    cli/duels/duel_command.cpp
    cli/duels/even_command.cpp
    cli/duels/matrix_command.cpp
    cli/event_stream.cpp
    cli/export_command.cpp
    cli/links/import_command.cpp
    cli/links/link_commands.cpp
    cli/parameters_command.cpp
    cli/report_command.cpp
    cli/run_command.cpp
    cli/validate_command.cpp
)
target_include_directories(driftlab_cli PUBLIC .)
target_link_libraries(driftlab_cli PUBLIC driftlab_report PRIVATE CLI11::CLI11)
target_precompile_headers(driftlab_cli PRIVATE <QCoreApplication> <glm/geometric.hpp> <nlohmann/json.hpp>)

add_executable(driftlab-cli cli/main.cpp)
target_link_libraries(driftlab-cli PRIVATE driftlab_cli)

add_library(driftlab_window STATIC
    answers/band_controller.cpp
    answers/envelope_controller.cpp
    answers/goal_controller.cpp
    answers/outcome_controller.cpp
    answers/range_chart_controller.cpp
    answers/sweep_controller.cpp
    devices/flight_keys.cpp
    devices/gamepad.cpp
    devices/sdl_subsystem.cpp
    devices/speaker.cpp
    devices/synthesis.cpp
    document/contents.cpp
    document/document.cpp
    duels/even_controller.cpp
    duels/matrix_controller.cpp
    duels/roster_workspace.cpp
    duels/score_controller.cpp
    duels/story_controller.cpp
    duels/table_controller.cpp
    files/disk_watch.cpp
    files/file_controller.cpp
    files/notes_dialog.cpp
    files/recovery_controller.cpp
    files/saving.cpp
    flight/pilot_controller.cpp
    flight/scenario_controller.cpp
    flight/ship_controls.cpp
    flight/simulation.cpp
    flight/tuning_controller.cpp
    game/export_controller.cpp
    game/import/import_controller.cpp
    game/import/import_dialog.cpp
    game/import/import_preview.cpp
    game/link_controller.cpp
    game/link_dialog.cpp
    game/link_scope.cpp
    game/link_table.cpp
    game/push_dialog.cpp
    game/sheet_questions.cpp
    help/help_menu.cpp
    help/manual_window.cpp
    help/shortcut_sheet.cpp
    report/report_controller.cpp
    roster/cast_controller.cpp
    roster/look_controller.cpp
    roster/name_dialog.cpp
    roster/roster_controller.cpp
    roster/uses_text.cpp
    shell/actions.cpp
    shell/language.cpp
    shell/launch.cpp
    shell/main_window.cpp
    shell/refresh_clock.cpp
    shell/status_line.cpp
    shell/workspaces.cpp
    timeline/compare_controller.cpp
    timeline/timeline_controller.cpp
    timeline/transport.cpp
    timeline/transport_controller.cpp
    view/chart_controller.cpp
    view/miss_controller.cpp
    view/overlay_sets.cpp
    view/sound_controller.cpp
    view/view_controller.cpp
)
set_target_properties(driftlab_window PROPERTIES AUTOMOC ON)
target_include_directories(driftlab_window PUBLIC .)
target_compile_definitions(driftlab_window PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(driftlab_window PUBLIC driftlab_report driftlab_widgets SDL2::SDL2)
target_precompile_headers(driftlab_window PRIVATE
    <QApplication> <QMenu> <QPainter> <QSettings> <QUndoStack> <condition_variable> <deque> <span> <thread>
    <glm/common.hpp> <glm/geometric.hpp>
)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(driftlab_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
qt_add_translations(driftlab_window TS_FILES translations/driftlab_ja.ts)
qt_add_resources(driftlab_window icon PREFIX / BASE packaging FILES packaging/driftlab.png)

add_executable(driftlab WIN32 MACOSX_BUNDLE shell/main.cpp)
set_target_properties(driftlab PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME Driftlab MACOSX_BUNDLE_GUI_IDENTIFIER app.driftlab.Driftlab
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION} MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
)
target_link_libraries(driftlab PRIVATE driftlab_window)

add_subdirectory(packaging)
