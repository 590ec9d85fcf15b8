mahjong_module(shrink PUBLIC mahjong::gen mahjong::problem PRIVATE mahjong::support)
mahjong_tests(shrink mahjong::gen mahjong::solver mahjong::support)
