#include "mahjong/data/grader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::data {
namespace {

using description::Verdicts;
using engine::Verdict;

const TestResult* first_with(const Promise& promise, const Grade& grade, const Verdicts& verdicts,
                             bool is_among) {
  const auto found = std::ranges::find_if(grade.results, [&](const TestResult& result) {
    return verdicts.contains(result.signature.verdict) == is_among && promise.covers(result.test);
  });
  return found == grade.results.end() ? nullptr : &*found;
}

// Returns whether another test could show the promise to be kept or broken. Timeouts are dear, so a solution
// that has what it needs is not run on after one.
bool is_open(const Promise& promise, const Grade& grade) {
  if (first_with(promise, grade, promise.allowed, false) != nullptr) return false;
  if (!promise.required.empty() && first_with(promise, grade, promise.required, true) == nullptr) return true;
  return promise.allowed != description::every_verdict() &&
         first_with(promise, grade, {Verdict::TLE}, true) == nullptr;
}

std::set<std::string> tests_that(const Grade& grade, bool failed) {
  std::set<std::string> tests;
  for (const TestResult& result : grade.results) {
    if (result.failed() == failed) tests.insert(result.test);
  }
  return tests;
}

bool has_any(const std::set<std::string>& tests, const std::set<std::string>& among) {
  return std::ranges::any_of(tests, [&](const std::string& test) { return among.contains(test); });
}

}  // namespace

const TestResult* Grade::first_failure() const {
  const auto found = std::ranges::find_if(results, &TestResult::failed);
  return found == results.end() ? nullptr : &*found;
}

std::string_view Grade::verdict() const {
  if (!is_judged()) return submission.is_compile_error ? "CE" : "unknown";
  return name_of(passed() ? engine::Verdict::AC : first_failure()->signature.verdict);
}

std::size_t Grade::tests_passed() const {
  return results.size() - static_cast<std::size_t>(std::ranges::count_if(results, &TestResult::failed));
}

engine::Resources Grade::peak() const {
  engine::Resources most;
  for (const TestResult& result : results) most.raise_to(result.used);
  return most;
}

std::optional<double> Grade::score(const Rules& rules) const {
  if (!rules.is_scored || (!is_judged() && !submission.is_compile_error)) return std::nullopt;
  if (rules.subtasks.empty()) return passed() ? rules.full_score() : 0;
  const std::set<std::string> passes = tests_that(*this, false);
  double points = 0;
  for (const Subtask& subtask : rules.subtasks) {
    if (is_judged() && std::ranges::includes(passes, subtask.all_of) &&
        (subtask.one_of.empty() || has_any(subtask.one_of, passes)))
      points += subtask.points;
  }
  return points;
}

std::string Grade::breach_of(const Promise& promise) const {
  if (const TestResult* const result = first_with(promise, *this, promise.allowed, false))
    return fmt::format("gets {} on {}{}", to_string(result->signature), result->test,
                       promise.tests == "*" ? "" : ", against its promise for that group");
  if (promise.required.empty() || first_with(promise, *this, promise.required, true) != nullptr) return "";
  const std::string where = promise.tests == "*" ? "" : " in " + promise.tests;
  if (first_with(promise, *this, description::every_failure(), true) == nullptr)
    return "passes every test" + where;
  return fmt::format("never gets {}{}", name_of(*promise.required.begin()), where);
}

std::string points_text(double points) { return fmt::format("{:.10g}", points); }

Grader::Grader(std::vector<Submission> submissions, Rules rules, Stop stop, unsigned jobs,
               const engine::ProblemPointer& problem)
    : rules_(std::move(rules)), stop_(stop) {
  grades_.reserve(submissions.size());
  for (Submission& submission : submissions) grades_.push_back({std::move(submission)});
  while (benches_.size() < jobs) benches_.emplace_back(problem);
}

// A submission skips a test only if that test could no longer change its score, or what comes of a promise.
bool Grader::is_due(const Grade& grade, const std::string& test) const {
  const std::vector<Promise>& promises = grade.submission.promises;
  const auto covers = [&](const Promise& promise) { return promise.covers(test); };
  if (!grade.is_judged() || (!promises.empty() && std::ranges::none_of(promises, covers))) return false;
  if (stop_ == Stop::never || grade.first_failure() == nullptr) return true;
  const auto needs_it = [&](const Promise& promise) { return covers(promise) && is_open(promise, grade); };
  if (std::ranges::any_of(promises, needs_it)) return true;
  const std::set<std::string> failures = tests_that(grade, true);
  return std::ranges::any_of(rules_.subtasks, [&](const Subtask& subtask) {
    return subtask.has(test) && !has_any(failures, subtask.all_of);
  });
}

void Grader::run(Grade& grade, const engine::Test& test, const std::string& name, engine::Workbench& bench) {
  const Submission& submission = grade.submission;
  if (!submission.program) return;
  const engine::Resources limits = rules_.limits_of(name);
  const auto lesser = submission.with_less_memory.find(limits.memory);
  const engine::Program& program =
      lesser != submission.with_less_memory.end() ? lesser->second : *submission.program;
  const double seconds = program.time_limit * (limits.seconds / rules_.limits.seconds);

  std::unique_lock next(turnstile_);
  std::shared_lock among_others(running_);
  next.unlock();
  std::string hint;
  const auto run_once = [&](double margin, bool records = false) {
    engine::Execution execution = bench.run(program, test, {.seconds = margin * seconds, .records = records});
    if (margin > 1 && execution.outcome.cpu_seconds > seconds)
      execution.outcome.ending = process::Ending::too_slow;
    if (!records) hint = execution.hint;
    return judge(program, test, *bench.referee, execution, {seconds});
  };
  // A package's slow solution is measured past its limit once, and that settles its timeouts.
  const bool is_slow = rules_.timeout_margin > 1 && grade.peak().seconds >= rules_.timeout_margin * seconds;
  const double margin = is_slow ? 1 : rules_.timeout_margin;
  engine::Judgement judgement = run_once(margin);
  const bool is_settled = rules_.timeout_margin > 1 && judgement.cpu_seconds >= margin * seconds;
  if (judgement.verdict() == engine::Verdict::TLE && !is_settled) {
    among_others.unlock();
    const std::lock_guard first_in_line(turnstile_);
    const std::lock_guard alone(running_);
    judgement = run_once(margin);
  }
  // Only the first failure is shown, and one that ran out its time would do so again.
  if (judgement.failed() && bench.problem->interactor() != nullptr && submission.promises.empty() &&
      grade.first_failure() == nullptr && judgement.signature != engine::Signature{Verdict::TLE})
    judgement.dialogue = run_once(1, true).dialogue;
  if (judgement.failed()) bench.referee->require_repeatable(test);
  grade.results.push_back({name,
                           judgement.signature,
                           {judgement.cpu_seconds, judgement.memory},
                           judgement.failed() ? hint : "",
                           judgement.failed() ? judgement : engine::Judgement{}});
}

void Grader::run(const engine::Test& test, const std::string& name) {
  test.text();  // before threads share it
  support::parallel_for(grades_.size(), static_cast<unsigned>(benches_.size()),
                        [&](std::size_t i, unsigned worker) {
                          if (is_due(grades_[i], name)) run(grades_[i], test, name, benches_[worker]);
                        });
}

std::vector<Grade> Grader::run_each(const std::vector<std::string>& names, const TestSource& tests,
                                    report::Console& console) {
  std::vector<char> is_finished(grades_.size());
  std::atomic<std::size_t> done = 0;
  const auto grade_one = [&](std::size_t i, unsigned worker) {
    Grade& grade = grades_[i];
    std::map<std::weak_ptr<engine::Test>, TestResult, std::owner_less<>> earlier;  // groups share tests
    for (const std::string& name : names) {
      if (!is_due(grade, name)) continue;
      const engine::TestPointer test = tests(name);
      if (const auto same = earlier.find(test); same != earlier.end() && rules_.test_limits.empty()) {
        grade.results.emplace_back(same->second).test = name;
        continue;
      }
      try {
        run(grade, *test, name, benches_[worker]);
        earlier.emplace(test, grade.results.back());
      } catch (const engine::CheckerFault& fault) {
        grade.submission.set_error(fault);
      } catch (const engine::ProblemFault&) {
        throw;
      } catch (const support::Interrupted&) {
        throw;
      } catch (const std::runtime_error& error) {
        grade.submission.set_error(error);
      }
    }
    is_finished[i] = 1;
    ++done;
  };
  try {
    support::parallel_for(grades_.size(), static_cast<unsigned>(benches_.size()), grade_one, [&] {
      console.status(fmt::format("{} of {} programs judged", done.load(), grades_.size()));
    });
  } catch (const support::Interrupted&) {
  }
  std::vector<Grade> finished;
  for (std::size_t i = 0; i < grades_.size(); ++i) {
    if (is_finished[i] != 0) finished.push_back(grades_[i]);
  }
  return finished;
}

toolchain::Options held_to(const engine::Resources& limits) {
  return {.flags = "", .base_seconds = limits.seconds, .base_memory = limits.memory};
}

}  // namespace mahjong::data
