mahjong_module(problem)
mahjong_tests(problem)
