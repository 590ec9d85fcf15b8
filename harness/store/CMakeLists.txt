mahjong_module(store PUBLIC mahjong::base mahjong::support)
