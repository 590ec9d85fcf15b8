// Looks for a small input that shows why one of a package's solutions broke its promise.
#include <fmt/format.h>

#include <algorithm>

#include "mahjong/data/audit.hpp"
#include "mahjong/engine/fuzz.hpp"
#include "mahjong/engine/triage.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {

using support::printable;

void Auditor::explain(const InputSearch& search) {
  std::set<std::string> split_tests;
  for (const Audit::Row& row : audit_.rows) try {
      const std::string& name = row.solution.name;
      const TestResult* const failure = row.grade.first_failure();
      if (row.fate != Audit::Fate::against_promise || !row.grade.is_judged() || !problem_.package.has(name) ||
          (failure != nullptr && !problem_.package.is_accepted(name)))
        continue;
      if (failure != nullptr && split_tests.insert(failure->test).second) print_split(failure->test);
      if (failure != nullptr && failure->signature.verdict >= engine::Verdict::TLE) continue;

      require_a_validator(problem_);
      const std::optional<engine::Program> program =
          load_solutions(problem_, {row.solution}, judge_->running()).front().program;
      if (program)
        failure != nullptr ? shrink(*program, failure->test, search) : find_failure(*program, search);
    } catch (const InputError& error) {
      console_.note(fmt::format("no input for {}: {}", row.solution.name, error.what()));
    } catch (const engine::ProblemFault& error) {
      console_.note(fmt::format("no input for {}: {}", row.solution.name, error.what()));
    }
}

void Auditor::print_split(const std::string& test) const {
  std::map<std::string_view, std::vector<std::string>> by_verdict;
  for (const Audit::Row& row : audit_.rows) {
    const auto result = std::ranges::find(row.grade.results, test, &TestResult::test);
    if (result != row.grade.results.end() && problem_.package.is_accepted(row.solution.name))
      by_verdict[name_of(result->signature.verdict)].push_back(printable(row.solution.name));
  }
  std::vector<std::string> sides;
  sides.reserve(by_verdict.size());
  for (const auto& [verdict, names] : by_verdict)
    sides.push_back(fmt::format("{}: {}", verdict, fmt::join(names, ", ")));
  console_.print(
      fmt::format("The accepted solutions on {}: {}\n\n", printable(test), fmt::join(sides, " | ")));
}

// The accepted solutions answer the test afresh, since its answer file may be what is wrong.
void Auditor::shrink(const engine::Program& program, const std::string& name, const InputSearch& search) {
  engine::Workbench bench(open_.problem());
  const engine::TestPointer test = bench.problem->load(judge_->tests.test(name)->text(), "the test " + name);
  const engine::Judgement judgement = solve_and_judge(program, *test, bench);
  if (!judgement.failed()) {
    return console_.print(
        fmt::format("{} agrees with most accepted solutions on {}, so the answer file may be wrong.\n\n",
                    program.identity.name, printable(name)));
  }
  const store::Entries corpus = open_.corpus();
  triage_alone(program, {{test, judgement}, engine::ShrinkGoal::one_for_each_verdict}, bench,
               {corpus, search.out, search.shrink_seconds}, search.observer(corpus));
}

void Auditor::find_failure(const engine::Program& program, const InputSearch& search) const {
  const store::Entries corpus = open_.corpus();
  engine::Settings settings{.scope = open_.scope(""),
                            .budget = {{}, search.seconds},
                            .corpus = corpus.root(),
                            .jobs = jobs_,
                            .related_corpora = corpus.relatives()};
  settings.scope.seed = search.seed;
  const engine::Run run = engine::fuzz(
      {program}, settings, [&](const engine::Scope& scope) { return open_.problem_in(scope); },
      {search.shrink_seconds, {}}, search.observer(corpus));
  support::throw_if_stopped();
  if (!has_failures(run.state))
    console_.print(fmt::format("None of {} stops {} either; it may be right. --time searches for longer.\n\n",
                               support::counted(run.state.inputs, "new input"), program.identity.name));
}

}  // namespace mahjong::data
