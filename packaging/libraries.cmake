# Gives `libraries`, for a compiler that cannot use the system's: the page's, and a release's. They
# are the native build's own, so that every file reads alike: Debian's headers, and what
# fetch-sources has unpacked in SOURCES. The linker drops what is not called.

# Only these may be seen of /usr/include, whose C library is another one.
set(headers ${CMAKE_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name agg2 boost CLI fmt hwy nlohmann stb/stb_image.h toml++ utf8 utf8.h libpng16/pnglibconf.h)
  find_file(header ${name} PATHS /usr/include /usr/include/utf8cpp NO_CACHE NO_CMAKE_FIND_ROOT_PATH
    NO_DEFAULT_PATH REQUIRED)
  cmake_path(GET name FILENAME link)
  file(CREATE_LINK ${header} ${headers}/${link} SYMBOLIC)
  unset(header)
endforeach()

block()
  set(JPEG_LIB_VERSION 62)
  set(VERSION 0)
  set(LIBJPEG_TURBO_VERSION_NUMBER 0)
  set(BITS_IN_JSAMPLE 8)
  set(D_ARITH_CODING_SUPPORTED ON)
  set(MEM_SRCDST_SUPPORTED ON)
  set(INLINE inline)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(name jconfig.h jconfigint.h jversion.h)
    configure_file(${SOURCES}/libjpeg-turbo/${name}.in ${headers}/${name})
  endforeach()
endblock()

configure_file(${SOURCES}/pcre2/src/pcre2.h.generic ${headers}/pcre2.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/config.h.generic pcre2/config.h COPYONLY)
configure_file(${SOURCES}/pcre2/src/pcre2_chartables.c.dist pcre2/pcre2_chartables.c COPYONLY)
file(GLOB found ${SOURCES}/pcre2/src/pcre2_*.c)
list(FILTER found EXCLUDE REGEX "_(dfa_match|dftables|fuzzsupport|jit_.*|printint|ucptables)[.]c$")
add_library(pcre2 STATIC ${found} ${CMAKE_BINARY_DIR}/pcre2/pcre2_chartables.c)
target_include_directories(pcre2 PRIVATE ${headers} ${CMAKE_BINARY_DIR}/pcre2 ${SOURCES}/pcre2/src)
target_compile_definitions(pcre2 PRIVATE HAVE_CONFIG_H HAVE_MEMMOVE PCRE2_CODE_UNIT_WIDTH=8
  SUPPORT_UNICODE PUBLIC PCRE2_STATIC)

function(add_sources folder)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/)
  file(GLOB found ${ARGN})
  list(FILTER found EXCLUDE REGEX "(ext|565|test)[.]c$")  # Included by others, or programs.
  target_sources(libraries PRIVATE ${found})
  target_include_directories(libraries SYSTEM PUBLIC ${SOURCES}/${folder})
endfunction()

add_library(libraries STATIC)
target_link_libraries(libraries PUBLIC pcre2)
add_sources(libjpeg-turbo jd*.c jaricom.c jcomapi.c jerror.c jidct*.c jmemmgr.c jmemnobs.c jquant?.c
  jsimd_none.c jutils.c)
add_sources(libpng1.6 png*.c)
add_sources(libzstd/lib common/*.c decompress/*.c)
add_sources(pugixml/src pugixml.cpp)
add_sources(zlib adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)

# The page has the browser's fonts, and the converters of Emscripten's C library.
if(NOT EMSCRIPTEN)
  file(CONFIGURE OUTPUT ${headers}/font_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
  add_sources(freetype/src base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftinit.c base/ftmm.c
    base/ftsystem.c autofit/autofit.c cff/cff.c gzip/ftgzip.c psaux/psaux.c pshinter/pshinter.c
    psnames/psnames.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c)
  target_compile_definitions(libraries PRIVATE
    FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<font_modules.h> FT_CONFIG_OPTION_SYSTEM_ZLIB)

  # GNU libiconv has all its encodings inside, where the C library's are files of the system.
  # Its header is not given as the system's, since Zig's own iconv.h would then come first.
  target_include_directories(libraries INTERFACE ${ICONV}/include)
  target_link_libraries(libraries PUBLIC ${ICONV}/lib/libiconv.a)
  target_include_directories(libraries SYSTEM PUBLIC ${SOURCES}/freetype/include ${headers}/agg2)
endif()

target_include_directories(libraries SYSTEM BEFORE PUBLIC ${headers})
target_compile_definitions(libraries PUBLIC FMT_HEADER_ONLY FMT_USE_FLOAT128=0 PUGIXML_NO_XPATH
  PRIVATE PNG_ARM_NEON_OPT=0 ZSTD_DISABLE_ASM)
target_compile_options(libraries PRIVATE -w)
