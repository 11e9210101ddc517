cmake_minimum_required(VERSION 3.25)
project(mazelint
  VERSION 2.0.0
  DESCRIPTION "Finds traps and ways out in grid mazes"
  LANGUAGES CXX)

option(MAZELINT_CORE_ONLY "Build only mazelint::core, which needs just Highway's headers" OFF)
option(MAZELINT_PROGRAM "Build the mazelint program" ${PROJECT_IS_TOP_LEVEL})
option(MAZELINT_TESTS "Build the tests and the examples" OFF)
option(MAZELINT_BENCHMARKS "Build the benchmarks" OFF)
option(MAZELINT_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(MAZELINT_UNITY "Compile each folder as one file, which halves a first build" ON)
option(MAZELINT_WERROR "Treat warnings as errors" OFF)
set(MAZELINT_SOURCES "" CACHE PATH "Build the libraries from these sources, as packaging/build does")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)

# Gives one of our targets the language, the warnings and the internal headers.
# With PUBLIC_HEADERS_ONLY, the target cannot include what is under src.
function(mazelint_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF UNITY_BUILD ${MAZELINT_UNITY} UNITY_BUILD_MODE GROUP)
  if(NOT PUBLIC_HEADERS_ONLY IN_LIST ARGN)
    target_include_directories(${target} PRIVATE ${mazelint_SOURCE_DIR}/src)
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${MAZELINT_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely about "text" + std::string (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # It warns about the inside of libstdc++ 12's std::stable_sort.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
endfunction()

# The source files of these folders, so that a new file needs no line here. Each folder is compiled
# as one file, since reading the standard library again and again would be half of a build's time.
# A folder that is named after its parent is compiled apart from it.
function(mazelint_sources variable)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${found} PROPERTIES UNITY_GROUP ${group})
    list(APPEND all ${found})
  endforeach()
  list(REMOVE_DUPLICATES all)
  set(${variable} ${all} PARENT_SCOPE)
endfunction()

# Lets the target include each of the project's FILES as FILE.inc: its bytes and a zero, between
# commas. Compilers limit the length of a literal.
function(mazelint_embed target)
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${mazelint_SOURCE_DIR}/${file})
    file(READ ${mazelint_SOURCE_DIR}/${file} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    file(GENERATE OUTPUT embedded/${file}.inc CONTENT "${bytes}0\n")
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

# Takes the headers of libraries without linking them, or asking our users to find them.
function(mazelint_use_headers target)
  foreach(library IN LISTS ARGN)
    target_include_directories(${target} SYSTEM PRIVATE
      $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
endfunction()

if(MAZELINT_SOURCES)
  enable_language(C)
  set(SOURCES ${MAZELINT_SOURCES})
  include(packaging/libraries.cmake)
  foreach(list simd_headers linked_libraries program_libraries)
    set(${list} libraries)
  endforeach()
else()
  include(cmake/SystemLibraries.cmake)
endif()

add_subdirectory(src)
if(MAZELINT_PROGRAM AND NOT MAZELINT_CORE_ONLY)
  add_subdirectory(cli)
  if(NOT SKBUILD AND NOT MAZELINT_SOURCES)
    include(cmake/Install.cmake)
  endif()
endif()
if(SKBUILD)
  install(TARGETS mazelint_program DESTINATION ${SKBUILD_SCRIPTS_DIR})
  add_subdirectory(python/native)
endif()
if(MAZELINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT MAZELINT_CORE_ONLY)
    add_subdirectory(examples)
  endif()
endif()
if(MAZELINT_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(MAZELINT_BENCHMARKS)
  add_subdirectory(bench)
endif()
