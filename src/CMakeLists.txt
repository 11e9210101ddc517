find_package(Threads REQUIRED)
find_package(hwy CONFIG REQUIRED)

add_library(mazelint_core STATIC
  analysis/check.cpp
  analysis/detours.cpp
  analysis/flood.cpp
  analysis/follow.cpp
  analysis/groups.cpp
  analysis/reach.cpp
  analysis/solve.cpp
  analysis/traps.cpp
  analysis/wavefront.cpp
  maze/buffer.cpp
  maze/builder.cpp
  maze/legend.cpp
  maze/maze.cpp
  maze/mechanics.cpp
  maze/move.cpp
  maze/simd.cpp
  maze/traits.cpp
  maze/words.cpp)
add_library(mazelint::core ALIAS mazelint_core)
mazelint_target(mazelint_core)
set_target_properties(mazelint_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(mazelint_core PUBLIC
  $<BUILD_INTERFACE:${mazelint_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(mazelint_core PUBLIC Threads::Threads)

# Takes a library's headers without linking it, or asking our users to find it.
function(mazelint_use_headers target library)
  target_include_directories(${target} SYSTEM PRIVATE
    $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()

mazelint_use_headers(mazelint_core hwy::hwy)

if(MAZELINT_CORE_ONLY)
  return()
endif()

find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(utf8cpp CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
# Version 4 renamed its target.
set(utf8cpp_target $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)

add_library(mazelint_library STATIC
  draw/draw.cpp
  draw/font.cpp
  draw/overview.cpp
  draw/png_writer.cpp
  draw/raster.cpp
  draw/routes.cpp
  draw/sheet.cpp
  draw/svg.cpp
  draw/symbols.cpp
  read/alphabet.cpp
  read/bitmap.cpp
  read/config.cpp
  read/detect.cpp
  read/editor/canvas.cpp
  read/editor/cover.cpp
  read/editor/document.cpp
  read/editor/interpret.cpp
  read/editor/ldtk.cpp
  read/editor/rules.cpp
  read/editor/tile_data.cpp
  read/editor/tiled.cpp
  read/editor/tiled_tilesets.cpp
  read/editor/tiled_xml.cpp
  read/editor/world.cpp
  read/ends.cpp
  read/folder.cpp
  read/input.cpp
  read/judges.cpp
  read/lattice.cpp
  read/lines.cpp
  read/micromouse.cpp
  read/movingai.cpp
  read/page.cpp
  read/png.cpp
  read/read.cpp
  read/reading.cpp
  read/sized.cpp
  read/table.cpp
  read/text.cpp)
add_library(mazelint::mazelint ALIAS mazelint_library)
mazelint_target(mazelint_library)
set_target_properties(mazelint_library PROPERTIES
  EXPORT_NAME mazelint OUTPUT_NAME mazelint POSITION_INDEPENDENT_CODE ON)
target_link_libraries(mazelint_library
  PUBLIC mazelint::core
  PRIVATE fmt::fmt PNG::PNG pugixml::pugixml tomlplusplus::tomlplusplus ZLIB::ZLIB zstd::libzstd_shared)

# What only the program and the tests use. It is not installed.
add_library(mazelint_tools STATIC EXCLUDE_FROM_ALL
  practice/cases.cpp
  practice/generate.cpp
  practice/problem.cpp
  practice/shrink.cpp
  practice/strict.cpp
  report/annotations.cpp
  report/excerpt.cpp
  report/findings.cpp
  report/json.cpp
  report/remarks.cpp
  report/style.cpp
  report/walks.cpp
  report/working.cpp)
mazelint_target(mazelint_tools)
target_link_libraries(mazelint_tools PUBLIC mazelint::mazelint PRIVATE fmt::fmt)

foreach(target mazelint_library mazelint_tools)
  mazelint_precompile(${target} <fmt/core.h>)
  mazelint_use_headers(${target} nlohmann_json::nlohmann_json)
  mazelint_use_headers(${target} ${utf8cpp_target})
endforeach()
