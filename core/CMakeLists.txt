# The simulation: standard C++, with no Qt and no files.
add_library(driftlab_core STATIC
    analysis/balance/balancing.cpp
    analysis/balance/evening.cpp
    analysis/duels/duel.cpp
    analysis/duels/duel_cache.cpp
    analysis/duels/duel_report.cpp
    analysis/duels/findings.cpp
    analysis/duels/matchup.cpp
    analysis/duels/matrix.cpp
    analysis/duels/scoring.cpp
    analysis/envelopes/envelope.cpp
    analysis/envelopes/shot_probe.cpp
    analysis/fit_scenario.cpp
    analysis/forecast.cpp
    analysis/goals/band.cpp
    analysis/goals/criterion.cpp
    analysis/goals/solver.cpp
    analysis/goals/tuner.cpp
    analysis/intercept.cpp
    analysis/metrics/damage_measures.cpp
    analysis/metrics/duel_measures.cpp
    analysis/metrics/metric_evaluator.cpp
    analysis/metrics/metric_table.cpp
    analysis/metrics/ship_measures.cpp
    analysis/metrics/trial_measures.cpp
    analysis/metrics/weapon_measures.cpp
    analysis/parameter_sweep.cpp
    analysis/search/minimiser.cpp
    analysis/solo.cpp
    analysis/tick_runner.cpp
    analysis/trials.cpp
    control/dodging.cpp
    control/flight.cpp
    control/pilot/armament.cpp
    control/pilot/combat_pilot.cpp
    control/pilot/gunnery.cpp
    control/pilot/navigation.cpp
    control/pilot/perception.cpp
    control/script/script_player.cpp
    control/targets/behaviours.cpp
    control/threat.cpp
    jobs/job_context.cpp
    jobs/thread_pool.cpp
    jobs/vector_state.cpp
    live/frame.cpp
    live/matrix_flyer.cpp
    live/measurer.cpp
    live/pacer.cpp
    live/review.cpp
    live/stepper.cpp
    live/worker.cpp
    math/angles.cpp
    math/quadratics.cpp
    math/statistics.cpp
    math/zero_sum_game.cpp
    model/editing/new_definitions.cpp
    model/editing/removal.cpp
    model/editing/renaming.cpp
    model/parameters.cpp
    model/scenario/cast.cpp
    model/scenario/scenario.cpp
    model/ship_definition.cpp
    model/table/key.cpp
    model/table/mount_rows.cpp
    model/table/parameter_table.cpp
    model/table/rule_rows.cpp
    model/table/ship_rows.cpp
    model/table/weapon_rows.cpp
    model/weapon_definition.cpp
    replay/branch.cpp
    replay/flight_script.cpp
    replay/history.cpp
    replay/keyframes.cpp
    replay/logs/input_log.cpp
    replay/logs/traces.cpp
    replay/logs/tuning_log.cpp
    replay/misses/intent.cpp
    replay/misses/miss_analyser.cpp
    replay/misses/shot_tracker.cpp
    replay/snapshot.cpp
    replay/state_hash.cpp
    replay/timeline.cpp
    sim/contacts/contacts.cpp
    sim/contacts/damage.cpp
    sim/neighbours/neighbours.cpp
    sim/neighbours/quadtree.cpp
    sim/neighbours/tile_sort.cpp
    sim/polling/cell_table.cpp
    sim/polling/poller.cpp
    sim/polling/probe.cpp
    sim/polling/target_grid.cpp
    sim/spawning.cpp
    sim/steering.cpp
    sim/tick.cpp
    sim/weapons/aiming.cpp
    sim/weapons/firing.cpp
    sim/weapons/guidance.cpp
    sim/weapons/lock_on.cpp
    sim/weapons/missiles.cpp
    sim/weapons/muzzle.cpp
    sim/weapons/shot_pool.cpp
    sim/world.cpp
)
target_include_directories(driftlab_core PUBLIC .)
target_link_libraries(driftlab_core PUBLIC glm::glm Threads::Threads PRIVATE ${NLOPT_LIBRARIES} ${GLPK_LIBRARY})
target_include_directories(driftlab_core SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
target_precompile_headers(driftlab_core PRIVATE
    <algorithm> <array> <cmath> <deque> <memory> <mutex> <optional> <span> <string> <thread> <vector>
    <glm/common.hpp> <glm/geometric.hpp>
)

# The window's tests fly trials in the background, which under a sanitizer takes most of their time unless it is inlined.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=(address|thread)")
    target_compile_options(driftlab_core PRIVATE -O1)
    # GCC then warns falsely of uninitialised values. The release build checks the same code strictly.
    set_target_properties(driftlab_core PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
endif()

# Or else GCC takes each function of position-independent code for replaceable, and inlines none of them.
target_compile_options(driftlab_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# With the library as one file, GCC's usual budget for inlining runs out before it reaches the small vector functions.
target_compile_options(driftlab_core PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=inline-unit-growth=150>
)
