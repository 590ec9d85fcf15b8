mahjong_module(
  store
  PUBLIC mahjong::problem mahjong::support
  PRIVATE mahjong::judge fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
mahjong_tests(store mahjong::gen mahjong::solver mahjong::testing)
