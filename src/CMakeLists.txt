find_package(Threads REQUIRED)
find_package(hwy CONFIG REQUIRED)

mazelint_sources(sources analysis bits catalogue fix maze)
add_library(mazelint_core STATIC ${sources} support/buffer.cpp support/threads.cpp support/words.cpp)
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
# Highway includes each of these once for every instruction set.
set_source_files_properties(bits/simd.cpp bits/slab_flood.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # There GCC may take the stack for aligned to a vector when it is not (its bug 54412).
  target_compile_options(mazelint_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

if(MAZELINT_CORE_ONLY)
  return()
endif()

list(APPEND CMAKE_MODULE_PATH ${mazelint_SOURCE_DIR}/cmake)
find_package(AGG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Iconv REQUIRED)
if(PROJECT_IS_TOP_LEVEL AND MAZELINT_PROGRAM)
  # Each shared library slows every start of the program.
  find_library(JPEG_LIBRARY NAMES libjpeg.a jpeg)
  find_library(PCRE2_LIBRARY NAMES libpcre2-8.a pcre2-8)
  find_library(Fontconfig_LIBRARY NAMES libfontconfig.a fontconfig)
  find_library(FREETYPE_LIBRARY NAMES libfreetype.a freetype)
  find_library(Netpbm_LIBRARY NAMES libnetpbm.a netpbm)
  find_library(PNG_LIBRARY NAMES libpng.a png)
  find_library(ZLIB_LIBRARY NAMES libz.a z)
  find_library(pugixml_ARCHIVE libpugixml.a)
  find_library(zstd_ARCHIVE libzstd.a)
endif()
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
if(Fontconfig_LIBRARY MATCHES "[.]a$")
  # An archive does not bring what it needs in turn.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(fonts REQUIRED QUIET fontconfig)
  list(REMOVE_ITEM fonts_STATIC_LIBRARIES m)  # It is a part of the C library.
  foreach(name IN LISTS fonts_STATIC_LIBRARIES)
    find_library(fonts_${name} NAMES lib${name}.a ${name} REQUIRED)
    target_link_libraries(Fontconfig::Fontconfig INTERFACE ${fonts_${name}})
  endforeach()
endif()
find_package(JPEG REQUIRED)
find_package(Netpbm REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PCRE2 REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
# These packages name only their shared libraries.
foreach(target pugixml::pugixml zstd::libzstd_shared)
  string(REGEX MATCH "^[a-z]+" name ${target})
  if(${name}_ARCHIVE)
    list(APPEND either $<BUILD_INTERFACE:${${name}_ARCHIVE}> $<INSTALL_INTERFACE:${target}>)
  else()
    list(APPEND either ${target})
  endif()
endforeach()
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8/cpp17.h PATH_SUFFIXES utf8cpp REQUIRED)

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
  PRIVATE AGG::AGG fmt::fmt-header-only Fontconfig::Fontconfig Freetype::Freetype Iconv::Iconv JPEG::JPEG
    Netpbm::Netpbm PCRE2::8BIT PNG::PNG ZLIB::ZLIB ${either})
target_include_directories(mazelint_library SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${UTF8CPP_INCLUDE_DIR})
# GCC vectorises these loops over every pixel only from -O3.
set_source_files_properties(read/image/edges.cpp PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
# These libraries' headers define short names and macros.
set_source_files_properties(read/image/decode/netpbm.cpp read/image/decode/stb.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

# What only the program and the tests use. It is not installed.
mazelint_sources(sources practice)
add_library(mazelint_tools STATIC EXCLUDE_FROM_ALL ${sources})
mazelint_target(mazelint_tools)
target_link_libraries(mazelint_tools PUBLIC mazelint::mazelint PRIVATE fmt::fmt-header-only)

foreach(library Boost::headers nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus
                zstd::libzstd_shared)
  mazelint_use_headers(mazelint_library ${library})
endforeach()
