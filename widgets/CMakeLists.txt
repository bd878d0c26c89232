# The words for values and outcomes. It needs no display, so the report uses it too.
file(GLOB_RECURSE text_sources CONFIGURE_DEPENDS text/*.cpp)
add_library(driftlab_text STATIC ${text_sources})
target_include_directories(driftlab_text PUBLIC .)
target_link_libraries(driftlab_text PUBLIC driftlab_core Qt6::Core)

# Values in, signals out: no files, undo or threads.
file(GLOB_RECURSE widgets_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM widgets_sources ${text_sources})
add_library(driftlab_widgets STATIC ${widgets_sources})
set_target_properties(driftlab_widgets PROPERTIES AUTOMOC ON)
target_include_directories(driftlab_widgets PUBLIC .)
target_link_libraries(driftlab_widgets PUBLIC driftlab_text Qt6::Widgets Qt6::Charts Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS style/icons/*.svg)
qt_add_resources(driftlab_widgets icons PREFIX / BASE style FILES ${icons})
target_precompile_headers(driftlab_widgets PRIVATE
    <QApplication> <QPainter> <QWidget> <deque> <mutex> <span> <thread> <glm/common.hpp> <glm/geometric.hpp>
)
