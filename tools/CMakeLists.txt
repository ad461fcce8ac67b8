add_library(kifu_tools STATIC 
  check_options.cpp command_line.cpp filter_options.cpp lint_run.cpp tool.cpp writing_run.cpp)
target_link_libraries(kifu_tools PUBLIC kifu_internals TBB::tbb PRIVATE CLI11::CLI11)
compile_by_folder(kifu_tools)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)

foreach(tool lint info convert tag report)
  add_executable(kifu-${tool} ${tool}_main.cpp)
  target_link_libraries(kifu-${tool} PRIVATE kifu_tools)
  set_target_properties(kifu-${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endforeach()
