find_package(Catch2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
include(Catch)

# Tests are many and mostly wait on the product, so compile time matters more than their speed.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(quick_compile -O0)

# These need no Catch2, so benchmarks can use them too.
set(program_sources support/files.cpp support/paths.cpp support/programs.cpp)
add_library(test_programs STATIC ${program_sources})
target_compile_options(test_programs PRIVATE ${quick_compile})

file(GLOB support_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} support/*.cpp)
list(REMOVE_ITEM support_sources ${program_sources})
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC
  test_programs Catch2::Catch2 nlohmann_json::nlohmann_json Sungka::sdk)
target_compile_options(test_support PUBLIC ${quick_compile})
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "SUNGKA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SUNGKA_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
set_source_files_properties(support/programs.cpp PROPERTIES COMPILE_DEFINITIONS
  SUNGKA_PYTHON="${PYTHON}")

# One executable for a folder of tests, which has the name of the folder that it tests. The other
# arguments are the libraries that it calls. Most tests run the programs instead.
function(sungka_add_tests folder)
  string(MAKE_C_IDENTIFIER test_${folder} target)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE test_support ${ARGN})
  catch_discover_tests(${target} TEST_PREFIX "${folder}:"
    PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED: TIMEOUT 600)
  if(NOT folder MATCHES "^(engine|protocol)$")
    add_dependencies(${target} sungka sungka_bots)
  endif()
endfunction()

# Stands for tests that this build or this machine cannot run. In CI that is a failure.
function(sungka_skip name reason)
  add_test(NAME ${name} COMMAND sh -c [=[test -z "$CI" && printf 'SKIPPED: '; echo "$0"; false]=] "${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED:)
endfunction()

sungka_add_tests(engine)
sungka_add_tests(protocol)

sungka_add_tests(bots)
sungka_add_tests(bots/mcts mcts)
sungka_add_tests(bots/sigay sigay)
sungka_add_tests(bots/starters)
add_executable(cpp_starter_driver bots/starters/drivers/driver.cpp)
add_dependencies(test_bots_starters cpp_starter_driver)

sungka_add_tests(arena/analysis arena_analysis)
sungka_add_tests(arena/base arena_base)
sungka_add_tests(arena/bot_files)
sungka_add_tests(arena/cli)
sungka_add_tests(arena/contest arena_contest)
sungka_add_tests(arena/formats arena_formats)
sungka_add_tests(arena/openings arena_formats arena_openings)
sungka_add_tests(arena/options arena_options)
sungka_add_tests(arena/player arena_player)
sungka_add_tests(arena/process arena_process)
sungka_add_tests(arena/referee arena_referee)
sungka_add_tests(arena/report arena_formats arena_site)
sungka_add_tests(arena/run arena_run)
sungka_add_tests(arena/sandbox arena_sandbox)
sungka_add_tests(arena/server arena_server)
sungka_add_tests(arena/stats arena_stats)
sungka_add_tests(arena/store arena_store)
sungka_add_tests(arena/submission arena_submission)

add_executable(peaked_bot mocks/peaked_bot.cpp)
target_link_libraries(peaked_bot PRIVATE Sungka::sdk)
add_dependencies(test_arena_formats peaked_bot)

find_program(NATS_SERVER nats-server PATHS /usr/sbin)
if(nats_FOUND AND NATS_SERVER)
  sungka_add_tests(arena/remote arena_remote)
  foreach(target test_arena_remote test_arena_server)
    target_compile_definitions(${target} PRIVATE SUNGKA_NATS_SERVER="${NATS_SERVER}")
  endforeach()
else()
  sungka_skip(arena/remote "workers need libnats and nats-server")
endif()
if(NOT cmark_FOUND)
  target_compile_definitions(test_arena_server PRIVATE SUNGKA_WITHOUT_CMARK)
endif()

# A sanitized benchmark means nothing, and neither Python nor an outside project can use a
# sanitized SDK.
if(NOT SUNGKA_SANITIZE)
  add_subdirectory(benchmarks)
  foreach(route install deb find-package fetch-content)
    if(route STREQUAL deb AND (SUNGKA_ENVIRONMENT OR NOT EXISTS /etc/debian_version))
      sungka_skip(package:deb "a Debian package needs Debian's libraries")
      continue()
    endif()
    add_test(package:${route} ${CMAKE_CURRENT_SOURCE_DIR}/package/run.sh ${route} ${PROJECT_BINARY_DIR})
    set_tests_properties(package:${route} PROPERTIES
      ENVIRONMENT "PYTHON=${PYTHON};SUNGKA_ENVIRONMENT=${SUNGKA_ENVIRONMENT}")
  endforeach()
  add_subdirectory(python)
endif()

add_subdirectory(fuzz)
add_test(bootstrap ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/package/bootstrap_test.py)

# The pages, in headless Chromium. Each file is one test to CTest, since a browser is slow to start.
foreach(folder arena/site arena/server)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*_test.mjs)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    if(NOT CHART_JS OR NOT CODEMIRROR OR NOT cmark_FOUND)
      sungka_skip(${folder}:${name} "the pages' tests need Chart.js, CodeMirror and cmark")
      continue()
    endif()
    add_test(NAME ${folder}:${name} COMMAND node ${script})
    set_tests_properties(${folder}:${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED: TIMEOUT 900
      ENVIRONMENT "SUNGKA=$<TARGET_FILE:sungka>;PYTHON=${PYTHON}")
  endforeach()
endforeach()
