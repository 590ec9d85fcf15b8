mahjong_module(problem PUBLIC mahjong::base)
mahjong_tests(problem)
