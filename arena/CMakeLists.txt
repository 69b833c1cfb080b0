find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS program_options)

# One library for each folder. The other arguments are what it links.
function(sungka_add_layer folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(arena_${folder} STATIC ${sources})
  target_link_libraries(arena_${folder} PUBLIC ${ARGN})
endfunction()

sungka_add_layer(stats Sungka::sdk Eigen3::Eigen Boost::headers)
