mahjong_module(testing INTERNAL PUBLIC mahjong::process)
