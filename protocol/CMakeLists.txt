file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(sungka_sdk STATIC ${sources})
add_library(Sungka::sdk ALIAS sungka_sdk)
target_include_directories(sungka_sdk PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sungka_sdk PUBLIC sungka_engine)
set_target_properties(sungka_sdk PROPERTIES EXPORT_NAME sdk POSITION_INDEPENDENT_CODE ON)
target_compile_options(sungka_sdk PRIVATE -fno-semantic-interposition)

install(TARGETS sungka_sdk EXPORT Sungka)
install(DIRECTORY include/ TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Sungka)
write_basic_package_version_file(SungkaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT Sungka NAMESPACE Sungka:: FILE SungkaConfig.cmake DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SungkaConfigVersion.cmake DESTINATION ${package_dir})
