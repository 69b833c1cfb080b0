# Benchmarks are optimised like the product, and run by hand. The other arguments are what one links.
function(sungka_add_benchmark name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

sungka_add_benchmark(rating_simulation arena_stats)
sungka_add_benchmark(ladder_simulation arena_stats)
sungka_add_benchmark(sprt_simulation arena_stats)
sungka_add_benchmark(perft_speed Sungka::sdk)
sungka_add_benchmark(referee_speed arena_store)
sungka_add_benchmark(sandbox_speed arena_referee)
add_dependencies(sandbox_speed sungka_bots)
