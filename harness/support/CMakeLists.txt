mahjong_module(support PRIVATE mahjong::problem fmt::fmt OpenSSL::Crypto Threads::Threads)
mahjong_tests(support mahjong::problem mahjong::testing)
