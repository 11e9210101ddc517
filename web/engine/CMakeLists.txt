# The library as WebAssembly. web/build runs this with Emscripten.
cmake_minimum_required(VERSION 3.25)
project(mazelint_engine LANGUAGES C CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
add_compile_options(-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -DNDEBUG -Os)
include(${root}/packaging/libraries.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/(practice/|report/help|report/sarif)")
# The browser paints a PNG from the SVG, in its own fonts.
list(FILTER sources EXCLUDE REGEX "/src/draw/scene/(font|raster)")

# Each folder is compiled as one file, as in the native build, which says why these stand apart.
foreach(file IN LISTS sources)
  file(RELATIVE_PATH name ${root}/src ${file})
  string(REGEX MATCH "^(game/porymap|read/[a-z]+|[a-z]+)/" folder ${name})
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
  if(file MATCHES "/(simd|slab_flood|stb)[.]cpp$")
    set_source_files_properties(${file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
endforeach()

# The searches are built for speed, and all else for size.
file(GLOB_RECURSE searches ${root}/src/analysis/*.cpp ${root}/src/bits/*.cpp ${root}/src/fix/*.cpp)
list(REMOVE_ITEM sources ${searches})
add_library(fast OBJECT ${searches})
target_compile_options(fast PRIVATE -O2)
add_library(small OBJECT ${sources})
foreach(target fast small)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${root}/src)
endforeach()

file(GLOB own CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${own})
set_target_properties(engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(engine PRIVATE fast small)

foreach(target fast small engine)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${root}/include)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Werror -Wno-pass-failed)
  # This libc++ has `jthread` only so. None is ever started.
  target_compile_definitions(${target} PRIVATE _LIBCPP_ENABLE_EXPERIMENTAL)
  target_link_libraries(${target} PRIVATE libraries)
endforeach()

# Above -O1 the link needs a newer wasm-opt than conda-forge's Emscripten has.
target_link_options(engine PRIVATE -O1 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm
  -Wl,--strip-all -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB --no-entry
  -sEXPORTED_FUNCTIONS=_answer,_attachment,_attachment_size,_reserve,_keep_file,_forget_files
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
