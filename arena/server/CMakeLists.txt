# The pages are shipped data, found at <executable>/../share/sungka/server-pages.
file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
set(shipped ${PROJECT_BINARY_DIR}/share/sungka/server-pages)

# The folder is flat, so each of CodeMirror's files gets a prefix. page/code_box.js loads them.
foreach(part lib/codemirror.js lib/codemirror.css addon/edit/matchbrackets.js
    addon/comment/comment.js addon/mode/simple.js mode/clike/clike.js
    mode/javascript/javascript.js mode/python/python.js mode/rust/rust.js mode/toml/toml.js)
  cmake_path(GET part FILENAME name)
  if(CODEMIRROR)
    configure_file(${CODEMIRROR}/${part} ${shipped}/cm-${name} COPYONLY)
  else()
    file(CONFIGURE OUTPUT ${shipped}/cm-${name} CONTENT "/* This build has no CodeMirror. */\n")
  endif()
  install(FILES ${shipped}/cm-${name} DESTINATION share/sungka/server-pages)
endforeach()

add_custom_command(OUTPUT page.copied DEPENDS ${page}
  COMMAND ${CMAKE_COMMAND} -E copy ${page} ${shipped}
  COMMAND ${CMAKE_COMMAND} -E touch page.copied)
add_custom_target(server_page DEPENDS page.copied)
add_dependencies(sungka server_page)
install(FILES ${page} DESTINATION share/sungka/server-pages)
