# The words for values and outcomes. It needs no display, so the report uses it too.
add_library(driftlab_text STATIC
    text/differences.cpp
    text/display_text.cpp
    text/metric_text.cpp
    text/review_text.cpp
)
target_include_directories(driftlab_text PUBLIC .)
target_link_libraries(driftlab_text PUBLIC driftlab_core Qt6::Core)

# Values in, signals out: no files, undo or threads.
add_library(driftlab_widgets STATIC
    answers/knob_ranking.cpp
    answers/outcome_groups.cpp
    answers/outcome_table.cpp
    answers/pickers.cpp
    answers/subject.cpp
    arena/arena_view.cpp
    arena/camera.cpp
    arena/drawing/canvas.cpp
    arena/drawing/picture.cpp
    arena/drawing/raster.cpp
    arena/drawing/tiling.cpp
    arena/envelope_layer.cpp
    arena/framing.cpp
    arena/layers/backdrop_layers.cpp
    arena/layers/fire_layers.cpp
    arena/layers/gauge_layers.cpp
    arena/layers/missile_layers.cpp
    arena/layers/review_layers.cpp
    arena/layers/ship_layers.cpp
    arena/layers/target_layers.cpp
    arena/layers/weapon_layers.cpp
    arena/tracker.cpp
    charts/chart_row.cpp
    charts/curves.cpp
    charts/strip_chart.cpp
    duels/balance_dialog.cpp
    duels/cost_plot.cpp
    duels/even_panel.cpp
    duels/matrix_view.cpp
    duels/score_bar.cpp
    duels/score_card.cpp
    duels/score_text.cpp
    duels/story_panel.cpp
    goals/goal_dialog.cpp
    goals/goal_list.cpp
    goals/solver_bar.cpp
    goals/tune_dialog.cpp
    parameters/panel_outline.cpp
    parameters/parameter_panel.cpp
    parameters/parameter_row.cpp
    parameters/parameter_section.cpp
    parameters/slider.cpp
    parameters/value_field.cpp
    roster/hull_view.cpp
    roster/mount_editor.cpp
    roster/name_box.cpp
    roster/ship_card.cpp
    scenario/formation.cpp
    scenario/formation_dialog.cpp
    scenario/item_inspector.cpp
    scenario/item_properties.cpp
    scenario/scenario_item.cpp
    scenario/scenario_tool.cpp
    scenario/staged_scenario.cpp
    style/controls.cpp
    style/hull.cpp
    style/keyboard_focus.cpp
    style/side_panel.cpp
    style/theme.cpp
    sweeps/plot.cpp
    sweeps/plot_view.cpp
    sweeps/sweep_form.cpp
    table/roster_columns.cpp
    table/roster_model.cpp
    table/roster_table.cpp
    timeline/damage_table.cpp
    timeline/difference_table.cpp
    timeline/scrubber.cpp
    timeline/tally_table.cpp
    timeline/timeline_bar.cpp
)
set_target_properties(driftlab_widgets PROPERTIES AUTOMOC ON)
target_include_directories(driftlab_widgets PUBLIC .)
target_link_libraries(driftlab_widgets PUBLIC driftlab_text Qt6::Widgets Qt6::Charts Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS style/icons/*.svg)
qt_add_resources(driftlab_widgets icons PREFIX / BASE style FILES ${icons})
target_precompile_headers(driftlab_widgets PRIVATE
    <QApplication> <QPainter> <QWidget> <deque> <mutex> <span> <thread> <glm/common.hpp> <glm/geometric.hpp>
)
