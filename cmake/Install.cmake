# `cmake --install`, the package for `find_package(mazelint)`, and CPack.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazelint)

install(TARGETS mazelint_program)
install(TARGETS mazelint_core EXPORT mazelintCore)
install(TARGETS mazelint_library EXPORT mazelintFull)
install(EXPORT mazelintCore NAMESPACE mazelint:: DESTINATION ${package_folder})
install(EXPORT mazelintFull NAMESPACE mazelint:: DESTINATION ${package_folder})
install(DIRECTORY include/mazelint TYPE INCLUDE)
install(FILES cli/completions/mazelint.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME mazelint)
install(FILES cli/completions/mazelint.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in the first under /usr/local, and in the second under /usr.
foreach(folder site-functions vendor-completions)
  install(FILES cli/completions/mazelint.zsh
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _mazelint)
endforeach()
install(FILES CHANGELOG.md README.md README.zh-CN.md THIRD_PARTY_LICENCES.txt TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC)
install(FILES editors/tiled/mazelint.mjs DESTINATION ${CMAKE_INSTALL_DATADIR}/mazelint/tiled)

write_basic_package_version_file(mazelintConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/FindPCRE2.cmake cmake/mazelintConfig.cmake
  ${PROJECT_BINARY_DIR}/mazelintConfigVersion.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The mazelint maintainers")
  set(CPACK_PACKAGE_DESCRIPTION
    "mazelint finds where a player can get stuck in a grid maze or a game level, and
how long the way out is by either hand and by the shortest path.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  # A PNG's letters need a font, and `--encoding` the converters of the C library.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libc6 (>= 2.36), libc6 (<< 2.37)")
  # Only Chinese names in a PNG need the first, and only linking against mazelint::mazelint the rest.
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "fonts-wqy-microhei, libfmt-dev, libfreetype-dev, libjpeg-dev, \
libpcre2-dev, libpng-dev, libpugixml-dev, libzstd-dev, zlib1g-dev")
  include(CPack)
endif()
