mahjong_module(
  description INTERNAL
  PUBLIC mahjong::engine mahjong::spec
  PRIVATE mahjong::toml fmt::fmt nlohmann_json::nlohmann_json)
mahjong_tests(description mahjong::testing)
