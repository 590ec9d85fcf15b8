# The installed library does without descriptions and test sets, so this part of HDU 4306 is a module apart.
mahjong_module(board_data INTERNAL PUBLIC mahjong::boards mahjong::data PRIVATE mahjong::solver mahjong::search mahjong::check fmt::fmt)
target_include_directories(mahjong_board_data PRIVATE src)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} assets/* ${PROJECT_SOURCE_DIR}/corpus/solutions/*/*.*)
mahjong_embed(board_data ${embedded})
mahjong_tests(board_data mahjong::testing)
