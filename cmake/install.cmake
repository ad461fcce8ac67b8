include(CMakePackageConfigHelpers)

# The library is shared and exports only its public headers, so the package needs no other package.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kifu)
install(TARGETS kifu EXPORT kifu INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT kifu NAMESPACE kifu:: FILE kifuConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(kifuConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/kifuConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY lib/api/include/ TYPE INCLUDE)
install(DIRECTORY docs TYPE DOC)
install(FILES CHANGELOG.md LICENSE README.md README.ja.md TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kifu-tools)
set(CPACK_PACKAGE_CONTACT "The kifu tools project")
set(CPACK_PACKAGE_DESCRIPTION "Check, list, convert, tag and report on archives of Go and shogi records.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Debian's zsh looks for a package's completions in a folder of its own.
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake)
include(CPack)
