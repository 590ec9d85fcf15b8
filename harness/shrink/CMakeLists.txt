mahjong_module(shrink PUBLIC mahjong::problem PRIVATE mahjong::gen mahjong::support)
mahjong_tests(shrink mahjong::gen mahjong::solver mahjong::support)
