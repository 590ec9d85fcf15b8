mahjong_module(
  report
  PUBLIC mahjong::campaign
  PRIVATE mahjong::solver mahjong::check fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
mahjong_tests(report mahjong::solver mahjong::testing nlohmann_json::nlohmann_json)
