add_subdirectory(starters)

# A bot's executable is sungka-NAME, so that the arena finds it by NAME.
function(sungka_add_bot name)
  add_executable(sungka-${name} ${ARGN})
  target_link_libraries(sungka-${name} PRIVATE Sungka::sdk)
  target_compile_definitions(sungka-${name} PRIVATE SUNGKA_VERSION="${PROJECT_VERSION}")
  install(TARGETS sungka-${name})
  add_dependencies(sungka_bots sungka-${name})
endfunction()

add_custom_target(sungka_bots)
sungka_add_bot(random random/main.cpp)
sungka_add_bot(greedy greedy/main.cpp)
sungka_add_bot(minimax minimax/main.cpp)

add_library(mcts STATIC mcts/tree.cpp)
target_link_libraries(mcts PUBLIC Sungka::sdk)
sungka_add_bot(mcts mcts/main.cpp)
target_link_libraries(sungka-mcts PRIVATE mcts)

add_subdirectory(sigay)
