#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/boards/certificates.hpp"
#include "mahjong/check/check.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

Exit run_verify(const Arguments& arguments, report::Console& console) {
  const std::string& file = arguments.operands[0];
  const std::string& certificate_file = arguments.operands[1];
  if (file == "-" && certificate_file == "-")
    throw InputError("only one of the two files can be standard input");
  CaseReader reader(support::open_for_reading(file), read_options(file, console));
  Case problem;
  std::uint64_t proved = 0;
  std::uint64_t surplus = 0;
  const auto reject = [&](const std::string& flaw) {
    console.print(fmt::format("Case #{}: not proved: {}\n", reader.case_number(), flaw));
  };
  boards::read_certificates(
      support::open_for_reading(certificate_file), certificate_file, [&](const Certificate& certificate) {
        if (!reader.next(problem)) {
          ++surplus;
        } else if (const std::optional<std::string> flaw = check::find_flaw(problem, certificate)) {
          reject(*flaw);
        } else {
          ++proved;
          console.print(answer_line(reader.case_number(), certificate.answer));
        }
      });
  while (reader.next(problem)) reject("it has no certificate");

  const bool good = proved == reader.case_number() && surplus == 0;
  console.print(fmt::format(
      "{}: {} of {} proved both achievable and least{}.\n",
      console.style()(good ? report::Tone::good : report::Tone::bad, good ? "PASSED" : "FAILED"), proved,
      support::counted(reader.case_number(), "answer"),
      surplus > 0 ? fmt::format("; {} for no case of this file", support::counted(surplus, "certificate"))
                  : ""));
  return good ? Exit::ok : Exit::failure_found;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "FILE CERTIFICATE",
          2,
          2,
          "Check a certificate, without trusting any solver",
          "Replays each plan by the statement's rules and checks each refutation against the two boards. "
          "Exits 0 only if every answer is proved.",
          "mahjong verify input.in proof.json",
          {},
          run_verify};
}

}  // namespace mahjong::cli
