find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

set(sources support/compare.cpp support/one_rule.cpp support/random_level.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP support)
add_library(test_support STATIC ${sources} support/twin.cpp)
mazelint_target(test_support)
target_link_libraries(test_support PUBLIC mazelint::core GTest::gtest_main)
target_compile_options(test_support PRIVATE $<$<CONFIG:Quick>:-O1>)
# The exhaustive tests take every map in a release build, and one in 101 in the slow builds.
target_compile_definitions(test_support PUBLIC MAZELINT_SAMPLING=$<IF:$<CONFIG:Release>,1,101>)

function(add_unit_tests target)
  add_executable(${target} ${ARGN})
  mazelint_target(${target})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE test_support)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# These need nothing but the core, and so run on other platforms too.
mazelint_sources(sources core)
add_unit_tests(core_tests ${sources} ../src/practice/generate.cpp ../src/practice/problem.cpp)
target_compile_options(core_tests PRIVATE $<$<CONFIG:Quick>:-O1>)
if(MAZELINT_CORE_ONLY)
  return()
endif()

find_package(fmt CONFIG REQUIRED)
find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(zstd CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP tests)
add_unit_tests(unit_tests ${sources} support/porymap_project.cpp support/sketchpad.cpp)
# Optimising these would take far longer than it saves.
target_compile_options(unit_tests PRIVATE -O0)
target_link_libraries(unit_tests PRIVATE mazelint_tools
  fmt::fmt-header-only JPEG::JPEG PNG::PNG pugixml::pugixml zstd::libzstd_shared)
target_include_directories(unit_tests SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# stb's JPEG writer shifts bits out of an `int`.
set_source_files_properties(support/sketchpad.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=shift)

foreach(target solutions solutions_with_asan)
  add_executable(${target} solutions.cpp)
  mazelint_target(${target})
endforeach()
target_compile_options(solutions PRIVATE -fno-sanitize=all)
target_link_options(solutions PRIVATE -fno-sanitize=all)
target_compile_options(solutions_with_asan PRIVATE
  -fno-sanitize=all -fsanitize=address -U_GLIBCXX_ASSERTIONS)
target_link_options(solutions_with_asan PRIVATE -fno-sanitize=all -fsanitize=address)
add_test(NAME stress COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stress.sh
  $<TARGET_FILE:mazelint_program> $<TARGET_FILE:solutions> $<TARGET_FILE:solutions_with_asan>)
add_test(NAME stress_sources COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stress_sources.sh
  $<TARGET_FILE:mazelint_program>)
# It has a solution that must get a core to itself.
set_tests_properties(stress_sources PROPERTIES RUN_SERIAL ON)

# Every page that shows commands is a test.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${mazelint_SOURCE_DIR}
  ${mazelint_SOURCE_DIR}/README*.md ${mazelint_SOURCE_DIR}/docs/*.md cli/*.md)
foreach(page IN LISTS pages)
  file(STRINGS ${mazelint_SOURCE_DIR}/${page} blocks REGEX "^```console")
  if(blocks)
    add_test(NAME ${page} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/transcript.sh
      $<TARGET_FILE:mazelint_program> ${mazelint_SOURCE_DIR}/${page})
  endif()
endforeach()
