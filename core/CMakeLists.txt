# The simulation: standard C++, with no Qt and no files.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
add_library(driftlab_core STATIC ${core_sources})
target_include_directories(driftlab_core PUBLIC .)
target_link_libraries(driftlab_core PUBLIC glm::glm Threads::Threads PRIVATE ${NLOPT_LIBRARIES} ${GLPK_LIBRARY})
target_include_directories(driftlab_core SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
target_precompile_headers(driftlab_core PRIVATE
    <algorithm> <array> <cmath> <deque> <memory> <mutex> <optional> <span> <string> <thread> <vector>
    <glm/common.hpp> <glm/geometric.hpp>
)

# A pilot's rollouts are many times slower unless they are vectorised, which would slow every kind of build.
# A sanitizer would stop that. They use only arrays of a fixed size, on one thread.
# GCC's partial redundancy elimination leaves the loop of thrust with branches that it cannot vectorise.
# It also clears a short array with a string instruction, which is slow to start.
set(gcc_flags "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-fno-tree-pre;-fno-tree-loop-distribute-patterns>")
set_source_files_properties(control/pilot/tactics/rollouts/rollouts.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O3;-fno-sanitize=all;-U_GLIBCXX_ASSERTIONS>;${gcc_flags}"
    SKIP_PRECOMPILE_HEADERS ON
)

# Stored duels are signed with a hash of the code that flew them.
file(GLOB_RECURSE core_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
set(digest_source ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
add_custom_command(
    OUTPUT ${digest_source}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${core_files}" -DOUTPUT=${digest_source} -P source_digest.cmake
    DEPENDS ${core_files} source_digest.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM
)
target_sources(driftlab_core PRIVATE ${digest_source})
set_source_files_properties(${digest_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# The window's tests fly trials in the background, which under a sanitizer takes most of their time unless it is inlined.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=(address|thread)")
    target_compile_options(driftlab_core PRIVATE -O1)
endif()

# Or else GCC takes each function of position-independent code for replaceable, and inlines none of them.
target_compile_options(driftlab_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# With the library as one file, GCC's usual budget for inlining runs out before it reaches the small vector functions.
target_compile_options(driftlab_core PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=inline-unit-growth=150>
)
