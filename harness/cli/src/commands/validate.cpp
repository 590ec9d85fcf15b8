#include <fmt/format.h>

#include "command.hpp"
#include "mahjong/report/data.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

Exit run_validate(const Arguments& arguments, report::Console& console) try {
  const auto open = open_problem(arguments, console, {.legality = true, .outputs = false});
  if (arguments.operands.empty()) {
    const description::Description& problem = open->description;
    if (!problem.statement && !problem.package_statement)
      throw InputError("give the files to check, or a --spec to see how it is read");
    console.print(
        report::statement_text(problem.statement ? *problem.statement : *problem.package_statement));
  }
  Exit exit = Exit::ok;
  for (const std::string& file : arguments.operands) try {
      open->validate(file, arguments.has("strict"));
      console.print(fmt::format("{}: valid\n", support::printable(support::input_name(file))));
    } catch (const InputError& error) {
      console.note(error.what());
      exit = Exit::bad_input;
    }
  return exit;
} catch (const spec::Refusal& refusal) {
  if (!arguments.operands.empty()) throw;
  console.print(support::printable_lines(refusal.draft()));
  console.note(refusal.what());
  return Exit::bad_input;
}

}  // namespace

Command validate_command() {
  return {
      "validate",
      {"FILE... | --spec FILE [FILE...]", 0, any_number},
      "Check that input files are legal, or show how a spec is read",
      "Holds them to the contest's limits or to the spec, names the first fault in each, and exits 2 if any "
      "has one. With no "
      "files it prints the spec in the plain notation. That has the format, in lines such as `N K` and `A_1 "
      "... A_N`, and "
      "constraints such as `1 <= K <= N <= 2e5`, `A_i are distinct`, `sum of N <= 2e5`, `if T_i = 1: X_i <= "
      "H`, "
      "`S is a string of length N consisting of lowercase letters` and `(u_i, v_i) is a tree on N vertices`. "
      "For a statement that is refused it prints a draft, to save, mend and give as the spec.",
      "mahjong validate input.in --strict",
      Options{flag("strict", "also require the exact layout: single spaces, one row a line, LF line ends")} +
          limit_options + spec_options,
      run_validate};
}

}  // namespace mahjong::cli
