mahjong_module(support PRIVATE mahjong::base fmt::fmt OpenSSL::Crypto PkgConfig::utf8proc Threads::Threads)
mahjong_optimise(support)
mahjong_tests(support mahjong::base mahjong::testing)
