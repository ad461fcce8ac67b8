add_library(kifu_tools STATIC command_line.cpp filter_options.cpp rule_options.cpp tool.cpp writing_run.cpp)
target_link_libraries(kifu_tools PUBLIC kifu_internals TBB::tbb PRIVATE CLI11::CLI11)

foreach(tool lint info convert tag)
  add_executable(kifu-${tool} ${tool}_main.cpp)
  target_link_libraries(kifu-${tool} PRIVATE kifu_tools)
  set_target_properties(kifu-${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endforeach()
