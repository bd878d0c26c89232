find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_path(NANOFLANN_INCLUDE_DIR nanoflann.hpp REQUIRED)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

# A sanitizer's build leaves out the benchmark and the long runs of duels, which release builds check.
string(REGEX MATCH "-fsanitize=[a-z]+" sanitizer "${CMAKE_CXX_FLAGS}")

# The thread sanitizer's build has only the suites in which threads share something.
set(threaded_suites
    answers extremes fighting fleet_answers flying job keeping live matrix polling replay transport
)
list(JOIN threaded_suites "|" threaded_suites)

# The address sanitizer's leaves out those that spend their time in other programs, or in making one window after
# another, which takes it seconds each.
set(slow_suites
    answers closed_arena comfort devices duel_commands editing export export_parity fighting files fleet_answers flying
    keeping large_roster linking looks matching merge release replay roster transport tuning verdict view workspace
)
list(JOIN slow_suites "|" slow_suites)

add_library(driftlab_scenes STATIC
    support/scenes/crowds.cpp support/scenes/scenes.cpp support/verdicts/random_roster.cpp
    support/verdicts/verdict_checks.cpp
)
target_include_directories(driftlab_scenes PUBLIC .)
target_link_libraries(driftlab_scenes PUBLIC driftlab_core)
add_library(driftlab_allocations OBJECT support/allocations.cpp)
target_include_directories(driftlab_allocations PUBLIC .)

add_library(driftlab_testing STATIC
    support/files/engines.cpp support/files/field_rules.cpp support/properties.cpp support/scenes/dogfight.cpp
    support/scenes/fighting.cpp support/scenes/flying.cpp support/suites.cpp support/window_test.cpp
)
# Optimising the tests' own code takes far longer than it saves.
target_compile_options(driftlab_testing PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_compile_definitions(driftlab_testing PUBLIC DRIFTLAB_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(driftlab_testing PROPERTIES AUTOMOC ON)
target_link_libraries(driftlab_testing PUBLIC driftlab_cli driftlab_scenes driftlab_window Qt6::Test rapidcheck)
target_precompile_headers(driftlab_testing PRIVATE
    <QMainWindow> <QMenu> <QMessageBox> <QPainter> <QSettings> <QTest> <QUndoStack>
    <condition_variable> <deque> <span> <thread> <glm/common.hpp> <glm/geometric.hpp>
)

# clang-tidy needs what moc makes, but nothing compiled.
add_custom_target(mocs)
foreach(library IN ITEMS driftlab_widgets driftlab_window driftlab_testing)
    set_target_properties(${library} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(mocs ${library}_autogen)
endforeach()

# One program, and a test for each of its source files.
function(add_suites program)
    add_executable(${program} ${ARGN})
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
    )
    target_link_libraries(${program} PRIVATE driftlab_testing)
    if(NOT QT6_IS_SHARED_LIBS_BUILD)
        qt_import_plugins(${program} INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
    target_precompile_headers(${program} REUSE_FROM driftlab_testing)
    add_dependencies(mocs ${program}_autogen)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
        if(suite MATCHES "^(export_parity|fighting|goal|import|metric|verdict)_test$") # the longest start first
            set_tests_properties(${suite} PROPERTIES COST 100)
        endif()
    endforeach()
endfunction()

foreach(folder IN ITEMS app core memory presets)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(sanitizer STREQUAL -fsanitize=thread)
        list(FILTER sources INCLUDE REGEX "/(${threaded_suites})_test.cpp$")
    elseif(sanitizer)
        list(FILTER sources EXCLUDE REGEX "/(${slow_suites})_test.cpp$")
    endif()
    if(sources)
        add_suites(${folder}_tests ${sources})
    endif()
endforeach()
if(TARGET memory_tests)
    target_link_libraries(memory_tests PRIVATE driftlab_allocations) # replaces operator new, so it stands apart
endif()

# The process that keeping_test kills.
add_executable(victim support/files/victim.cpp)
set_target_properties(victim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(app_tests PRIVATE DRIFTLAB_VICTIM="$<TARGET_FILE:victim>")
target_include_directories(victim PRIVATE .)
target_link_libraries(victim PRIVATE driftlab_presets)
add_dependencies(app_tests victim)

# Every build compiles the fuzzer, and the fuzz preset links it.
add_library(driftlab_fuzzing OBJECT fuzz/field_fuzzer.cpp support/files/field_rules.cpp)
target_include_directories(driftlab_fuzzing PRIVATE .)
target_link_libraries(driftlab_fuzzing PUBLIC driftlab_presets)
if(DRIFTLAB_FUZZER)
    add_executable(field_fuzzer)
    target_link_libraries(field_fuzzer PRIVATE driftlab_fuzzing -fsanitize=fuzzer)
endif()

if(sanitizer)
    return()
endif()

# The peers link into the benchmark only.
file(GLOB_RECURSE bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(driftlab-bench ${bench_sources})
target_include_directories(driftlab-bench SYSTEM PRIVATE ${NANOFLANN_INCLUDE_DIR} ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(driftlab-bench PRIVATE
    driftlab_allocations driftlab_cli driftlab_scenes driftlab_window ${CHIPMUNK_LIBRARY}
)
target_precompile_headers(driftlab-bench PRIVATE <QApplication> <QPainter> <deque> <future> <glm/geometric.hpp>)

# The benchmark checks its own answers: it fails if a peer finds other contacts.
add_test(NAME peers_agree COMMAND driftlab-bench --quick --shots 1000)
add_test(NAME duel_benchmark_runs COMMAND driftlab-bench --quick --duels)

add_test(NAME shards_gather COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/duels/shards $<TARGET_FILE:driftlab-cli>)
add_test(NAME manual_commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/run-commands $<TARGET_FILE_DIR:driftlab>)
set(skirmish ${PROJECT_SOURCE_DIR}/presets/library/presets/skirmish.json)
add_test(NAME skirmish_meets_its_goals COMMAND driftlab-cli check ${skirmish})
add_test(NAME gravity_well_meets_its_goals
         COMMAND driftlab-cli check ${PROJECT_SOURCE_DIR}/presets/library/presets/gravity-well.json --trials 25)
add_test(NAME skirmish_has_a_cycle_and_no_lopsided_pair COMMAND driftlab-cli matrix ${skirmish} --seed 2)
set_tests_properties(skirmish_has_a_cycle_and_no_lopsided_pair PROPERTIES
    PASS_REGULAR_EXPRESSION "counter cycle"
    FAIL_REGULAR_EXPRESSION "is dominated;untouchable;stalemate;(8[6-9]|9[0-9]|100)% ±"
)
if(LINUX)
    add_test(NAME limits_in_1gib
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bench/inputs $<TARGET_FILE_DIR:driftlab> --only-limits)
    add_test(NAME duels_end_alike_without_fma
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/duels/processors $<TARGET_FILE:driftlab-cli> ${PROJECT_SOURCE_DIR})
endif()
