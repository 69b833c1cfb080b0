# The package pysungka, in python/ of the build folder. pip names its own interpreter.
find_program(Python_EXECUTABLE python3 HINTS /usr/bin REQUIRED)
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED CONFIG)

set(package ${PROJECT_BINARY_DIR}/python/pysungka)
add_custom_target(pysungka ALL)

# Only `cmake --install --component python` installs the package: it suits one Python version.
set(install_options DESTINATION pysungka COMPONENT python EXCLUDE_FROM_ALL)

function(sungka_add_python_module name library)
  Python_add_library(${name} MODULE WITH_SOABI ${ARGN})
  target_link_libraries(${name} PRIVATE ${library} pybind11::headers)
  target_compile_definitions(${name} PRIVATE SUNGKA_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES
    CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${package})
  install(TARGETS ${name} LIBRARY ${install_options})
  add_dependencies(pysungka ${name})
endfunction()

sungka_add_python_module(_engine sungka_engine module.cpp batch.cpp)
sungka_add_python_module(_sdk sungka_sdk ${PROJECT_SOURCE_DIR}/protocol/python/module.cpp)

file(GLOB files CONFIGURE_DEPENDS pysungka/*.py pysungka/*.pyi pysungka/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS files)
  configure_file(${file} ${package}/ COPYONLY)
endforeach()
install(FILES ${files} ${install_options})
