#include "mahjong/package/grader.hpp"

#include "mahjong/engine/confirm.hpp"

namespace mahjong::package {
namespace {

bool has_failed_in(const Grade& grade, std::optional<std::size_t> subtask, const Rules& rules) {
  return std::ranges::any_of(grade.results, [&](const TestResult& result) {
    return result.failed() && rules.subtask_of(result.test) == subtask;
  });
}

}  // namespace

const TestResult* Grade::first_failure() const {
  const auto found = std::ranges::find_if(results, &TestResult::failed);
  return found == results.end() ? nullptr : &*found;
}

std::string_view Grade::verdict() const {
  if (!submission.program) return submission.is_compile_error ? "CE" : "unknown";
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

std::uint64_t Grade::score(const Rules& rules) const {
  if (rules.subtasks.empty()) return passed() ? rules.full_score() : 0;
  std::uint64_t points = 0;
  for (std::size_t i = 0; i < rules.subtasks.size(); ++i) {
    const auto is_in_it = [&](const TestResult& result) { return rules.subtask_of(result.test) == i; };
    if (std::ranges::any_of(results, is_in_it) && !has_failed_in(*this, i, rules))
      points += rules.subtasks[i].points;
  }
  return points;
}

Grader::Grader(std::vector<Submission> submissions, Rules rules, Stop stop, unsigned jobs,
               const engine::ProblemPointer& problem)
    : rules_(std::move(rules)), stop_(stop) {
  grades_.reserve(submissions.size());
  for (Submission& submission : submissions) grades_.push_back({std::move(submission)});
  while (benches_.size() < jobs) benches_.emplace_back(problem);
}

void Grader::run(const engine::Test& test, const std::string& name) {
  std::vector<engine::Program> programs;
  std::vector<Grade*> running;
  for (Grade& grade : grades_) {
    const std::optional<engine::Program>& program = grade.submission.program;
    if (!program ||
        (stop_ == Stop::at_first_failure && has_failed_in(grade, rules_.subtask_of(name), rules_)))
      continue;
    programs.push_back(*program);
    running.push_back(&grade);
  }
  const std::vector<engine::Judgement> judgements = judge_confirmed(programs, test, benches_);
  for (std::size_t i = 0; i < judgements.size(); ++i)
    running[i]->results.push_back(
        {name, judgements[i].signature, {judgements[i].cpu_seconds, judgements[i].memory}});
}

toolchain::Options held_to(const Rules& rules, toolchain::Options options) {
  options.base_seconds = rules.seconds;
  options.base_memory = rules.memory;
  return options;
}

}  // namespace mahjong::package
