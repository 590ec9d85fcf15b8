mahjong_module(testing PUBLIC mahjong::process)
