mahjong_module(gen PUBLIC mahjong::problem)
target_include_directories(mahjong_gen PRIVATE src)
mahjong_tests(gen mahjong::solver)
