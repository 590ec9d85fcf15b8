#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

std::string spec_text(const description::Statement& statement) {
  const spec::Remarks& remarks = statement.remarks;
  std::string text = plain_text(statement.model);
  const auto remark = [&](bool is_made, const std::string& words) {
    text += is_made ? "# " + words + '\n' : "";
  };
  for (const std::string& line : remarks.left_to_validator) remark(true, "left to the validator: " + line);
  remark(!remarks.samples.empty(), support::counted(remarks.samples.size(), "sample") + ", which it accepts");
  const spec::Tolerance& error = remarks.tolerance;
  remark(error.absolute || error.relative,
         fmt::format("outputs may be off by {}{}", error.absolute.value_or(error.relative.value_or(0)),
                     !error.relative   ? ", as an absolute error"
                     : !error.absolute ? ", as a relative error"
                                       : ""));
  remark(remarks.ignores_case, "outputs may be in any letter case");
  remark(!remarks.several_answers.empty(), "a checker is needed: " + remarks.several_answers);
  remark(!remarks.time_limit.empty(), "time limit " + remarks.time_limit);
  remark(!remarks.memory_limit.empty(), "memory limit " + remarks.memory_limit);
  return support::printable_lines(text);
}

Exit run_validate(const Arguments& arguments, report::Console& console) {
  const auto open = open_problem(arguments, console, {.legality = true, .outputs = false});
  if (arguments.operands.empty()) {
    if (open->description.statement == nullptr)
      throw InputError("give the files to check, or a --spec to see how it is read");
    console.print(spec_text(*open->description.statement));
  }
  Exit exit = Exit::ok;
  for (const std::string& file : arguments.operands) try {
      open->validate(file, arguments.has("strict"));
      console.print(fmt::format("{}: valid\n", file == "-" ? "standard input" : support::printable(file)));
    } catch (const InputError& error) {
      console.note(error.what());
      exit = Exit::bad_input;
    }
  return exit;
}

}  // namespace

Command validate_command() {
  return {
      "validate",
      "FILE... | --spec FILE [FILE...]",
      0,
      any_number,
      "Check that input files are legal, or show how a spec is read",
      "Holds them to the contest's limits or to the spec, names the first fault in each, and exits 2 if any "
      "has one. With no "
      "files it prints the spec in the plain notation. That has the format, in lines such as `N K` and `A_1 "
      "... A_N`, and "
      "constraints such as `1 <= K <= N <= 2e5`, `A_i are distinct`, `sum of N <= 2e5`, `if T_i = 1: X_i <= "
      "H`, "
      "`S is a string of length N consisting of lowercase letters` and `(u_i, v_i) is a tree on N vertices`.",
      "mahjong validate input.in --strict",
      Options{flag("strict", "also require the exact layout: single spaces, one row a line, LF line ends")} +
          limit_options() + spec_options(),
      run_validate};
}

}  // namespace mahjong::cli
