# add_layer(NAME FOLDER [LOWER LAYER]...) makes the target kifu_NAME of the sources in a folder. tests/layers_test.cpp
# reads these calls, and fails on an include of any other layer. It also says what lib/api and tools may include.
function(add_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  # Of the folders posix and windows, only that of this system is built.
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix/[^/]*$")
  else()
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$")
  endif()
  add_library(kifu_${name} STATIC ${sources})
  list(TRANSFORM ARGN PREPEND kifu_)
  target_link_libraries(kifu_${name} PUBLIC ${ARGN})
  compile_by_folder(kifu_${name})
endfunction()
