# Another project, which finds an installed mazelint or, given a URL, fetches it.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(MAZELINT_URL)
  include(FetchContent)
  FetchContent_Declare(mazelint GIT_REPOSITORY ${MAZELINT_URL} GIT_TAG ${MAZELINT_TAG})
  FetchContent_MakeAvailable(mazelint)
  if(TARGET unit_tests)
    message(FATAL_ERROR "fetching mazelint must not build its tests")
  endif()
else()
  find_package(mazelint 1.0 REQUIRED COMPONENTS core)
  if(TARGET mazelint::mazelint OR NOT TARGET mazelint::core)
    message(FATAL_ERROR "the component core must come alone")
  endif()
  find_package(mazelint 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE mazelint::mazelint)

enable_testing()
add_test(NAME consumer COMMAND consumer)
