mahjong_module(solver PUBLIC mahjong::problem)
mahjong_tests(solver mahjong::gen mahjong::search mahjong::check)
