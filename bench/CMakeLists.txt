find_package(benchmark CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)

foreach(name boost_graph fix kernels maps mechanics small textbook tuned)
  add_executable(bench_${name} ${name}.cpp)
  mazelint_target(bench_${name})
endforeach()

# The peers get every advantage, while mazelint is built to run on any processor.
foreach(name boost_graph mechanics small textbook tuned)
  target_compile_options(bench_${name} PRIVATE -O3 -march=native)
endforeach()

target_link_libraries(bench_boost_graph PRIVATE Boost::headers)
target_link_libraries(bench_fix PRIVATE mazelint::core)
target_link_libraries(bench_kernels PRIVATE mazelint_tools benchmark::benchmark_main)
target_link_libraries(bench_maps PRIVATE mazelint_tools)
target_link_libraries(bench_mechanics PRIVATE mazelint::core)
target_link_libraries(bench_small PRIVATE mazelint::core)
