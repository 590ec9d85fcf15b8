mahjong_module(check PUBLIC mahjong::problem)
mahjong_tests(check mahjong::gen mahjong::solver mahjong::search)
