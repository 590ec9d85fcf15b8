mahjong_module(board_data INTERNAL PUBLIC mahjong::boards mahjong::package PRIVATE fmt::fmt)
target_include_directories(mahjong_board_data PRIVATE src)
mahjong_tests(board_data mahjong::testing)
