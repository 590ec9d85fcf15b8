mahjong_module(
  engine
  PUBLIC mahjong::base mahjong::store mahjong::toolchain
  PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads)
target_compile_definitions(mahjong_engine PRIVATE MAHJONG_VERSION="${PROJECT_VERSION}")
mahjong_tests(engine mahjong::testing)
