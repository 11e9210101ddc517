# This folder is also a project of its own, which uses an installed mazelint.
cmake_minimum_required(VERSION 3.25)
project(mazelint_examples LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(mazelint 2.0 REQUIRED)
endif()

enable_testing()
foreach(example first_trap level_generator lint_from_memory)
  add_executable(${example} ${example}.cpp)
  add_test(NAME examples.${example} COMMAND ${example})
endforeach()
add_executable(read_file read_file.cpp)
add_test(NAME examples.read_file COMMAND read_file ${CMAKE_CURRENT_SOURCE_DIR}/levels/cellar.tmx)
target_link_libraries(first_trap PRIVATE mazelint::core)
target_link_libraries(level_generator PRIVATE mazelint::core)
target_link_libraries(lint_from_memory PRIVATE mazelint::mazelint)
target_link_libraries(read_file PRIVATE mazelint::mazelint)

set_tests_properties(examples.read_file PROPERTIES
  PASS_REGULAR_EXPRESSION "[0-9]+ moves to the goal; 13 trap cells")
set_tests_properties(examples.lint_from_memory PROPERTIES
  PASS_REGULAR_EXPRESSION "maps/pier.tmx: traps: 1 of 5 reachable cells")
set_tests_properties(examples.first_trap PROPERTIES
  PASS_REGULAR_EXPRESSION "3 cells are a trap; the way in is RRD")
set_tests_properties(examples.level_generator PROPERTIES
  PASS_REGULAR_EXPRESSION "par: [0-9]+ moves; edits made: [1-9]")
