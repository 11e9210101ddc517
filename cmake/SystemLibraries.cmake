# Finds the libraries that the system has installed, and names them in the lists of CMakeLists.txt.

find_package(hwy CONFIG REQUIRED)
set(simd_headers hwy::hwy)
if(MAZELINT_CORE_ONLY)
  return()
endif()

# Each shared library slows every start of the program. A Python module cannot hold these archives.
if(PROJECT_IS_TOP_LEVEL AND MAZELINT_PROGRAM AND NOT SKBUILD)
  find_library(JPEG_LIBRARY NAMES libjpeg.a jpeg)
  find_library(PCRE2_LIBRARY NAMES libpcre2-8.a pcre2-8)
  find_library(FREETYPE_LIBRARY NAMES libfreetype.a freetype)
  find_library(PNG_LIBRARY NAMES libpng.a png)
  find_library(ZLIB_LIBRARY NAMES libz.a z)
  find_library(pugixml_ARCHIVE libpugixml.a)
  find_library(zstd_ARCHIVE libzstd.a)
endif()

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
foreach(package Boost fmt nlohmann_json pugixml tomlplusplus zstd)
  find_package(${package} CONFIG REQUIRED)
endforeach()
foreach(package Freetype Iconv JPEG PCRE2 PNG ZLIB)
  find_package(${package} REQUIRED)
endforeach()
set(linked_libraries
  fmt::fmt-header-only Freetype::Freetype Iconv::Iconv JPEG::JPEG PCRE2::8BIT PNG::PNG ZLIB::ZLIB)
set(program_libraries fmt::fmt-header-only)
if(MAZELINT_PROGRAM)
  find_package(CLI11 CONFIG REQUIRED)
  list(APPEND program_libraries CLI11::CLI11)
endif()

if(FREETYPE_LIBRARY MATCHES "[.]a$")
  # An archive does not bring what it needs in turn.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(fonts REQUIRED QUIET freetype2)
  list(REMOVE_ITEM fonts_STATIC_LIBRARIES m)  # It is a part of the C library.
  foreach(name IN LISTS fonts_STATIC_LIBRARIES)
    find_library(fonts_${name} NAMES lib${name}.a ${name} REQUIRED)
    target_link_libraries(Freetype::Freetype INTERFACE ${fonts_${name}})
  endforeach()
endif()
# These packages name only their shared libraries.
foreach(target pugixml::pugixml zstd::libzstd_shared)
  string(REGEX MATCH "^[a-z]+" name ${target})
  if(${name}_ARCHIVE)
    list(APPEND linked_libraries $<BUILD_INTERFACE:${${name}_ARCHIVE}> $<INSTALL_INTERFACE:${target}>)
  else()
    list(APPEND linked_libraries ${target})
  endif()
endforeach()
set(not_archives "${FREETYPE_LIBRARY};${JPEG_LIBRARY};${PCRE2_LIBRARY};${PNG_LIBRARY};${ZLIB_LIBRARY};\
${pugixml_ARCHIVE};${zstd_ARCHIVE}")
list(FILTER not_archives EXCLUDE REGEX "[.]a$")
string(COMPARE EQUAL "${not_archives}" "" all_are_archives)

# These have no package files.
find_path(AGG_INCLUDE_DIR agg_basics.h PATH_SUFFIXES agg2 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(UTF8CPP_INCLUDE_DIR utf8/cpp17.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(mazelint_loose_headers INTERFACE IMPORTED)
target_include_directories(mazelint_loose_headers INTERFACE
  ${AGG_INCLUDE_DIR} ${STB_INCLUDE_DIR} ${UTF8CPP_INCLUDE_DIR})
set(header_libraries Boost::headers mazelint_loose_headers nlohmann_json::nlohmann_json pugixml::pugixml
  tomlplusplus::tomlplusplus zstd::libzstd_shared)
