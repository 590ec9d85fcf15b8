#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/problem/strict.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

Exit run_validate(const Arguments& arguments, report::Console& console) {
  const Limits limits = limits_from(arguments);
  Exit exit = Exit::ok;
  for (const std::string& file : arguments.operands) {
    const ReadOptions options = read_options(file, console, limits);
    try {
      if (arguments.has("strict")) {
        validate_strictly(store::read_input_file(file), limits, options.name);
      } else {
        CaseReader reader(support::open_for_reading(file), options);
        for (Case problem; reader.next(problem);) {
        }
      }
    } catch (const InputError& error) {
      console.note(error.what());
      exit = Exit::bad_input;
      continue;
    }
    console.print(fmt::format("{}: valid\n", support::printable(options.name)));
  }
  return exit;
}

}  // namespace

Command validate_command() {
  return {
      "validate",
      "FILE...",
      1,
      any_number,
      "Check that input files are legal",
      "Holds them to the contest's limits, names the first fault in each, and exits 2 if any has one.",
      "mahjong validate input.in --strict",
      Options{flag("strict", "also require the exact layout: single spaces, one row a line, LF line ends")} +
          limit_options(),
      run_validate};
}

}  // namespace mahjong::cli
