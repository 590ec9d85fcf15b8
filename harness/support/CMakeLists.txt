mahjong_module(support PUBLIC $<BUILD_INTERFACE:Boost::headers> PRIVATE mahjong::base fmt::fmt OpenSSL::Crypto PkgConfig::utf8proc Threads::Threads)
mahjong_optimise(support)
mahjong_tests(support mahjong::base mahjong::testing)
