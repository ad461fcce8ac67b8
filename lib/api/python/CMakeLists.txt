find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# It holds the library, so a wheel needs only the system's packages beside it.
Python_add_library(_core MODULE WITH_SOABI module.cpp games.cpp gil.cpp positions.cpp reading.cpp)
target_link_libraries(_core PRIVATE kifu_api pybind11::headers)
compile_by_folder(_core)
if(SKBUILD)
  install(TARGETS _core DESTINATION kifu COMPONENT wheel)
  # A wheel cannot hold links, so the scripts of pyproject.toml give the program its other names.
  install(TARGETS kifu-program DESTINATION kifu_tools COMPONENT wheel)
  # scripts/package links other libraries in, and names the folder of their licences.
  if(KIFU_LICENCES)
    install(DIRECTORY ${KIFU_LICENCES} DESTINATION kifu_tools COMPONENT wheel)
  endif()
endif()
