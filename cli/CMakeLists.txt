find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

mazelint_sources(sources . parse)
add_executable(mazelint_program ${sources})
mazelint_target(mazelint_program)
target_include_directories(mazelint_program PRIVATE .)
set_target_properties(mazelint_program PROPERTIES
  OUTPUT_NAME mazelint RUNTIME_OUTPUT_DIRECTORY ${mazelint_BINARY_DIR})
target_link_libraries(mazelint_program PRIVATE mazelint_tools CLI11::CLI11 fmt::fmt-header-only)
# Loading shared libraries would take longer than a judge's map does. The C library still loads
# iconv's converters from the system, when an encoding needs one.
include(CheckLinkerFlag)
check_linker_flag(CXX -static MAZELINT_HAS_STATIC_LIBC)
option(MAZELINT_STATIC "Link the program statically, where every library has an archive" ON)
set(shared ${AGG_LIBRARY} ${Fontconfig_LIBRARY} ${FREETYPE_LIBRARY} ${JPEG_LIBRARY} ${Netpbm_LIBRARY}
  ${PCRE2_LIBRARY} ${PNG_LIBRARY} ${ZLIB_LIBRARY} ${pugixml_ARCHIVE} ${zstd_ARCHIVE})
list(FILTER shared EXCLUDE REGEX "[.]a$")
if(MAZELINT_STATIC AND MAZELINT_HAS_STATIC_LIBC AND shared STREQUAL "" AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  target_link_options(mazelint_program PRIVATE -static)
endif()
file(GLOB parts RELATIVE ${mazelint_SOURCE_DIR} kattis/*.py kattis/*.tex)
mazelint_embed(mazelint_program ${parts})
target_compile_definitions(mazelint_program PRIVATE MAZELINT_VERSION="${mazelint_VERSION}")

# The program writes its own man page, where it can be run.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET mazelint_program POST_BUILD
    COMMAND mazelint_program __man > ${mazelint_BINARY_DIR}/mazelint.1
    BYPRODUCTS ${mazelint_BINARY_DIR}/mazelint.1 VERBATIM)
  install(FILES ${mazelint_BINARY_DIR}/mazelint.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
