find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

mazelint_sources(sources .)
add_executable(mazelint_program ${sources})
mazelint_target(mazelint_program)
target_include_directories(mazelint_program PRIVATE .)
set_target_properties(mazelint_program PROPERTIES
  OUTPUT_NAME mazelint RUNTIME_OUTPUT_DIRECTORY ${mazelint_BINARY_DIR})
target_link_libraries(mazelint_program PRIVATE mazelint_tools CLI11::CLI11 fmt::fmt)
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS MAZELINT_VERSION="${mazelint_VERSION}")
