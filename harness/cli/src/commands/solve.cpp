#include <fmt/format.h>

#include "commands.hpp"
#include "common.hpp"
#include "mahjong/boards/certificates.hpp"
#include "mahjong/boards/explain.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/search/search.hpp"
#include "mahjong/solver/editorial.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::cli {
namespace {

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

// Holds the file of --certificate until every case is in it.
class CertificateFile {
 public:
  explicit CertificateFile(const std::string& path)
      : file_(path), writer_([this](std::string_view text) { file_.write(text); }) {}

  void add(const Certificate& certificate) { writer_.add(certificate); }
  void commit() {
    writer_.finish();
    file_.commit();
  }

 private:
  support::AtomicFile file_;
  boards::CertificateWriter writer_;
};

Exit run_solve(const Arguments& arguments, report::Console& console) {
  const std::string file = arguments.operands.empty() ? "-" : arguments.operands[0];
  const std::string method = arguments.text("method").value_or("fast");
  const bool explain = arguments.has("explain");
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

  std::optional<CertificateFile> certificates;
  if (const std::optional<std::string> path = arguments.text("certificate")) {
    std::error_code absent;
    if (std::filesystem::equivalent(*path, file, absent))
      throw InputError("--certificate would overwrite the input " + file);
    support::require_replaceable(*path, support::starts_with_marks({R"({"format":1,"cases":[{"answer":)"}));
    if (std::filesystem::is_regular_file(file, absent))
      support::stop_on_signals();  // reading it never blocks
    certificates.emplace(*path);
  }

  const boards::Method fast = boards::make_fast_method();
  try {
    for (Case problem; reader.next(problem);) {
      support::throw_if_stopped();
      const auto place = [&] { return fmt::format("{}: case {}", options.name, reader.case_number()); };
      const Solution solution = method == "fast"      ? fast(problem)
                                : method == "two-sat" ? solver::solve_by_two_sat(problem)
                                                      : solve_by_search(problem, place());
      std::string explanation;
      if (explain || certificates) {
        const solver::Proof proof = solver::prove(problem);
        if (proof.certificate.answer != solution.answer)
          throw std::runtime_error(place() +
                                   ": our methods disagree; `mahjong repro FILE` says which is wrong");
        if (explain)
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
  if (certificates) certificates->commit();
  return Exit::ok;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[FILE]",
          0,
          1,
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
