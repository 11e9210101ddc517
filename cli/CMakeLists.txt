find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

mazelint_sources(sources . parse)
add_executable(mazelint_program ${sources})
mazelint_target(mazelint_program)
target_include_directories(mazelint_program PRIVATE .)
set_target_properties(mazelint_program PROPERTIES
  OUTPUT_NAME mazelint RUNTIME_OUTPUT_DIRECTORY ${mazelint_BINARY_DIR})
target_link_libraries(mazelint_program PRIVATE mazelint_tools CLI11::CLI11 fmt::fmt)
target_compile_definitions(mazelint_program PRIVATE MAZELINT_VERSION="${mazelint_VERSION}")
