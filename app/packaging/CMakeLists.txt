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

# On Windows and macOS, vcpkg links every library statically, so the programs need no other files.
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
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-translations-l10n, fonts-noto-cjk | fonts-vlgothic")
include(CPack)
