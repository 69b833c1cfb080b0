# Shipped data is found at <executable>/../share/sungka, in the build tree as when installed.
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM shipped CMakeLists.txt demo.sh)
foreach(name IN LISTS shipped)
  configure_file(${name} ${PROJECT_BINARY_DIR}/share/sungka/${name} COPYONLY)
endforeach()
install(DIRECTORY ./ DESTINATION share/sungka USE_SOURCE_PERMISSIONS
  PATTERN CMakeLists.txt EXCLUDE PATTERN demo.sh EXCLUDE PATTERN __pycache__ EXCLUDE)
