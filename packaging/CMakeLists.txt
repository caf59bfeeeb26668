# What `cmake --install` copies, and the Debian package that `cpack` makes of it.
set(share "${CMAKE_INSTALL_DATADIR}")

install(TARGETS kladfall)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_SOURCE_DIR}/levels"
    DESTINATION "${share}/kladfall")


install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)

install(FILES ${app_id}.desktop DESTINATION "${share}/applications")
install(FILES ${app_id}.metainfo.xml DESTINATION "${share}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/assets/images/icon.png"
    DESTINATION "${share}/icons/hicolor/64x64/apps" RENAME ${app_id}.png)
install(FILES kladfall.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Kladfall developers" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "Run, climb and shoot through an arena of ladders, water and guards, while
a flying robot grinds physics blocks to rubble. It has a campaign, a
sandbox, co-op for up to four players and a level editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS hicolor-icon-theme)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
