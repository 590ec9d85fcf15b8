mahjong_module(
  judge
  PUBLIC mahjong::problem mahjong::toolchain
  PRIVATE mahjong::solver mahjong::search mahjong::check fmt::fmt)
mahjong_tests(judge mahjong::gen mahjong::solver mahjong::testing)
