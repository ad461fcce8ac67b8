find_package(CLI11 2 REQUIRED)

add_library(kifu_tools STATIC check_options.cpp command_line.cpp filter_options.cpp self_description.cpp tool.cpp)
target_link_libraries(kifu_tools PUBLIC kifu_run kifu_formats PRIVATE CLI11::CLI11)
set(tools lint info convert tag report find diff edit solve)
list(JOIN tools " " tool_names)
target_compile_definitions(kifu_tools PRIVATE KIFU_TOOLS="${tool_names}")
compile_by_folder(kifu_tools)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)

foreach(tool ${tools})
  set(name kifu-${tool})
  add_executable(${name} ${tool}_main.cpp)
  target_link_libraries(${name} PRIVATE kifu_tools)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  install(TARGETS ${name})

  # Each tool writes its own man page and completions from its options.
  if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_custom_command(OUTPUT ${name}.1 ${name}.bash _${name} DEPENDS ${name} COMMENT "Describing ${name}"
      COMMAND ${name} --describe man > ${name}.1
      COMMAND ${name} --describe bash > ${name}.bash
      COMMAND ${name} --describe zsh > _${name})
    add_custom_target(describe-${tool} ALL DEPENDS ${name}.1)
    set(made ${CMAKE_CURRENT_BINARY_DIR})
    install(FILES ${made}/${name}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${made}/${name}.bash RENAME ${name} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES ${made}/_${name} DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  endif()
endforeach()
