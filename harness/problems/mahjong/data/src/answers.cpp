// Answers a file of cases, and checks a certificate of its answers.
#include <fmt/format.h>

#include "mahjong/board_data/commands.hpp"
#include "mahjong/boards/certificates.hpp"
#include "mahjong/boards/explain.hpp"
#include "mahjong/check/check.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/search/search.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::board_data {
namespace {

ReadOptions read_options(const std::string& file, report::Console& console) {
  return {support::input_name(file), widest_limits,
          [&console](const std::string& note) { console.note(note); }};
}

Solution solve_by_search(const Case& problem, const std::string& place) {
  if (problem.n() > search::phase_search_reach) {
    throw InputError(
        fmt::format("{}: n is {}, but the oracle's exhaustive search reaches only n = {}; use --certificate "
                    "for a proof at any size",
                    place, problem.n(), search::phase_search_reach));
  }
  const std::optional<Solution> solution = search::solve(problem);
  if (!solution) throw std::runtime_error(place + ": the search found no plan, so the answer is unknown");
  return *solution;
}

}  // namespace

void solve_file(const std::string& file, const SolveSettings& settings, report::Console& console) {
  const ReadOptions options = read_options(file, console);

  // Answers wait until more input is needed: few writes for a file, and none held back from a person typing.
  std::string answers;
  const auto flush = [&] { console.print(std::exchange(answers, "")); };
  CaseReader reader(
      [&, bytes = support::open_for_reading(file)](char* buffer, std::size_t capacity) {
        if (!answers.empty()) flush();
        return bytes(buffer, capacity);
      },
      options);

  std::optional<support::AtomicFile> certificate_file;
  std::optional<boards::CertificateWriter> certificates;
  if (const std::optional<std::string>& path = settings.certificate) {
    std::error_code absent;
    if (std::filesystem::equivalent(*path, file, absent))
      throw InputError("--certificate would overwrite the input " + file);
    support::require_replaceable(*path, support::starts_with_marks({R"({"format":1,"cases":[{"answer":)"}));
    if (std::filesystem::is_regular_file(file, absent))
      support::stop_on_signals();  // reading it never blocks
    certificate_file.emplace(*path);
    certificates.emplace([&](std::string_view text) { certificate_file->write(text); });
  }

  const boards::Method fast = boards::make_fast_method();
  try {
    for (Case problem; reader.next(problem);) {
      support::throw_if_stopped();
      const auto place = [&] { return fmt::format("{}: case {}", options.name, reader.case_number()); };
      const Solution solution = settings.method == "fast"      ? fast(problem)
                                : settings.method == "two-sat" ? solver::solve_by_two_sat(problem)
                                                               : solve_by_search(problem, place());
      std::string explanation;
      if (settings.explains || certificates) {
        const solver::Proof proof = solver::prove(problem);
        if (proof.certificate.answer != solution.answer)
          throw std::runtime_error(place() +
                                   ": our methods disagree; `mahjong repro FILE` says which is wrong");
        if (settings.explains)
          explanation = report::indented(boards::explain(problem, proof.kind, proof.certificate), 2);
        if (certificates) certificates->add(proof.certificate);
      }
      answers += answer_line(reader.case_number(), solution.answer) + explanation;
    }
  } catch (const InputError&) {
    flush();
    throw;
  }
  flush();
  if (!certificates) return;
  certificates->finish();
  certificate_file->commit();
}

bool verify_file(const std::string& file, const std::string& certificate_file, report::Console& console) {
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
  return good;
}

}  // namespace mahjong::board_data
