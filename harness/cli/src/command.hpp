// What a command declares. Parsing, help, the man page and completions are all made from this.
#pragma once

#include <span>

#include "mahjong/report/console.hpp"
#include "options.hpp"

namespace mahjong::cli {

enum class Exit : std::uint8_t { ok = 0, failure_found = 1, bad_input = 2, fault = 3, interrupted = 130 };

inline constexpr std::size_t any_number = ~std::size_t{0};

struct Operands {
  std::string usage;
  std::size_t least;
  std::size_t most;
};

struct Command {
  std::string name;  // one word, or two
  Operands operands;
  std::string summary;
  std::string details;
  std::string example;
  Options options;
  Exit (*run)(const Arguments&, report::Console&);
};

// Each command is defined in commands/, and listed in commands.cpp.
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

// Returns the commands, in the order that help shows them.
std::span<const Command> commands();

// Parses a command's words. If they ask for help, it sets "help" and checks nothing else.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace mahjong::cli
