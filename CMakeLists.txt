cmake_minimum_required(VERSION 3.25)
project(Sungka VERSION 0.1.0 LANGUAGES C CXX)

option(SUNGKA_ARENA "Build the arena and the bots, not only the SDK" ${PROJECT_IS_TOP_LEVEL})
option(SUNGKA_PYTHON "Build the Python package pysungka" OFF)
option(SUNGKA_DEVELOP "Build tests and benchmarks, and treat warnings as errors" OFF)
set(SUNGKA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(SUNGKA_ENVIRONMENT "" CACHE PATH "The conda environment whose tools and libraries the arena uses")

include(GNUInstallDirs)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  find_program(CCACHE ccache)
  if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every checkout share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
  endif()
endif()

# Most of the compiler's time goes to headers and their templates, so each library is compiled as
# one file. Only the development build is not, so that an edit is quick and a missing include shows.
if(PROJECT_IS_TOP_LEVEL AND NOT SUNGKA_DEVELOP AND NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(SUNGKA_DEVELOP)
  add_compile_options(-Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers)
  if(NOT CMAKE_UNITY_BUILD)
    add_compile_options(-Wshadow)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these falsely inside std::string and std::optional.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  endif()
else()
  # A user's build skips the search for warnings, and lets GCC collect its garbage less often.
  add_compile_options(-w $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
endif()
if(SUNGKA_SANITIZE)
  add_compile_options(-fsanitize=${SUNGKA_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SUNGKA_SANITIZE})
endif()

# Private headers are included by their path from the top, as in "arena/model/plan.hpp".
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(engine)
add_subdirectory(protocol)
# A plain Python cannot load a sanitized module.
if(SUNGKA_PYTHON OR (SUNGKA_DEVELOP AND NOT SUNGKA_SANITIZE))
  add_subdirectory(engine/python)
endif()

if(SUNGKA_ARENA)
  add_subdirectory(bots)
  add_subdirectory(arena)
  add_subdirectory(configs)
  install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sungka/docs)
  install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sungka)
endif()

if(SUNGKA_ARENA AND PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Sungka Arena authors")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arena that plays, referees and rates Sungka bots")
  set(CPACK_PACKAGE_DESCRIPTION
      "Matches, regression tests and contests for programs that play the Philippine\nmancala, with five bots and a C++ SDK.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS bubblewrap)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, make, cmake, default-jdk-headless, nodejs, rustc, nats-server")
  include(CPack)
endif()

if(SUNGKA_DEVELOP)
  enable_testing()
  add_subdirectory(tests)
endif()
