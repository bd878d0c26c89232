# The report, which both programs write.
file(GLOB report_sources CONFIGURE_DEPENDS report/*.cpp)
add_library(driftlab_report STATIC ${report_sources})
target_include_directories(driftlab_report PUBLIC .)
target_link_libraries(driftlab_report PUBLIC driftlab_presets driftlab_text)
qt_add_resources(driftlab_report report PREFIX / FILES report/report.css)

# The executables are thin, so that tests can link all that they do.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main\.cpp$")
add_library(driftlab_cli STATIC ${cli_sources})
target_include_directories(driftlab_cli PUBLIC .)
target_link_libraries(driftlab_cli PUBLIC driftlab_report PRIVATE CLI11::CLI11)
target_precompile_headers(driftlab_cli PRIVATE <QCoreApplication> <glm/geometric.hpp> <nlohmann/json.hpp>)

add_executable(driftlab-cli cli/main.cpp)
target_link_libraries(driftlab-cli PRIVATE driftlab_cli)

find_package(Qt6 REQUIRED COMPONENTS Network)
file(GLOB_RECURSE window_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM window_sources ${cli_sources} ${report_sources})
list(FILTER window_sources EXCLUDE REGEX "/main\.cpp$")
add_library(driftlab_window STATIC ${window_sources})
set_target_properties(driftlab_window PROPERTIES AUTOMOC ON)
target_include_directories(driftlab_window PUBLIC .)
target_compile_definitions(driftlab_window PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(driftlab_window PUBLIC driftlab_report driftlab_widgets Qt6::Network SDL2::SDL2)
target_precompile_headers(driftlab_window PRIVATE
    <QApplication> <QMenu> <QPainter> <QSettings> <QUndoStack> <condition_variable> <deque> <span> <thread>
    <glm/common.hpp> <glm/geometric.hpp>
)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(driftlab_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
qt_add_translations(driftlab_window TS_FILES translations/driftlab_ja.ts)
# Qt's own words, as on the buttons of its dialogs, are compiled in too, so that every package has them.
find_path(QT_TRANSLATIONS qtbase_ja.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
          HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
qt_add_resources(driftlab_window qt_words PREFIX /i18n BASE ${QT_TRANSLATIONS} FILES ${QT_TRANSLATIONS}/qtbase_ja.qm)
qt_add_resources(driftlab_window icon PREFIX / BASE packaging FILES packaging/driftlab.png)

# These only pass work on to the other libraries, and take far longer to optimise fully.
foreach(library IN ITEMS driftlab_report driftlab_cli driftlab_window)
    target_compile_options(${library} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1>)
endforeach()

add_executable(driftlab WIN32 MACOSX_BUNDLE shell/main.cpp)
set_target_properties(driftlab PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME Driftlab MACOSX_BUNDLE_GUI_IDENTIFIER app.driftlab.Driftlab
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION} MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
)
target_link_libraries(driftlab PRIVATE driftlab_window)

add_subdirectory(packaging)
