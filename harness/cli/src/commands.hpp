// Each command is defined in commands/, and listed in commands.cpp.
#pragma once

#include "command.hpp"

namespace mahjong::cli {

Command fuzz_command();
Command shrink_command();
Command repro_command();
Command exhaust_command();
Command worst_command();
Command merge_command();
Command corpus_list_command();
Command corpus_check_command();
Command corpus_run_command();
Command data_build_command();
Command data_check_command();
Command data_diff_command();
Command judge_command();
Command solve_command();
Command verify_command();
Command validate_command();
Command gen_command();
Command manual_command();

}  // namespace mahjong::cli
