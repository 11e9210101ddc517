# This folder is also a project of its own, which uses an installed mazelint.
cmake_minimum_required(VERSION 3.25)
project(mazelint_examples LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(mazelint 1.0 REQUIRED COMPONENTS core)
endif()

enable_testing()
foreach(example first_trap level_generator)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE mazelint::core)
  add_test(NAME examples.${example} COMMAND ${example})
endforeach()
set_tests_properties(examples.first_trap PROPERTIES
  PASS_REGULAR_EXPRESSION "3 cells are a trap; the way in is RRD")
set_tests_properties(examples.level_generator PROPERTIES
  PASS_REGULAR_EXPRESSION "par: [0-9]+ moves; rejected [1-9]")
