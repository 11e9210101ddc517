# Gives AGG::AGG, which has no package file of its own.

include(FindPackageHandleStandardArgs)

find_path(AGG_INCLUDE_DIR agg_basics.h PATH_SUFFIXES agg2)
find_library(AGG_LIBRARY NAMES agg_pic agg)  # The first is Debian's archive, fit for any target.
find_package_handle_standard_args(AGG REQUIRED_VARS AGG_LIBRARY AGG_INCLUDE_DIR)

if(AGG_FOUND AND NOT TARGET AGG::AGG)
  add_library(AGG::AGG UNKNOWN IMPORTED GLOBAL)
  set_target_properties(AGG::AGG PROPERTIES
    IMPORTED_LOCATION ${AGG_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${AGG_INCLUDE_DIR})
endif()
