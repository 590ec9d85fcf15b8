# The target mahjong::store is release 1.0's, in compat.
mahjong_module(corpus PUBLIC mahjong::base mahjong::support)
