find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS program_options url)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp>=2.5)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
include(optional_parts.cmake)

# These layers mostly set work up and wait for it, and -Og compiles them much sooner. The others get
# -O2, because -O3 makes them no faster.
set(waiting_layers options sandbox bot_files remote run submission analysis contest server cli)

add_executable(sungka cli/main.cpp)

# One library for each folder. The other arguments are what it links.
function(sungka_add_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX /main\\.cpp$)
  add_library(arena_${folder} STATIC ${sources})
  target_link_libraries(arena_${folder} PUBLIC ${ARGN})
  if(folder IN_LIST waiting_layers)
    target_compile_options(arena_${folder} PRIVATE $<$<CONFIG:Release>:-Og>)
  else()
    target_compile_options(arena_${folder} PRIVATE $<$<CONFIG:Release>:-O2>)
    # The linker keeps the first copy of each template, which must be an optimized one.
    target_sources(sungka PRIVATE $<TARGET_OBJECTS:arena_${folder}>)
  endif()
endfunction()

sungka_add_layer(base Sungka::sdk fmt::fmt Threads::Threads)
target_link_libraries(arena_base PRIVATE
  Iconv::Iconv nlohmann_json::nlohmann_json OpenSSL::Crypto spdlog::spdlog PkgConfig::utf8proc)
sungka_add_layer(model arena_base nlohmann_json::nlohmann_json)
sungka_add_layer(stats arena_model)
target_link_libraries(arena_stats PRIVATE Eigen3::Eigen Boost::headers)
sungka_add_layer(options arena_model)
target_link_libraries(arena_options PRIVATE tomlplusplus::tomlplusplus)
sungka_add_layer(report arena_stats)
sungka_add_layer(site arena_report)
sungka_add_layer(store arena_model SQLiteCpp)
sungka_add_layer(process arena_model Boost::headers PkgConfig::seccomp)
sungka_add_layer(sandbox arena_process arena_options)
sungka_add_layer(player arena_process arena_options)
target_link_libraries(arena_player PRIVATE arena_report spdlog::spdlog)
sungka_add_layer(referee arena_player)
sungka_add_layer(bot_files arena_referee arena_sandbox arena_store)
sungka_add_layer(openings arena_player arena_stats arena_store)
sungka_add_layer(remote arena_openings arena_referee arena_sandbox)
sungka_add_layer(formats arena_player arena_report arena_store)
sungka_add_layer(run arena_formats arena_bot_files arena_remote arena_site)
sungka_add_layer(submission arena_bot_files)
target_link_libraries(arena_submission PRIVATE LibArchive::LibArchive PkgConfig::utf8proc)
sungka_add_layer(analysis arena_openings arena_bot_files arena_report)
sungka_add_layer(contest arena_run arena_submission arena_analysis)
sungka_add_layer(server arena_contest)
target_link_libraries(arena_server PRIVATE Boost::url)
sungka_add_layer(cli arena_server)
target_link_libraries(arena_cli PRIVATE Boost::program_options spdlog::spdlog)

if(nats_FOUND)
  target_link_libraries(arena_remote PRIVATE PkgConfig::nats)
else()
  set_property(TARGET arena_remote PROPERTY SOURCES remote/nats_options.cpp remote/nats_settings.cpp)
  set_source_files_properties(remote/nats_options.cpp run/make_slots.cpp cli/worker.cpp PROPERTIES
    COMPILE_DEFINITIONS SUNGKA_WITHOUT_NATS)
endif()

if(cmark_FOUND)
  target_link_libraries(arena_server PRIVATE PkgConfig::cmark)
else()
  set_source_files_properties(server/welcome.cpp PROPERTIES COMPILE_DEFINITIONS SUNGKA_WITHOUT_CMARK)
endif()

if(SUNGKA_ENVIRONMENT)
  file(REAL_PATH ${SUNGKA_ENVIRONMENT} environment)
  set_source_files_properties(sandbox/build_environment.cpp PROPERTIES
    COMPILE_DEFINITIONS SUNGKA_ENVIRONMENT="${environment}")
endif()

if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # Without it <fmt/core.h>, the light header of older versions, has no fmt::format.
  target_compile_definitions(arena_base PUBLIC FMT_DEPRECATED_HEAVY_CORE)
endif()

if(Boost_VERSION VERSION_LESS 1.86)
  target_compile_definitions(arena_process PRIVATE BOOST_PROCESS_USE_STD_FS)
else()
  # From here on Boost.Process is a compiled library.
  find_package(Boost REQUIRED CONFIG COMPONENTS process)
  target_link_libraries(arena_process PRIVATE Boost::process)
endif()

# Boost.Asio does not compile after the system headers of its neighbours.
set_source_files_properties(process/spawn.cpp server/listener.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

target_link_libraries(sungka PRIVATE arena_cli)
foreach(target sungka arena_store)
  target_compile_definitions(${target} PRIVATE SUNGKA_VERSION="${PROJECT_VERSION}")
endforeach()
install(TARGETS sungka)

find_program(HELP2MAN help2man REQUIRED)
add_custom_command(OUTPUT sungka.1 DEPENDS sungka cli/whole_help.sh VERBATIM
  COMMAND ${CMAKE_COMMAND} -E env SUNGKA=$<TARGET_FILE:sungka>
          ${HELP2MAN} --no-info --name "play Sungka bots against each other and rate them"
          --output sungka.1 ${CMAKE_CURRENT_SOURCE_DIR}/cli/whole_help.sh)
add_custom_target(man_page ALL DEPENDS sungka.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sungka.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

add_subdirectory(site)
add_subdirectory(server)
