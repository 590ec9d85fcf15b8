mahjong_module(
  report
  PUBLIC mahjong::engine
  PRIVATE fmt::fmt pugixml::pugixml $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
mahjong_assets(report mahjong::report page.css page.js)
mahjong_tests(report mahjong::boards mahjong::given mahjong::solver mahjong::testing nlohmann_json::nlohmann_json)
