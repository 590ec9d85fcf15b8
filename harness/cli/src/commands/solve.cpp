#include "command.hpp"
#include "mahjong/board_data/commands.hpp"

namespace mahjong::cli {
namespace {

Exit run_solve(const Arguments& arguments, report::Console& console) {
  board_data::solve_file(
      arguments.operands.empty() ? "-" : arguments.operands[0],
      {arguments.text("method").value_or("fast"), arguments.has("explain"), arguments.text("certificate")},
      console);
  return Exit::ok;
}

}  // namespace

Command solve_command() {
  return {"solve",
          {"[FILE]", 0, 1},
          "Answer an input file, as a contest solution would",
          "Reads standard input without a FILE. Takes any number of cases, n up to 4000, colours from 0 to "
          "10^9 and costs from 0 to 10^15.",
          "mahjong solve input.in --explain",
          {choice("method", "METHOD", {"fast", "two-sat", "oracle"}, "how to solve (default fast)"),
           flag("explain", "show the class, an optimal plan, and why nothing cheaper works"),
           text("certificate", "OUT", "write a proof of every answer, for `mahjong verify`")},
          run_solve};
}

}  // namespace mahjong::cli
