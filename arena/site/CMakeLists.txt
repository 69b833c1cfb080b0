# The page is shipped data, found at <executable>/../share/sungka/site.
file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
set(shipped ${PROJECT_BINARY_DIR}/share/sungka/site)

if(CHART_JS)
  configure_file(${CHART_JS} ${shipped}/chart.min.js COPYONLY)
else()
  file(CONFIGURE OUTPUT ${shipped}/chart.min.js CONTENT "// This build has no Chart.js.\n")
endif()
add_custom_command(OUTPUT page.copied DEPENDS ${page}
  COMMAND ${CMAKE_COMMAND} -E copy ${page} ${shipped}
  COMMAND ${CMAKE_COMMAND} -E touch page.copied)
add_custom_target(site_page DEPENDS page.copied)
add_dependencies(sungka site_page)
install(FILES ${page} ${shipped}/chart.min.js DESTINATION share/sungka/site)
