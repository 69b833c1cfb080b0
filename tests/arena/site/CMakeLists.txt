# The site, in headless Chromium. Each file is one test to CTest, since a browser is slow to start.
file(GLOB scripts CONFIGURE_DEPENDS *_test.mjs)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME arena/site:${name} COMMAND node ${script})
  set_tests_properties(arena/site:${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED: TIMEOUT 900
    ENVIRONMENT "SUNGKA=$<TARGET_FILE:sungka>;PYTHON=${PYTHON}")
endforeach()
