# Gives Netpbm::Netpbm, which has no package file of its own.

include(FindPackageHandleStandardArgs)

find_path(Netpbm_INCLUDE_DIR netpbm/pnm.h)
find_library(Netpbm_LIBRARY NAMES netpbm libnetpbm.so.11)  # conda-forge has only the second.
find_package_handle_standard_args(Netpbm REQUIRED_VARS Netpbm_LIBRARY Netpbm_INCLUDE_DIR)

if(Netpbm_FOUND AND NOT TARGET Netpbm::Netpbm)
  add_library(Netpbm::Netpbm UNKNOWN IMPORTED GLOBAL)
  set_target_properties(Netpbm::Netpbm PROPERTIES
    IMPORTED_LOCATION ${Netpbm_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${Netpbm_INCLUDE_DIR})
endif()
