include(GNUInstallDirs)

install(TARGETS driftlab driftlab-cli BUNDLE DESTINATION .)
if(LINUX)
    install(FILES driftlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES driftlab.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
endif()
# The window has these compiled in. The files are for the command line.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/presets/library/presets ${PROJECT_SOURCE_DIR}/presets/library/scenarios
        DESTINATION ${CMAKE_INSTALL_DATADIR}/driftlab)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/driftlab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/driftlab)

# The notices of the libraries. Debian keeps them by package, and the other builds by library.
if(LINUX)
    set(notices libcli11-dev libcsv-dev libglm-dev libglpk-dev libmuparser-dev libnlopt-dev libpugixml-dev libsdl2-dev
                libyaml-cpp-dev nlohmann-json3-dev qt6-base-dev qt6-charts-dev qt6-svg-dev)
    list(TRANSFORM notices REPLACE ".+" "/usr/share/doc/\\0/copyright")
else()
    file(GLOB notices ${QT6_INSTALL_PREFIX}/share/*/copyright)
endif()
foreach(notice IN LISTS notices)
    cmake_path(GET notice PARENT_PATH folder)
    cmake_path(GET folder FILENAME library)
    file(REAL_PATH ${notice} notice)
    install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/driftlab/licences RENAME ${library}.txt OPTIONAL)
endforeach()

# On Windows and macOS every library is linked statically, and so is the C++ runtime on Windows.
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(APPLE)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME driftlab)
set(CPACK_PACKAGE_CONTACT "The Driftlab project")
set(CPACK_PACKAGE_DESCRIPTION "Fly an inertial ship, tune it toward goals, and take it into Unity or Godot.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6") # loaded at run time, so dpkg-shlibdeps does not see them
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk | fonts-vlgothic")
include(CPack)
