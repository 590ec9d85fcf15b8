# It must not link a module that has boards.
mahjong_module(given INTERNAL PUBLIC mahjong::data PRIVATE fmt::fmt)
target_include_directories(mahjong_given PRIVATE src)
mahjong_embed(given assets/spec_validator.cpp)
mahjong_optimise(given)
mahjong_tests(given fmt::fmt)
mahjong_script_tests(given)
