find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

mazelint_sources(sources .)
nanobind_add_module(_native STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
mazelint_target(_native PUBLIC_HEADERS_ONLY)
target_compile_definitions(_native PRIVATE MAZELINT_VERSION="${mazelint_VERSION}")
target_link_libraries(_native PRIVATE mazelint::mazelint)
if(NOT MAZELINT_SOURCES)  # There all is hidden already, and Zig does not know this flag.
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
endif()
install(TARGETS _native LIBRARY DESTINATION mazelint)
