find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS program_options)

# The weights are compiled in, each file as one string literal.
file(GLOB weight_files CONFIGURE_DEPENDS weights/*.weights)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weight_files})
set(literals "")
foreach(weight_file IN LISTS weight_files)
  file(READ ${weight_file} text)
  string(APPEND literals "R\"weights(${text})weights\"sv,\n")
endforeach()
file(GENERATE OUTPUT built_in_weights.inc CONTENT "${literals}")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|commands)\\.cpp$")
add_library(sigay STATIC ${sources})
target_include_directories(sigay PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(sigay PUBLIC Sungka::sdk Threads::Threads)
# The weights are longer than the standard's limit for a literal, but GCC and Clang accept them.
set_source_files_properties(knowledge.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
# These let the trainer's loops be vectorised, and keep its sums the same on every processor.
set_source_files_properties(learner.cpp PROPERTIES
  COMPILE_OPTIONS "-fno-math-errno;-fno-trapping-math;-ffp-contract=off")

sungka_add_bot(sigay main.cpp commands.cpp)
target_link_libraries(sungka-sigay PRIVATE sigay Boost::program_options)
