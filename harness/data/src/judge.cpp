#include "mahjong/data/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "mahjong/formats/test_folder.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::data {
namespace {

using description::Description;
using description::Solution;

// Returns the solutions that set the time limit, each with the promises by which it does.
std::vector<Solution> solutions_that_set_time(const Description& problem, bool is_by_accepted) {
  std::vector<Solution> solutions;
  for (Solution solution : problem.solutions) {
    std::erase_if(solution.promises, [](const Promise& promise) {
      return !promise.may_set_time_limit || promise.allowed.contains(engine::Verdict::TLE);
    });
    if (is_by_accepted ? std::ranges::any_of(solution.promises, &Promise::is_only_right)
                       : !solution.promises.empty())
      solutions.push_back(solution);
  }
  return solutions;
}

std::shared_ptr<const toolchain::Surroundings> surroundings_of(const OpenProblem& open,
                                                               std::set<support::Path> tests) {
  toolchain::Surroundings around{std::move(tests)};
  if (!open.description.reference.empty()) {
    const engine::Identity reference = open.own_program().identity;
    around.programs.insert(
        std::filesystem::weakly_canonical(support::Path(reference.folder) / reference.short_name));
  }
  return std::make_shared<const toolchain::Surroundings>(std::move(around));
}

}  // namespace

void require_judgeable(const Description& problem, const support::Path& name) {
  require_supported(problem.data, problem);
  formats::require_all_read(problem.data, name);
}

std::vector<Grade> Judge::run(std::vector<Submission> submissions, const std::vector<std::string>& names,
                              const Rules& rules, Stop stop) {
  return Grader(std::move(submissions), rules, stop, jobs_, open_.problem())
      .run_each(names, std::bind_front(&Tests::test, &tests), console_);
}

std::vector<Grade> Judge::derive_time_limit() {
  constexpr double ample_seconds = 30;
  if (!problem_.judges_own_tests() || !problem_.package.derivation || running_.seconds) return {};
  const auto [factor, resolution, is_by_accepted] = *problem_.package.derivation;
  Rules ample = rules_;
  ample.timeout_margin = 1;
  running_.base_seconds = ample_seconds;
  std::vector<Grade> grades =
      run(load_solutions(problem_, solutions_that_set_time(problem_, is_by_accepted), running_),
          tests.names(), ample, Stop::at_first_failure);

  double slowest = -1;
  for (const Grade& grade : grades) {
    // A wrong solution that passes still must not time out.
    const auto is_kept = [&](Promise promise) {
      promise.required.clear();
      return grade.breach_of(promise).empty();
    };
    if (grade.is_judged() && std::ranges::all_of(grade.submission.promises, is_kept))
      slowest = std::max(slowest, grade.share_of_limit() * ample_seconds);
  }
  if (slowest >= 0)
    rules_.limits.seconds = resolution * std::max(1.0, std::ceil(factor * slowest / resolution));
  if (slowest < 0 && !support::stop_requested())
    console_.note("no accepted solution passes, so the time limit is a guess; give one with --time-limit");
  running_.base_seconds = rules_.limits.seconds;

  std::erase_if(grades, [](const Grade& grade) { return grade.submission.promises.front().tests != "*"; });
  for (Grade& grade : grades) {
    Submission& submission = grade.submission;
    submission.promises = std::ranges::find(problem_.solutions, submission.name, &Solution::name)->promises;
    if (submission.program) submission.program->time_limit *= rules_.limits.seconds / ample_seconds;
  }
  return grades;
}

std::vector<Grade> Judge::grade_solutions(const std::vector<std::string>& names) {
  std::vector<Grade> grades = derive_time_limit();
  std::vector<Solution> rest = problem_.solutions;
  for (const Grade& grade : grades)
    std::erase_if(rest, [&](const Solution& solution) { return solution.name == grade.submission.name; });
  if (!support::stop_requested())
    std::ranges::move(run(load_solutions(problem_, rest, running_), names, rules_, Stop::at_first_failure),
                      std::back_inserter(grades));
  return grades;
}

Results Judge::grade(const std::vector<Entry>& entries, Stop stop, bool is_alone,
                     const std::set<support::Path>& more_tests) {
  rules_.timeout_margin = 1;
  derive_time_limit();
  support::throw_if_stopped();
  if (problem_.judges_own_tests()) console_.note(limits_text());

  std::set<support::Path> hidden = tests.real_paths();
  hidden.insert(more_tests.begin(), more_tests.end());
  toolchain::Options options = running_;
  options.is_foreign = true;
  options.surroundings = surroundings_of(open_, std::move(hidden));
  std::set<std::uint64_t> lesser_memories;
  for (const auto& [test, limits] : rules_.test_limits) lesser_memories.insert(limits.memory);
  lesser_memories.erase(rules_.limits.memory);

  std::vector<Submission> submissions =
      load_entries(problem_, entries, options, jobs_, console_, lesser_memories);
  if (is_alone && submissions.front().cause) std::rethrow_exception(submissions.front().cause);

  Results results{tests.names(), rules_, run(std::move(submissions), tests.names(), rules_, stop)};
  results.is_interrupted = results.grades.size() < entries.size();
  return results;
}

std::string Judge::limits_text() const {
  const description::Package& package = problem_.package;
  std::string text = fmt::format("The limits are {} and {}",
                                 support::format_seconds(running_.seconds.value_or(rules_.limits.seconds)),
                                 support::format_bytes(running_.memory.value_or(rules_.limits.memory)));
  if (running_.seconds) return text;
  if (package.derivation)
    text += fmt::format("; the time is {} times the slowest {}, rounded up", package.derivation->factor,
                        package.derivation->is_by_accepted ? "accepted run" : "run that may not time out");
  if (std::ranges::any_of(package.programs, [](const auto& it) { return it.second.lacks_python(); }))
    text += ". Python gets five times as long and twice the memory, since the judge's pypy3 is not on PATH";
  return text;
}

}  // namespace mahjong::data
