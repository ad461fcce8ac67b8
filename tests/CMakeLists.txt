find_package(GTest REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
if(WIN32)
  set(left_out
    support/posix/
    # These type commands for a Unix shell. scripts/test-windows compares the tools with those of Linux instead.
    tools/ record/walk_test system/inputs_test
    # These need signals, or a preloaded library.
    engine/lifetime_test system/mounts_test
    # This reads the sources, which are the same on every system.
    layers_test)
  # Each program and DLL has its own copy of the C++ runtime, so the tests link the library's objects.
  set(library kifu_api)
else()
  set(left_out support/windows/ system/windows/)
  set(library kifu)
endif()
foreach(start ${left_out})
  list(FILTER test_sources EXCLUDE REGEX "/tests/${start}[^/]*$")
endforeach()
add_executable(kifu-tests ${test_sources} fuzz/exercise.cpp fuzz/exercise_headers.cpp)
target_include_directories(kifu-tests PRIVATE .)
target_link_libraries(kifu-tests PRIVATE
  ${library} kifu_run kifu_formats GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json LibArchive::LibArchive
  Boost::filesystem)
set(tools_folder ${PROJECT_BINARY_DIR}/bin)
set(scripted_engine $<TARGET_FILE:scripted-engine>)
if(CMAKE_CROSSCOMPILING_EMULATOR AND NOT WIN32)
  # The tests call the tools from a shell, which needs a script to start the emulator.
  set(tools_folder ${CMAKE_CURRENT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
  set(scripted_engine ${tools_folder}/scripted-engine)
  list(TRANSFORM program_names PREPEND ${PROJECT_BINARY_DIR}/bin/ OUTPUT_VARIABLE programs)
  foreach(program ${programs} ${CMAKE_CURRENT_BINARY_DIR}/scripted-engine)
    cmake_path(GET program FILENAME name)
    file(GENERATE OUTPUT ${tools_folder}/${name}
      CONTENT "#!/bin/sh\nexec '${emulator}' '${program}' \"$@\"\n"
      FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
endif()
target_compile_definitions(kifu-tests PRIVATE KIFU_SOURCE_DIR="${PROJECT_SOURCE_DIR}" KIFU_TOOLS_DIR="${tools_folder}")
if(NOT WIN32)
  # The tests preload this into the tools, to stand for other file systems.
  add_library(kifu_faulty_mount MODULE mount/faulty_mount.cpp)
  set_target_properties(kifu_faulty_mount PROPERTIES CXX_VISIBILITY_PRESET default INTERPROCEDURAL_OPTIMIZATION OFF)
  # It is loaded before the runtime of the sanitizers.
  target_compile_options(kifu_faulty_mount PRIVATE -fno-sanitize=all)
  target_link_options(kifu_faulty_mount PRIVATE -fno-sanitize=all)
  add_dependencies(kifu-tests kifu_faulty_mount)
  target_compile_definitions(kifu-tests PRIVATE
    KIFU_FAULTY_MOUNT="$<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:$<TARGET_FILE:kifu_faulty_mount>>")
endif()
add_executable(scripted-engine engine/scripted_engine.cpp)
add_dependencies(kifu-tests scripted-engine)
target_compile_definitions(kifu-tests PRIVATE KIFU_SCRIPTED_ENGINE="${scripted_engine}")
# The library does the heavy work, and optimising the tests themselves would double the time of a build.
target_compile_options(kifu-tests PRIVATE -O0)
compile_by_folder(kifu-tests)
# These folders hold a file or two each, and every unit pays for the headers of GoogleTest.
file(GLOB_RECURSE analysis_tests analysis/*.cpp)
set_source_files_properties(${analysis_tests} PROPERTIES UNITY_GROUP in_tests_analysis)
add_dependencies(kifu-tests kifu-program)
gtest_discover_tests(kifu-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

# Only so that every build compiles the fuzzers' entry point, and the linter knows its flags.
add_library(kifu_fuzz_entry OBJECT fuzz/fuzz_reader.cpp fuzz/fuzz_engine.cpp)
target_link_libraries(kifu_fuzz_entry PRIVATE kifu_run kifu_formats)
target_compile_definitions(kifu_fuzz_entry PRIVATE KIFU_FUZZ_FORMAT="any")

# The same for the manual's examples, which scripts/test-install builds against the installed package.
add_library(kifu_example OBJECT package/example_main.cpp package/study_main.cpp package/build_main.cpp)
target_link_libraries(kifu_example PRIVATE kifu)

# The same for the sources of the browser page.
file(GLOB page_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/api/page/*.cpp)
add_library(kifu_page_sources OBJECT EXCLUDE_FROM_ALL ${page_sources})
target_link_libraries(kifu_page_sources PRIVATE kifu_render)
