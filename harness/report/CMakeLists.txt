# The target mahjong::report is release 1.0's, in compat.
mahjong_module(
  reports
  PUBLIC mahjong::engine
  PRIVATE fmt::fmt pugixml::pugixml $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
mahjong_assets(reports mahjong::report page.css page.js)
mahjong_tests(reports mahjong::boards mahjong::external mahjong::report mahjong::solver mahjong::testing nlohmann_json::nlohmann_json)
