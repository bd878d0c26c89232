# Everything that is a file.
add_library(driftlab_presets STATIC
    export/csharp_declarations.cpp
    export/exported_ship.cpp
    export/exporter.cpp
    export/gdscript_declarations.cpp
    export/spelling.cpp
    formats/duel_folder.cpp
    formats/files.cpp
    formats/json/file_header.cpp
    formats/json/json_layout.cpp
    formats/json/json_node.cpp
    formats/json/json_parsing.cpp
    formats/json/json_syntax.cpp
    formats/preset/comparison.cpp
    formats/preset/definition_format.cpp
    formats/preset/look_format.cpp
    formats/preset/parameter_values.cpp
    formats/preset/preset_format.cpp
    formats/preset/references.cpp
    formats/recovery.cpp
    formats/scenario/scenario_format.cpp
    formats/scenario/script_format.cpp
    formats/text/csv_file.cpp
    formats/text/names.cpp
    formats/text/sweep_csv.cpp
    formats/text/text_file.cpp
    formats/text/wording.cpp
    import/import_source.cpp
    import/importer.cpp
    import/loadout.cpp
    library/library.cpp
    links/conversion.cpp
    links/exchange.cpp
    links/field_names.cpp
    links/game_file.cpp
    links/godot_overrides.cpp
    links/readers/game_field.cpp
    links/readers/godot_fields.cpp
    links/readers/number_literal.cpp
    links/readers/scripts/script_fields.cpp
    links/readers/scripts/script_values.cpp
    links/readers/scripts/tokeniser.cpp
    links/readers/sheet.cpp
    links/readers/sheet_fields.cpp
    links/readers/unity_fields.cpp
    links/readers/value_tree.cpp
    links/suggestions.cpp
    links/tidying.cpp
)
target_include_directories(driftlab_presets PUBLIC .)
target_link_libraries(driftlab_presets PUBLIC driftlab_core Qt6::Core nlohmann_json::nlohmann_json)
target_link_libraries(driftlab_presets PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> ${CSV_LIBRARY})
target_include_directories(driftlab_presets SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_compile_definitions(driftlab_presets PUBLIC JSON_USE_IMPLICIT_CONVERSIONS=0 DRIFTLAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(driftlab_presets PRIVATE <QCoreApplication> <glm/geometric.hpp> <nlohmann/json.hpp>)

file(GLOB_RECURSE shipped_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS library/*.json export/*/*)
qt_add_resources(driftlab_presets library PREFIX / FILES ${shipped_files})
