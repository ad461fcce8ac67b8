add_library(kifu_exercise STATIC exercise.cpp exercise_headers.cpp)
target_link_libraries(kifu_exercise PUBLIC kifu_render kifu_formats)
add_custom_target(fuzzers)

# KIF's reader also reads KI2 and BOD. `any` leaves the format to detection, `query` is for searches and conditions,
# and `names` for templates and aliases. The last six are the types of headers.
foreach(format any csa gib jkf kif names ngf query sgf ugf usi player rank time result rules evaluation)
  add_executable(fuzz-${format} fuzz_reader.cpp)
  target_compile_definitions(fuzz-${format} PRIVATE KIFU_FUZZ_FORMAT="${format}")
  target_link_libraries(fuzz-${format} PRIVATE kifu_exercise)
  target_link_options(fuzz-${format} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz-${format} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  add_dependencies(fuzzers fuzz-${format})
endforeach()

add_executable(fuzz-engine fuzz_engine.cpp)
target_link_libraries(fuzz-engine PRIVATE kifu_engine)
target_link_options(fuzz-engine PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzz-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(fuzzers fuzz-engine)
