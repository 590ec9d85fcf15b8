# The installed library renders runs, and does without the modules of test sets. So their rendering is apart.
mahjong_module(data_report INTERNAL PUBLIC mahjong::data PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
