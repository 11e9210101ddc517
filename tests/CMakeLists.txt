find_package(fmt CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(zstd CONFIG REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(unit_tests ${sources})
mazelint_target(unit_tests)
mazelint_precompile(unit_tests <gtest/gtest.h> <random>)
target_link_libraries(unit_tests PRIVATE mazelint_tools GTest::gtest_main rapidcheck_gtest
  fmt::fmt PNG::PNG pugixml::pugixml zstd::libzstd_shared)
target_include_directories(unit_tests SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# stb's JPEG writer shifts bits out of an `int`.
set_source_files_properties(support/sketchpad.cpp PROPERTIES
  COMPILE_OPTIONS -fno-sanitize=shift SKIP_PRECOMPILE_HEADERS ON)
# The exhaustive tests take every map in a release build, and one in 101 in the slow builds.
target_compile_definitions(unit_tests PRIVATE MAZELINT_SAMPLING=$<IF:$<CONFIG:Release>,1,101>)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST)

foreach(target solutions solutions_with_asan)
  add_executable(${target} solutions.cpp)
  mazelint_target(${target})
endforeach()
target_compile_options(solutions PRIVATE -fno-sanitize=all)
target_link_options(solutions PRIVATE -fno-sanitize=all)
target_compile_options(solutions_with_asan PRIVATE -fno-sanitize=all -fsanitize=address)
target_link_options(solutions_with_asan PRIVATE -fno-sanitize=all -fsanitize=address)
add_test(NAME stress COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stress.sh
  $<TARGET_FILE:mazelint_program> $<TARGET_FILE:solutions> $<TARGET_FILE:solutions_with_asan>)
add_test(NAME stress_sources COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stress_sources.sh
  $<TARGET_FILE:mazelint_program>)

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
