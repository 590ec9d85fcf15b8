#include <fmt/format.h>

#include "command.hpp"
#include "common.hpp"
#include "mahjong/engine/ownership.hpp"
#include "mahjong/engine/read_corpus.hpp"
#include "mahjong/engine/sanitizer.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"
#include "problem_options.hpp"

namespace mahjong::cli {
namespace {

using report::Tone;
using support::counted;
using support::printable;

using engine::Answers;

Exit exit_for(const engine::CorpusTally& tally) {
  return tally.damaged > 0 ? Exit::failure_found : tally.too_new > 0 ? Exit::bad_input : Exit::ok;
}

std::string unread_text(const engine::CorpusTally& tally) {
  return (tally.damaged > 0 ? fmt::format("; {} damaged", tally.damaged) : "") +
         (tally.too_new > 0 ? fmt::format("; {} from a newer release", tally.too_new) : "") +
         (tally.set_aside > 0 ? fmt::format("; {} set aside", tally.set_aside) : "");
}

engine::CorpusTally for_each_regression(const store::Entries& corpus, const engine::ProblemPointer& problem,
                                        report::Console& console, Answers answers,
                                        const std::function<void(const engine::Regression&)>& visit) {
  const auto unread = [&](const std::string& name, bool is_too_new, const std::string& why) {
    console.print(fmt::format("{} {}: {}\n", console.style()(Tone::bad, is_too_new ? "refused" : "damaged"),
                              printable(name), support::printable_lines(why)));
  };
  return read_corpus(corpus, problem, answers, {visit, unread}, observer_for(console, corpus, problem));
}

Exit run_list(const Arguments& arguments, report::Console& console) {
  const auto open = open_problem(arguments, console, {.answers = true});
  // Listing runs no program, so it needs none of a problem's options.
  const store::Entries root(description::corpus_root(open->description.corpus, true));
  const bool is_unstated = !gives_a_problem(arguments) && engine::has_owner(root);
  const store::Entries corpus = is_unstated ? root : open->corpus(true);
  const engine::ProblemPointer problem = is_unstated ? stored_problem(given::scope_of({})) : open->problem();
  std::vector<report::Row> rows;
  const engine::CorpusTally tally = for_each_regression(
      corpus, problem, console, Answers::as_stored, [&](const engine::Regression& regression) {
        const engine::Record& record = regression.record;
        const engine::Size size = regression.test->size();
        rows.push_back(
            {regression.name, size.bytes ? counted(*size.bytes, "byte") : counted(size.cases, "case"),
             printable(record.program), printable(to_string(record.signature)), printable(record.id)});
      });
  console.print(report::table(rows, 5));
  return exit_for(tally);
}

Exit run_check(const Arguments& arguments, report::Console& console) {
  const auto open = open_problem(arguments, console, {.answers = true});
  const engine::CorpusTally tally = for_each_regression(open->corpus(true), open->problem(), console,
                                                        Answers::checked, [](const engine::Regression&) {});
  console.print(fmt::format(
      "{}: {} whole, with {} answers{}.\n",
      report::styled_ending(exit_for(tally) == Exit::ok ? "PASSED" : "FAILED", console.style()),
      counted(tally.whole, "regression"),
      open->description.has_proved_answers ? "certified" : "the reference's", unread_text(tally)));
  return exit_for(tally);
}

Exit run_replay(const Arguments& arguments, report::Console& console) {
  const auto open = open_problem(arguments, console, {.answers = true});
  std::vector<engine::Program> programs = open->load_programs(arguments.operands);
  if (programs.empty()) programs = open->own_programs();
  engine::Workbench bench(open->problem());
  std::vector<std::size_t> failures(programs.size());
  std::vector<std::size_t> doubts(programs.size());
  bool has_tie = false;
  const engine::CorpusTally tally = for_each_regression(
      open->corpus(true), open->problem(), console, Answers::renewed,
      [&](const engine::Regression& regression) {
        for (std::size_t i = 0; i < programs.size(); ++i) {
          const engine::Judgement judgement = judge_with_sanitizers(programs[i], *regression.test, bench);
          if (judgement.passed()) continue;
          const bool is_tie = judgement.verdict() == engine::Verdict::TIE;
          has_tie |= is_tie;
          ++(is_tie || judgement.is_spared() ? doubts : failures)[i];
          console.print(fmt::format("{}  {}  {}\n", regression.name, programs[i].identity.name,
                                    judgement.is_spared()
                                        ? judgement.hint
                                        : console.style()(Tone::bad, to_string(judgement.signature))));
        }
      });
  Exit exit = has_tie ? Exit::failure_found : exit_for(tally);
  for (std::size_t i = 0; i < programs.size() && (tally.whole > 0 || exit_for(tally) != Exit::ok); ++i) {
    const bool good = failures[i] == 0 && exit_for(tally) == Exit::ok;
    console.print(fmt::format("{}: {} passes {} of {}{}.\n",
                              report::styled_ending(!good           ? "FAILED"
                                                    : doubts[i] > 0 ? "UNKNOWN"
                                                                    : "PASSED",
                                                    console.style()),
                              programs[i].identity.name, tally.whole - failures[i] - doubts[i],
                              counted(tally.whole, "regression"), unread_text(tally)));
    if (failures[i] > 0) exit = Exit::failure_found;
    if (doubts[i] > 0 && exit == Exit::ok) exit = Exit::bad_input;
  }
  return exit;
}

}  // namespace

Command corpus_list_command() {
  return {"corpus list",
          {"", 0, 0},
          "List the stored regressions",
          "Each line has the name, the program that it broke, how, and the ID that it came from.",
          "mahjong corpus list",
          Options{corpus_option, unconfined_option} + problem_options,
          run_list};
}

Command corpus_check_command() {
  return {"corpus check",
          {"", 0, 0},
          "Check that every regression is whole and its answers are right",
          "Each input must match its name, and each stored answer must have a certificate, or be the "
          "reference's. An input that your problem does not allow now is set aside.",
          "mahjong corpus check",
          Options{corpus_option, unconfined_option} + problem_options,
          run_check};
}

Command corpus_run_command() {
  return {"corpus run",
          {"[PROGRAM...]", 0, any_number},
          "Run programs on every stored regression",
          "Prints each failure. Nothing is shrunk or stored.",
          "mahjong corpus run solution.cpp",
          Options{corpus_option} + program_options + problem_options,
          run_replay};
}

}  // namespace mahjong::cli
