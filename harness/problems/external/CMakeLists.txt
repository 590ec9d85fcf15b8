mahjong_module(
  external INTERNAL
  PUBLIC mahjong::engine mahjong::spec
  PRIVATE mahjong::report mahjong::toml fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(mahjong_external PRIVATE src)
mahjong_optimise(external)
mahjong_tests(external fmt::fmt)
mahjong_script_tests(external)
