#include "mahjong/judge/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "mahjong/judge/output.hpp"
#include "mahjong/judge/running.hpp"
#include "mahjong/process/blame.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::judge {
namespace {

using process::Ending;

constexpr std::array<std::string_view, 6> verdict_names{"AC", "WA", "RE", "TLE", "MLE", "OLE"};

std::string signal_name(int signal) {
  const char* const name = sigabbrev_np(signal);
  return name != nullptr ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal);
}

// A sanitizer says what matters first; everyone else says it last.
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

void judge_ending(const Attempt& attempt, double time_limit, Judgement& judgement) {
  const process::Outcome& outcome = attempt.outcome;
  std::string detail;
  if (outcome.ending == Ending::too_slow) {
    judgement.verdict = Verdict::TLE;
    judgement.ending = fmt::format("{} its limit of {}",
                                   outcome.cpu_seconds > time_limit ? "ran past" : "slept or waited past",
                                   support::format_seconds(time_limit));
  } else if (outcome.ending == Ending::too_much_output) {
    judgement.verdict = Verdict::OLE;
    judgement.ending = "printed more than " + support::format_bytes(process::Limits{}.output);
  } else if (outcome.ending == Ending::too_much_memory) {
    judgement.verdict = Verdict::MLE;
    judgement.ending = "passed its memory limit, at " + support::format_bytes(outcome.memory);
  } else if (process::was_refused_memory(outcome.errors)) {
    judgement.verdict = Verdict::MLE;
    judgement.ending = "was refused more memory";
  } else {
    const bool signalled = outcome.ending == Ending::signalled;
    judgement.verdict = Verdict::RE;
    detail = signalled ? signal_name(outcome.code) : fmt::format("exit status {}", outcome.code);
    judgement.ending = (signalled ? "was killed by " : "ended with ") + detail;
    if (!attempt.fault_site.empty()) {
      detail = support::printable(attempt.fault_site);
      judgement.faulting_line = fmt::format("{}: {}", detail, support::printable(attempt.fault_source));
    }
  }
  judgement.signature = fmt::format("{}{}{}", name_of(judgement.verdict), detail.empty() ? "" : ": ", detail);
}

}  // namespace

std::string_view name_of(Verdict verdict) { return verdict_names[static_cast<std::size_t>(verdict)]; }

std::optional<Verdict> verdict_named(std::string_view name) {
  const auto* const found = std::find(verdict_names.begin(), verdict_names.end(), name);
  if (found == verdict_names.end()) return std::nullopt;
  return static_cast<Verdict>(found - verdict_names.begin());
}

Judgement judge(const Candidate& candidate, const Trial& trial, Workbench& bench,
                const Allowance& allowance) {
  const Attempt attempt = candidate.attempt(trial, bench, allowance);
  Judgement judgement;
  judgement.cpu_seconds = attempt.outcome.cpu_seconds;
  judgement.wall_seconds = attempt.outcome.wall_seconds;
  judgement.memory = attempt.outcome.memory;
  if (!attempt.outcome.succeeded()) {
    judge_ending(attempt, allowance.seconds.value_or(candidate.time_limit()), judgement);
  } else {
    Comparison comparison = attempt.answers ? compare_answers(trial, *attempt.answers)
                                            : compare_output(trial, attempt.outcome.output);
    if (comparison.mismatches.empty()) return judgement;
    const std::size_t blamed = comparison.mismatches.front().case_index;
    if (&candidate != own_solver().get() && blamed < trial.input.size() &&
        require_certified(trial.input[blamed]).answer != trial.rulings[blamed].truth.answer) {
      throw std::runtime_error("mahjong's expected answer differs from its certificate");
    }
    judgement.verdict = Verdict::WA;
    judgement.signature = comparison.mismatches.front().signature;
    judgement.mismatches = std::move(comparison.mismatches);
    judgement.hint = std::move(comparison.hint);
  }
  if (!attempt.hint.empty()) judgement.hint = attempt.hint;
  judgement.errors = worth_showing(attempt.outcome.errors);
  return judgement;
}

Judgement confirm_timeout(Judgement first, const Candidate& candidate, const Trial& trial, Workbench& bench) {
  if (first.verdict == Verdict::TLE) first = judge(candidate, trial, bench);
  return first;
}

}  // namespace mahjong::judge
