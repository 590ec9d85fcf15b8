mahjong_module(
  engine
  PUBLIC mahjong::base mahjong::corpus mahjong::toolchain
  PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads)
mahjong_tests(engine mahjong::testing)
