mahjong_module(toolchain PUBLIC mahjong::process PRIVATE mahjong::problem fmt::fmt)
mahjong_tests(toolchain mahjong::problem mahjong::testing)
