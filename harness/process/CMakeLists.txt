mahjong_module(process PUBLIC mahjong::support)
mahjong_tests(process mahjong::testing)
