# Every starter ships spar.py as one file that works alone. Its import of sungka.py is replaced
# with that file's code, so the repository holds the Python rules only once.
function(assemble_spar output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS python/spar.py python/sungka.py)
  file(READ python/spar.py spar)
  file(READ python/sungka.py rules)
  string(REGEX MATCH "\nfrom sungka import [^\n]*\n" import "${spar}")
  string(REGEX MATCH "\nfrom __future__ import annotations\n\n(.*)" found "${rules}")
  if(NOT import OR NOT found)
    message(FATAL_ERROR "spar.py must import from sungka, and sungka.py from __future__")
  endif()
  set(heading "# The rules, as in the Python starter's sungka.py")
  string(REPLACE "${import}" "\n${heading}\n${CMAKE_MATCH_1}\n\n# Sparring\n" spar "${spar}")
  file(WRITE ${output} "${spar}")
endfunction()

set(spar ${CMAKE_CURRENT_BINARY_DIR}/spar.py)
assemble_spar(${spar})

# `sungka new` copies these from <executable>/../share/sungka/starters.
foreach(language cpp java javascript python)
  file(GLOB shipped CONFIGURE_DEPENDS LIST_DIRECTORIES false ${language}/*)
  list(FILTER shipped EXCLUDE REGEX "/spar\\.py$")
  list(APPEND shipped ${spar})
  foreach(path IN LISTS shipped)
    cmake_path(GET path FILENAME name)
    configure_file(${path} ${PROJECT_BINARY_DIR}/share/sungka/starters/${language}/${name} COPYONLY)
  endforeach()
  install(FILES ${shipped} DESTINATION share/sungka/starters/${language})
endforeach()

if(SUNGKA_DEVELOP)
  # Built only to check it with our warnings and clang-tidy. C++17, as contestants may have an older
  # compiler.
  add_library(cpp_starter OBJECT cpp/bot.cpp)
  set_target_properties(cpp_starter PROPERTIES CXX_STANDARD 17)
endif()
