mahjong_module(
  boards
  PUBLIC mahjong::engine mahjong::gen mahjong::problem
  PRIVATE mahjong::report mahjong::solver mahjong::search mahjong::check fmt::fmt
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(mahjong_boards PRIVATE src)
mahjong_assets(boards mahjong::boards boards.css frames.js board.js viewer.js)
mahjong_optimise(boards)
mahjong_tests(boards mahjong::solver mahjong::testing PARTS 2)

# This is the name that a user's project links.
add_library(mahjong::campaign ALIAS mahjong_boards)
set_target_properties(mahjong_boards PROPERTIES EXPORT_NAME campaign)
