mahjong_module(
  campaign
  PUBLIC mahjong::gen mahjong::judge mahjong::store
  PRIVATE mahjong::shrink fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads)
mahjong_tests(campaign mahjong::solver mahjong::testing PARTS 2)
