mahjong_module(gen PUBLIC mahjong::problem)
mahjong_tests(gen mahjong::solver)
