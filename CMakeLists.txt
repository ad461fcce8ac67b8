cmake_minimum_required(VERSION 3.22)
project(kifu VERSION 0.1.0 DESCRIPTION "Tools for Go and shogi records" LANGUAGES C CXX)

option(KIFU_BUILD_TOOLS "Build and install the five tools" ${PROJECT_IS_TOP_LEVEL})
option(KIFU_BUILD_TESTS "Build the tests (needs the tools)" ${PROJECT_IS_TOP_LEVEL})
option(KIFU_BUILD_BENCH "Build the programs of scripts/bench" OFF)
option(KIFU_WARNINGS_AS_ERRORS "Treat warnings as errors" OFF)
option(KIFU_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KIFU_UNITY "Compile each folder as one unit, which builds and runs faster" ON)
option(KIFU_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/compiler_options.cmake)
include(cmake/embed.cmake)

# All of the code, with headers that are not public and may change. The library cannot see the formats' headers, so it
# cannot come to depend on one.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS lib/src/*.cpp)
file(GLOB web_files CONFIGURE_DEPENDS lib/web/*)
embed_files(web_source ${web_files})
add_library(kifu_core STATIC ${library_sources} ${web_source})
target_include_directories(kifu_core PUBLIC lib/include lib/src)
target_include_directories(kifu_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(kifu_core
  PUBLIC Boost::filesystem fmt::fmt Iconv::Iconv
  PRIVATE TBB::tbb LibArchive::LibArchive ZLIB::ZLIB Threads::Threads tomlplusplus::tomlplusplus
    ${XXHASH_LIBRARY} ${UTF8PROC_LIBRARY})
target_compile_definitions(kifu_core PRIVATE KIFU_VERSION="${PROJECT_VERSION}")
compile_by_folder(kifu_core)

file(GLOB_RECURSE format_sources CONFIGURE_DEPENDS formats/src/*.cpp)
add_library(kifu_internals STATIC ${format_sources})
target_include_directories(kifu_internals PUBLIC formats/src)
target_include_directories(kifu_internals SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(kifu_internals PUBLIC kifu_core)
compile_by_folder(kifu_internals)

# What other programs link: the public headers, and nothing else.
add_library(kifu SHARED formats/api/game.cpp lib/src/version.cpp)
add_library(kifu::kifu ALIAS kifu)
target_compile_features(kifu PUBLIC cxx_std_17)
target_compile_definitions(kifu PRIVATE KIFU_VERSION="${PROJECT_VERSION}")
target_include_directories(kifu PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/formats/include>)
target_link_libraries(kifu PRIVATE $<BUILD_INTERFACE:kifu_internals>)
# A struct that grows keeps programs compiling, but not old binaries running.
set_target_properties(kifu PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

if(KIFU_BUILD_TOOLS)
  add_subdirectory(tools)
endif()
if(KIFU_BUILD_TOOLS AND KIFU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(KIFU_BUILD_BENCH)
  add_subdirectory(tests/bench)
endif()
if(KIFU_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
