# Each file is one test to CTest, run by the interpreter that the package was built for.
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME python:${name} COMMAND ${Python_EXECUTABLE} -B ${script})
  set_tests_properties(python:${name} PROPERTIES TIMEOUT 600
    ENVIRONMENT "SUNGKA=$<TARGET_FILE:sungka>;PYTHONPATH=${PROJECT_BINARY_DIR}/python")
endforeach()
