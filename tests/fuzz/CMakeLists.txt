# Every development build compiles these. With libFuzzer (see docs/architecture.md) they also link.
find_package(fmt REQUIRED)
add_custom_target(fuzzers)
foreach(name IN ITEMS rules position protocol time_control pgn)
  if(SUNGKA_SANITIZE MATCHES fuzzer-no-link)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE Sungka::sdk fmt::fmt)
  target_compile_definitions(fuzz_${name} PRIVATE FMT_DEPRECATED_HEAVY_CORE)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
if(SUNGKA_SANITIZE MATCHES fuzzer-no-link)
  target_sources(fuzz_time_control PRIVATE ${PROJECT_SOURCE_DIR}/arena/model/time_control.cpp
                                           ${PROJECT_SOURCE_DIR}/arena/model/game_clock.cpp)
  target_sources(fuzz_pgn PRIVATE ${PROJECT_SOURCE_DIR}/arena/report/pgn_reader.cpp
                                  ${PROJECT_SOURCE_DIR}/arena/base/errors.cpp
                                  ${PROJECT_SOURCE_DIR}/arena/base/files.cpp)
endif()
