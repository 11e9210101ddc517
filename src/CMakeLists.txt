find_package(Threads REQUIRED)

mazelint_sources(sources analysis bits catalogue fix maze)
add_library(mazelint_core STATIC ${sources} support/buffer.cpp support/threads.cpp support/words.cpp)
add_library(mazelint::core ALIAS mazelint_core)
mazelint_target(mazelint_core)
set_target_properties(mazelint_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(mazelint_core PUBLIC
  $<BUILD_INTERFACE:${mazelint_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(mazelint_core PUBLIC Threads::Threads)

# The type Quick is for builds that are only tested. Optimising the rest would double their time.
target_compile_options(mazelint_core PRIVATE $<$<CONFIG:Quick>:-O1>)
mazelint_use_headers(mazelint_core ${simd_headers})
# Highway includes each of these once for every instruction set.
set_source_files_properties(bits/simd.cpp bits/slab_flood.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MAZELINT_SOURCES AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # Zig turns off the wide registers, even in a function that asks for AVX-512.
  set_source_files_properties(bits/simd.cpp bits/slab_flood.cpp PROPERTIES COMPILE_OPTIONS -mevex512)
endif()

if(WIN32)
  # windows.h defines common words as macros.
  set_source_files_properties(catalogue/language.cpp read/io/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # There GCC may take the stack for aligned to a vector when it is not (its bug 54412).
  target_compile_options(mazelint_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

if(MAZELINT_CORE_ONLY)
  return()
endif()

mazelint_sources(sources config draw game game/porymap init lint read read/editor read/image read/porymap
                 read/text report)
add_library(mazelint_library STATIC ${sources} support/base64.cpp support/unicode.cpp)
add_library(mazelint::mazelint ALIAS mazelint_library)
mazelint_embed(mazelint_library docs/codes.md docs/codes.zh-CN.md)
mazelint_target(mazelint_library)
set_target_properties(mazelint_library PROPERTIES
  EXPORT_NAME mazelint OUTPUT_NAME mazelint POSITION_INDEPENDENT_CODE ON)
target_link_libraries(mazelint_library
  PUBLIC mazelint::core
  PRIVATE ${linked_libraries})
mazelint_use_headers(mazelint_library ${header_libraries})
# GCC vectorises these loops over every pixel only from -O3.
set_source_files_properties(read/image/edges.cpp PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
# stb's header defines short names and macros.
set_source_files_properties(read/image/decode/stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What only the program and the tests use. It is not installed.
mazelint_sources(sources practice)
add_library(mazelint_tools STATIC EXCLUDE_FROM_ALL ${sources})
mazelint_target(mazelint_tools)
target_link_libraries(mazelint_tools PUBLIC mazelint::mazelint PRIVATE ${program_libraries})
