# Puts the styles, the scripts and the library into index.html, since a page from disk may load no other file as a worker.
function(read_files variable)
  foreach(path IN LISTS ARGN)
    file(READ ${path} text)
    string(APPEND whole "${text}\n")
  endforeach()
  set(${variable} "${whole}" PARENT_SCOPE)
endfunction()

set(here ${CMAKE_CURRENT_LIST_DIR})
set(web ${here}/../../render/web)
read_files(styles ${web}/report.css ${web}/board.css ${here}/page.css)
read_files(worker ${LIBRARY} ${here}/worker.js)
read_files(scripts ${web}/index.js ${web}/replay.js ${here}/words.js ${here}/files.js ${here}/zip.js
  ${here}/library.js ${here}/page.js)
configure_file(${here}/page.html index.html @ONLY)
