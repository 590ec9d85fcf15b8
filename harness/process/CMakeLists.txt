mahjong_module(process PUBLIC mahjong::support PRIVATE fmt::fmt)
mahjong_tests(process mahjong::testing)
