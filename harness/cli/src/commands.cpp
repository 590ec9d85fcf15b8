#include "command.hpp"

namespace mahjong::cli {

std::span<const Command> commands() {
  // clang-format off
  static const std::vector<Command> table{
      fuzz_command(),
      shrink_command(),
      repro_command(),
      exhaust_command(),
      worst_command(),
      merge_command(),
      corpus_list_command(),
      corpus_check_command(),
      corpus_run_command(),
      data_build_command(),
      data_check_command(),
      data_diff_command(),
      judge_command(),
      solve_command(),
      verify_command(),
      validate_command(),
      gen_command(),
      manual_command(),
  };
  // clang-format on
  return table;
}

}  // namespace mahjong::cli
