# It must not link a module that has boards.
mahjong_module(data INTERNAL PUBLIC mahjong::formats mahjong::report mahjong::toml PRIVATE fmt::fmt)
target_include_directories(mahjong_data PRIVATE src)
mahjong_tests(data mahjong::testing)
mahjong_script_tests(data)
