find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

mazelint_sources(sources . parse)
add_executable(mazelint_program ${sources})
mazelint_target(mazelint_program)
target_include_directories(mazelint_program PRIVATE .)
set_target_properties(mazelint_program PROPERTIES
  OUTPUT_NAME mazelint RUNTIME_OUTPUT_DIRECTORY ${mazelint_BINARY_DIR})
target_link_libraries(mazelint_program PRIVATE mazelint_tools CLI11::CLI11 fmt::fmt)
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
