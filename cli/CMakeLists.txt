if(WIN32)
  enable_language(RC)
  set(system system/windows)
  set(resources system/windows/mazelint.rc)
else()
  set(system system/linux)
endif()
mazelint_sources(sources . parse)
list(FILTER sources EXCLUDE REGEX "^system/")
mazelint_sources(system_sources ${system})
add_executable(mazelint_program ${sources} ${system_sources} ${resources})
mazelint_target(mazelint_program)
target_include_directories(mazelint_program PRIVATE .)
set_target_properties(mazelint_program PROPERTIES
  OUTPUT_NAME mazelint RUNTIME_OUTPUT_DIRECTORY ${mazelint_BINARY_DIR})
target_link_libraries(mazelint_program PRIVATE mazelint_tools ${program_libraries} $<$<BOOL:${WIN32}>:shlwapi>)
# Loading shared libraries would take longer than a judge's map does. The C library still loads
# iconv's converters from the system, when an encoding needs one.
include(CheckLinkerFlag)
check_linker_flag(CXX -static MAZELINT_HAS_STATIC_LIBC)
option(MAZELINT_STATIC "Link the program statically, where every library has an archive" ON)
if(MAZELINT_STATIC AND MAZELINT_HAS_STATIC_LIBC AND all_are_archives AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  target_link_options(mazelint_program PRIVATE -static)
endif()
file(GLOB parts RELATIVE ${mazelint_SOURCE_DIR} kattis/*.py kattis/*.tex)
mazelint_embed(mazelint_program ${parts} LICENSE THIRD_PARTY_LICENCES.txt)
target_compile_definitions(mazelint_program PRIVATE MAZELINT_VERSION="${mazelint_VERSION}")

# The program writes its own man page, where it can be run.
if(NOT CMAKE_CROSSCOMPILING AND NOT SKBUILD)
  add_custom_command(TARGET mazelint_program POST_BUILD
    COMMAND mazelint_program __man > ${mazelint_BINARY_DIR}/mazelint.1
    BYPRODUCTS ${mazelint_BINARY_DIR}/mazelint.1 VERBATIM)
  install(FILES ${mazelint_BINARY_DIR}/mazelint.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
