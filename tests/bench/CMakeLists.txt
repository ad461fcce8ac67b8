find_package(benchmark REQUIRED)
find_library(OSL_LIBRARY osl REQUIRED)

foreach(program read games micro osl)
  add_executable(bench-${program} ${program}_main.cpp)
  target_include_directories(bench-${program} PRIVATE ..)
  set_target_properties(bench-${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endforeach()
target_link_libraries(bench-games PRIVATE kifu_render kifu_formats)
target_link_libraries(bench-micro PRIVATE kifu_render kifu_formats benchmark::benchmark)
target_link_libraries(bench-osl PRIVATE ${OSL_LIBRARY})
# The headers of libosl are older than C++17.
set_target_properties(bench-osl PROPERTIES CXX_STANDARD 14)
