# The parts that the arena can be built without, because not every system has a package for them.
option(SUNGKA_OPTIONAL_PARTS "Use libnats, cmark, Chart.js and CodeMirror, where they are found" ON)

if(SUNGKA_OPTIONAL_PARTS)
  pkg_check_modules(nats QUIET IMPORTED_TARGET libnats>=3.4)
  pkg_check_modules(cmark QUIET IMPORTED_TARGET libcmark>=0.29)  # earlier ones pass HTML through
  find_file(CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js
    DOC "Chart.js 3, as in Debian's libjs-chart.js")
  find_path(CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror
    DOC "CodeMirror 5, as in Debian's libjs-codemirror")
else()
  foreach(found nats_FOUND cmark_FOUND CHART_JS CODEMIRROR)
    unset(${found} CACHE)
  endforeach()
endif()

function(sungka_report_missing found name effect)
  if(NOT ${found})
    message(NOTICE "Building without ${name}: ${effect}.")
  endif()
endfunction()

sungka_report_missing(nats_FOUND libnats "games cannot be played on other machines")
sungka_report_missing(cmark_FOUND cmark "the server shows the host's welcome as plain text")
sungka_report_missing(CHART_JS Chart.js "the pages have a line of text in place of each chart")
sungka_report_missing(CODEMIRROR CodeMirror "the server's editor is a plain text box")
