mahjong_module(
  report
  PUBLIC mahjong::campaign
  PRIVATE mahjong::solver mahjong::check fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# report.html carries its style and script, so they are compiled in.
foreach(asset page.css boards.css frames.js board.js viewer.js)
  file(READ assets/${asset} text)
  cmake_path(GET asset EXTENSION kind)
  string(APPEND embedded${kind} "${text}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS assets/${asset})
endforeach()
configure_file(src/html_assets.cpp.in html_assets.cpp @ONLY)
target_sources(mahjong_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/html_assets.cpp)

mahjong_tests(report mahjong::solver mahjong::testing nlohmann_json::nlohmann_json)
