# Somebody's own bot, on an installed SDK or on one that is fetched from SUNGKA_URL.
cmake_minimum_required(VERSION 3.25)
project(Outside CXX)

if(SUNGKA_URL)
  include(FetchContent)
  FetchContent_Declare(Sungka GIT_REPOSITORY ${SUNGKA_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Sungka)
else()
  find_package(Sungka 0.1 REQUIRED)
endif()

add_executable(mine ${BOT_SOURCE})
target_link_libraries(mine PRIVATE Sungka::sdk)
