# The browser page, which scripts/page builds with Emscripten. It has the layers that work on bytes in memory.
cmake_minimum_required(VERSION 3.22)
project(kifu_page LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(KIFU_UNITY ON)
include(${root}/cmake/compiler_options.cmake)
include(${root}/cmake/embed.cmake)

foreach(folder formats lib/base lib/board lib/record lib/analysis lib/document lib/render lib/api/page)
  file(GLOB_RECURSE in_folder CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
  list(APPEND sources ${in_folder})
endforeach()
list(FILTER sources EXCLUDE REGEX "/base/native/")
file(GLOB web_files CONFIGURE_DEPENDS ${root}/lib/render/web/*)
embed_files(web_source ${web_files})
add_executable(kifu ${sources} ${web_source})
compile_by_folder(kifu)

# These libraries are only headers. The rest of their folders is for the host, and must stay out of sight.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt rapidjson kainjow xxhash.h)
  find_file(${name}_PATH ${name} PATHS ${KIFU_HEADERS} /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${name}_PATH} ${headers}/${name} SYMBOLIC)
endforeach()
target_include_directories(kifu PRIVATE ${root} ${root}/lib)
target_include_directories(kifu SYSTEM PRIVATE ${headers})
file(STRINGS ${root}/CMakeLists.txt project_line REGEX "^project")
string(REGEX MATCH "[0-9.]+" version ${project_line})
target_compile_definitions(kifu PRIVATE FMT_HEADER_ONLY XXH_INLINE_ALL KIFU_VERSION="${version}")
target_compile_options(kifu PRIVATE -Os -DNDEBUG -fwasm-exceptions -w)
target_link_options(kifu PRIVATE -O1 -fwasm-exceptions --no-entry
  --js-library=${PROJECT_SOURCE_DIR}/browser_imports.js -sMODULARIZE -sEXPORT_NAME=createKifu -sENVIRONMENT=worker
  -sSINGLE_FILE -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 --strip-all
  -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,HEAPU8)
set_property(TARGET kifu PROPERTY LINK_DEPENDS ${PROJECT_SOURCE_DIR}/browser_imports.js)

add_custom_target(page ALL DEPENDS kifu
  COMMAND ${CMAKE_COMMAND} -DLIBRARY=$<TARGET_FILE:kifu> -P ${PROJECT_SOURCE_DIR}/assemble.cmake)
