# `sungka new` copies these from <executable>/../share/sungka/starters.
foreach(language cpp java javascript python)
  file(GLOB shipped CONFIGURE_DEPENDS LIST_DIRECTORIES false ${language}/*)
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
