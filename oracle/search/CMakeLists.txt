mahjong_module(search PUBLIC mahjong::problem)
mahjong_tests(search mahjong::gen)
