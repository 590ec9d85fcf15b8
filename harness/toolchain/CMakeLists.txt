mahjong_module(toolchain PUBLIC mahjong::process PRIVATE mahjong::base fmt::fmt)
mahjong_tests(toolchain mahjong::base mahjong::testing)
mahjong_script_tests(toolchain)
