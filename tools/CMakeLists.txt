# Each tool is a file NAME_tool.cpp that defines NAME_tool (see tool_entry.hpp), and a line here.
set(tools
  lint
  convert
  diff
  edit
  info
  find
  book
  review
  solve
  tag
  report
)

find_package(CLI11 2 REQUIRED)

# The target and the component `tools` are what a package holds: everything but the C++ library.
add_custom_target(tools)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME tools)

foreach(tool ${tools})
  string(APPEND declarations "extern const ToolEntry ${tool}_tool;\n")
  string(APPEND rows "NamedTool{\"${tool}\", &${tool}_tool}, ")
endforeach()
configure_file(tool_list.hpp.in tool_list.hpp @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kifu-program ${sources})
target_include_directories(kifu-program PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(kifu-program PRIVATE kifu_run kifu_formats CLI11::CLI11)
set(bin ${PROJECT_BINARY_DIR}/bin)
set_target_properties(kifu-program PROPERTIES OUTPUT_NAME kifu RUNTIME_OUTPUT_DIRECTORY ${bin})
compile_by_folder(kifu-program)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
install(TARGETS kifu-program)

set(made ${CMAKE_CURRENT_BINARY_DIR})
list(TRANSFORM tools PREPEND kifu- OUTPUT_VARIABLE tool_names)
if(WIN32)
  # A zip holds no links, so the program's other names are small programs that start it.
  add_library(kifu-launcher OBJECT windows/launcher_main.cpp)
  foreach(name ${tool_names})
    add_executable(${name} $<TARGET_OBJECTS:kifu-launcher>)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${bin})
    add_dependencies(${name} kifu-program)
    install(TARGETS ${name})
  endforeach()
else()
  # The program's other names are hard links in the build, so that each can be copied alone, and symbolic ones once
  # installed, which every kind of package keeps.
  file(MAKE_DIRECTORY ${made}/links)
  foreach(name ${tool_names})
    add_custom_command(TARGET kifu-program POST_BUILD BYPRODUCTS ${bin}/${name}
      COMMAND ${CMAKE_COMMAND} -DFILE=$<TARGET_FILE:kifu-program> -DLINK=${bin}/${name}
        -P ${PROJECT_SOURCE_DIR}/cmake/hard_link.cmake)
    add_custom_target(${name})
    add_dependencies(${name} kifu-program)
    file(CREATE_LINK kifu ${made}/links/${name} SYMBOLIC)
    install(FILES ${made}/links/${name} TYPE BIN)
  endforeach()
endif()
add_dependencies(tools ${tool_names})
set(program_names kifu ${tool_names} PARENT_SCOPE)

# The program writes its own man pages and completions from its options.
function(describe name)
  add_custom_command(OUTPUT ${name}.1 ${name}.bash _${name} ${name}.ps1 DEPENDS kifu-program COMMENT "Describing ${name}"
    COMMAND kifu-program ${ARGN} --describe man > ${name}.1
    COMMAND kifu-program ${ARGN} --describe bash > ${name}.bash
    COMMAND kifu-program ${ARGN} --describe zsh > _${name}
    COMMAND kifu-program ${ARGN} --describe powershell > ${name}.ps1)
  target_sources(kifu-descriptions PRIVATE ${made}/${name}.1)
  install(FILES ${made}/${name}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${made}/${name}.bash RENAME ${name} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${made}/_${name} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES ${made}/${name}.ps1 DESTINATION ${CMAKE_INSTALL_DATADIR}/kifu/powershell)
endfunction()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_target(kifu-descriptions ALL)
  add_dependencies(tools kifu-descriptions)
  describe(kifu)
  foreach(tool ${tools})
    describe(kifu-${tool} ${tool})
  endforeach()
endif()
