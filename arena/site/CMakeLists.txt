# The page is shipped data, found at <executable>/../share/sungka/site.
find_file(CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js REQUIRED
  DOC "Chart.js 3, as in Debian's libjs-chart.js")
file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
set(shipped ${PROJECT_BINARY_DIR}/share/sungka/site)

configure_file(${CHART_JS} ${shipped}/chart.min.js COPYONLY)
add_custom_command(OUTPUT page.copied DEPENDS ${page}
  COMMAND ${CMAKE_COMMAND} -E copy ${page} ${shipped}
  COMMAND ${CMAKE_COMMAND} -E touch page.copied)
add_custom_target(site_page DEPENDS page.copied)
add_dependencies(sungka site_page)
install(FILES ${page} ${shipped}/chart.min.js DESTINATION share/sungka/site)
