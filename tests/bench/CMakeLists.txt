find_package(benchmark REQUIRED)
find_library(OSL_LIBRARY osl REQUIRED)

foreach(program read games stages micro osl osl_solve)
  add_executable(bench-${program} ${program}_main.cpp)
  target_include_directories(bench-${program} PRIVATE ..)
  set_target_properties(bench-${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endforeach()
target_link_libraries(bench-games PRIVATE kifu_render kifu_formats)
target_link_libraries(bench-stages PRIVATE kifu_run kifu_formats)
target_link_libraries(bench-micro PRIVATE kifu_render kifu_formats benchmark::benchmark)
target_link_libraries(bench-osl PRIVATE ${OSL_LIBRARY})
target_link_libraries(bench-osl_solve PRIVATE ${OSL_LIBRARY})
# The library was built with this, which its headers do not say.
target_compile_definitions(bench-osl_solve PRIVATE OSL_SMP)
# The headers of libosl are older than C++17.
set_target_properties(bench-osl bench-osl_solve PROPERTIES CXX_STANDARD 14)
