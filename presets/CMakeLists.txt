# Everything that is a file.
file(GLOB_RECURSE presets_sources CONFIGURE_DEPENDS *.cpp)
add_library(driftlab_presets STATIC ${presets_sources})
target_include_directories(driftlab_presets PUBLIC .)
target_link_libraries(driftlab_presets PUBLIC driftlab_core Qt6::Core nlohmann_json::nlohmann_json)
target_link_libraries(driftlab_presets PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> ${CSV_LIBRARY})
target_link_libraries(driftlab_presets PRIVATE pugixml::pugixml ${MUPARSER_LIBRARY} Qt6::Gui) # Gui only scales sprites
target_include_directories(driftlab_presets SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${MUPARSER_INCLUDE_DIR})
target_compile_definitions(driftlab_presets PUBLIC JSON_USE_IMPLICIT_CONVERSIONS=0 DRIFTLAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(driftlab_presets PRIVATE <QCoreApplication> <glm/geometric.hpp> <nlohmann/json.hpp>)

# Reading files gains nothing from the fullest optimisation, which takes far longer to compile.
target_compile_options(driftlab_presets PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O2>)

file(GLOB_RECURSE shipped_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS library/*.json export/*/*)
qt_add_resources(driftlab_presets library PREFIX / FILES ${shipped_files})

if(WIN32)
    qt_disable_unicode_defines(driftlab_presets) # or else muParser's header takes wide strings
    target_compile_definitions(driftlab_presets PRIVATE MUPARSER_STATIC)
    # The header of Windows defines words such as `near`.
    set_source_files_properties(formats/text/named_encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
