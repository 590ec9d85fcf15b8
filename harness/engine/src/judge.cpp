#include "mahjong/engine/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "mahjong/process/blame.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

using process::Ending;

std::string signal_name(int signal) {
  const char* const name = sigabbrev_np(signal);
  return name != nullptr ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal);
}

// Picks the useful part of standard error: the start of a sanitizer's report, or the end of anything else.
std::string worth_showing(std::string_view errors) {
  constexpr std::size_t shown_lines = 8;
  const std::size_t report =
      std::min(errors.find("ERROR: AddressSanitizer"), errors.find(": runtime error: "));
  if (report != std::string_view::npos) {
    errors.remove_prefix(errors.rfind('\n', report) + 1);
    const std::vector<std::string_view> lines = support::split_lines(errors);
    if (lines.size() > shown_lines / 2)
      errors = errors.substr(0, static_cast<std::size_t>(lines[shown_lines / 2].data() - errors.data()));
  }
  return support::printable_lines(support::last_lines(errors, shown_lines));
}

}  // namespace

Judgement judge_ending(const Execution& execution, const process::Limits& limits) {
  const process::Outcome& outcome = execution.outcome;
  Judgement judgement{.errors = worth_showing(outcome.errors)};
  if (outcome.succeeded()) return judgement;
  const auto ended = [&](Signature signature, std::string how) {
    judgement.signature = std::move(signature);
    judgement.ending = std::move(how);
    return judgement;
  };
  if (outcome.ending == Ending::stopped)
    return ended({Verdict::TLE, "deadlock"}, "waited for the interactor, which waited for it");
  if (outcome.ending == Ending::too_slow) {
    const std::string how = outcome.cpu_seconds > limits.seconds ? "ran" : "slept or waited";
    return ended({Verdict::TLE}, how + " past its limit of " + support::format_seconds(limits.seconds));
  }
  if (outcome.ending == Ending::too_much_output)
    return ended({Verdict::OLE}, "printed more than " +
                                     support::format_bytes(execution.output_limit.value_or(limits.output)));
  if (outcome.ending == Ending::too_much_memory)
    return ended({Verdict::MLE}, "passed its memory limit, at " + support::format_bytes(outcome.memory));
  if (process::was_refused_memory(outcome.errors)) return ended({Verdict::MLE}, "was refused more memory");

  const bool signalled = outcome.ending == Ending::signalled;
  const std::string status =
      signalled ? signal_name(outcome.code) : fmt::format("exit status {}", outcome.code);
  std::string detail = execution.crash.empty() ? status : status + ": " + support::printable(execution.crash);
  if (!execution.fault_site.empty()) {
    detail = support::printable(execution.fault_site);
    judgement.faulting_line = detail + ": " + support::printable(execution.fault_source);
  }
  return ended({Verdict::RE, detail}, (signalled ? "was killed by " : "ended with ") + status);
}

Judgement judge(const Program& program, const Test& test, OutputChecker& checker, const Execution& execution,
                const Allowance& allowance) {
  const process::Outcome& outcome = execution.outcome;
  Judgement judgement;
  if (!outcome.succeeded())
    judgement = judge_ending(execution, {.seconds = allowance.seconds.value_or(program.time_limit),
                                         .output = program.output_limit(test)});
  judgement.cpu_seconds = outcome.cpu_seconds;
  judgement.wall_seconds = outcome.wall_seconds;
  judgement.memory = outcome.memory;
  if (outcome.succeeded()) {
    Comparison comparison = execution.rejection ? Comparison{{{{Verdict::WA}}}, *execution.rejection}
                                                : checker.check(test, execution, program.identity.kind);
    judgement.hint = std::move(comparison.hint);
    if (comparison.mismatches.empty()) return judgement;
    judgement.signature = comparison.mismatches.front().signature;
    judgement.mismatches = std::move(comparison.mismatches);
    judgement.errors = worth_showing(outcome.errors);
  }
  if (!execution.hint.empty()) judgement.hint = execution.hint;
  judgement.dialogue = execution.dialogue;
  checker.review(program.identity, test, judgement);
  return judgement;
}

Judgement judge(const Program& program, const Test& test, Workbench& bench, const Allowance& allowance) {
  return judge(program, test, *bench.referee, bench.run(program, test, allowance), allowance);
}

void solve_for(const Program& program, Test& test, Workbench& bench) {
  // Only proving shows a fault in the own solver's proofs.
  bench.referee->solve(test,
                       program.identity.kind == Kind::own_solver ? Solving::with_proof : Solving::usual);
}

Judgement solve_and_judge(const Program& program, Test& test, Workbench& bench, const Allowance& allowance) {
  solve_for(program, test, bench);
  return judge(program, test, bench, allowance);
}

void require_canary_caught(Workbench& bench, bool in_a_process) {
  const Canary canary = bench.problem->canary();
  const auto require_caught = [&](const Program& program) {
    const Signature given = judge(program, *canary.test, bench).signature;
    if (given == canary.signature) return;
    throw std::runtime_error("the planted canary was not caught as it should be (it got " + to_string(given) +
                             "), so no verdict here can be trusted");
  };
  require_caught(function_program("canary", Kind::function, [&](const Test&, const Allowance&) {
    Execution execution{{}, canary.answers};
    execution.outcome.output = canary.output;
    return execution;
  }));
  if (!in_a_process) return;
  // The script prints only if it was given its input.
  std::string command = R"(/bin/sh -c 'read -r line && printf "%s\n" "$@"' canary)";
  for (const std::string_view line : support::split_lines(canary.output))
    command += ' ' + support::shell_word(line);
  require_caught(
      bench.runner->load(command, {.flags = "", .seconds = 30, .start = toolchain::Start::nothing}));
}

}  // namespace mahjong::engine
