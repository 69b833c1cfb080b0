file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sungka_engine STATIC ${sources})
target_include_directories(sungka_engine PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(sungka_engine PUBLIC cxx_std_20)
set_target_properties(sungka_engine PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
target_compile_options(sungka_engine PRIVATE -fno-semantic-interposition)

install(TARGETS sungka_engine EXPORT Sungka)
install(DIRECTORY include/ TYPE INCLUDE)
