# find_package(mazelint) gives mazelint::core and mazelint::mazelint.
# find_package(mazelint COMPONENTS core) gives only the first, and needs no other package.

include(CMakeFindDependencyMacro)

find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/mazelintCore.cmake")
if(mazelint_FIND_COMPONENTS STREQUAL "core")
  return()
endif()

find_dependency(fmt CONFIG)
find_dependency(Freetype)
find_dependency(Iconv)
find_dependency(JPEG)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_dependency(PCRE2)
list(POP_BACK CMAKE_MODULE_PATH)
find_dependency(PNG)
find_dependency(pugixml CONFIG)
find_dependency(ZLIB)
find_dependency(zstd CONFIG)
include("${CMAKE_CURRENT_LIST_DIR}/mazelintFull.cmake")
