cmake_minimum_required(VERSION 3.22)
project(kifu VERSION 0.1.0 DESCRIPTION "Tools for Go and shogi records" LANGUAGES C CXX)

option(KIFU_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(KIFU_WARNINGS_AS_ERRORS "Treat warnings as errors" OFF)
option(KIFU_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KIFU_UNITY "Compile each folder as one unit, which is faster" ON)
option(KIFU_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/dependencies.cmake)
include(cmake/compiler_options.cmake)
include(cmake/embed.cmake)

add_library(kifu_dependencies INTERFACE)
target_include_directories(kifu_dependencies INTERFACE lib/include lib/src)
target_include_directories(kifu_dependencies SYSTEM INTERFACE
  ${XXHASH_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR})
set(linked_libraries
  Boost::filesystem TBB::tbb fmt::fmt LibArchive::LibArchive ZLIB::ZLIB Iconv::Iconv Threads::Threads
  tomlplusplus::tomlplusplus simdjson::simdjson ${XXHASH_LIBRARY} ${UTF8PROC_LIBRARY})
target_link_libraries(kifu_dependencies INTERFACE ${linked_libraries})

# Only the formats can see their own headers, so the library cannot come to depend on one.
file(GLOB_RECURSE format_sources CONFIGURE_DEPENDS formats/src/*.cpp)
add_library(kifu_formats OBJECT ${format_sources})
target_include_directories(kifu_formats PRIVATE formats/src)
target_link_libraries(kifu_formats PRIVATE kifu_dependencies)
compile_by_folder(kifu_formats)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS lib/src/*.cpp)
file(GLOB web_files CONFIGURE_DEPENDS lib/web/*)
embed_files(web_source ${web_files})
add_library(kifu STATIC ${library_sources} ${web_source} $<TARGET_OBJECTS:kifu_formats>)
add_library(kifu::kifu ALIAS kifu)
target_compile_features(kifu PUBLIC cxx_std_20)
target_include_directories(kifu PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/include>)
target_link_libraries(kifu PRIVATE $<BUILD_INTERFACE:kifu_dependencies> ${linked_libraries})
compile_by_folder(kifu)
set_source_files_properties(lib/src/version.cpp PROPERTIES COMPILE_DEFINITIONS KIFU_VERSION="${PROJECT_VERSION}")

# The tools and tests also use the headers under src/, which are not public and may change.
add_library(kifu_internals INTERFACE)
target_include_directories(kifu_internals INTERFACE lib/src formats/src)
target_link_libraries(kifu_internals INTERFACE kifu fmt::fmt Boost::filesystem Iconv::Iconv)

add_subdirectory(tools)
if(KIFU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(KIFU_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
