#include "command.hpp"
#include "mahjong/board_data/commands.hpp"

namespace mahjong::cli {
namespace {

Exit run_verify(const Arguments& arguments, report::Console& console) {
  return board_data::verify_file(arguments.operands[0], arguments.operands[1], console) ? Exit::ok
                                                                                        : Exit::failure_found;
}

}  // namespace

Command verify_command() {
  return {"verify",
          {"FILE CERTIFICATE", 2, 2},
          "Check a certificate, without trusting any solver",
          "Replays each plan by the statement's rules and checks each refutation against the two boards. "
          "Exits 0 only if every answer is proved.",
          "mahjong verify input.in proof.json",
          {},
          run_verify};
}

}  // namespace mahjong::cli
