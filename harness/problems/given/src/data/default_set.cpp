// Shares the room of a default set among a problem's generators and its spec's subtasks.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "subject.hpp"

namespace mahjong::given {
namespace {

constexpr std::size_t fewest_tests = 3;  // in a subtask

// The generators take turns. Half of the tests climb through the sizes, and half have the largest. One of a
// package's that fails is dropped, with a note.
std::vector<std::string> generated_set(const OpenGiven::Narrowed& whole, const Solver& solve,
                                       const SetPlan& plan, std::set<std::string>& taken, Words& notes) {
  constexpr std::uint64_t tries_for_a_test = 3;
  const Description& problem = whole.parts->problem;
  std::multimap<std::uint64_t, std::size_t>
      shuffled;  // a package may have more generators than there is room for
  for (std::size_t generator = 0; generator < problem.generators.size(); ++generator) {
    if (problem.generators[generator].weight > 0)
      shuffled.emplace(Draws(~plan.seed, generator).below(largest_argument), generator);
  }
  std::vector<std::string> ids;
  std::uint64_t bytes = 0;
  auto next = shuffled.begin();
  for (std::uint64_t turn = 0;
       !shuffled.empty() && ids.size() < plan.room.files && turn < tries_for_a_test * plan.room.files;
       ++turn) {
    if (next == shuffled.end()) next = shuffled.begin();
    const auto least = static_cast<double>(problem.min_n + 1);
    const double share =
        std::min(1.0, 2.0 * static_cast<double>(turn) / static_cast<double>(plan.room.files));
    const auto n = static_cast<std::uint64_t>(
        std::llround(least * std::pow(static_cast<double>(problem.max_n + 1) / least, share)) - 1);
    const Call call = call_of(problem, next->second, n, fresh_seed(plan.seed, turn));
    try {
      // An ID with its hash is refused if the generator does not repeat itself.
      const engine::TestPointer test =
          whole.problem->generate(whole.problem->generate(id_of(problem, call))->id());
      const std::uint64_t size =
          test->text().size() + solve(test->text(), test->id(), true)->answers().size();
      if (bytes + size <= plan.room.bytes && taken.insert(support::sha256(test->text())).second) {
        ids.push_back(test->id());
        bytes += size;
      }
      ++next;
    } catch (const std::runtime_error& error) {
      support::throw_if_stopped();
      if (!problem.is_packaged(problem.generators[call.generator]) ||
          dynamic_cast<const support::MachineFault*>(&error) != nullptr)
        throw;
      notes.push_back(fmt::format("dropped `{}`: {}", problem.generators[call.generator].command,
                                  support::split_lines(error.what()).front()));
      next = shuffled.erase(next);
    }
  }
  return ids;
}

// Each subtask gets a like share of the files, and of the bytes that those before it have left.
std::vector<data::GeneratedTest> drawn_tests(const OpenGiven& given, const data::Subject& subject,
                                             const Solver& solve, const data::Rules& rules,
                                             const data::PlanOptions& options, Room left,
                                             std::set<std::string>& taken, Words& notes) {
  std::size_t sets = std::max<std::size_t>(rules.subtasks.size(), 1);
  // From version 3 on, a subtask with longer inputs gets more files, since it has more shapes to try.
  const auto longest_in = [&](std::size_t subtask) {
    return given.drawing(rules.bounds_of(subtask)).parts->problem.longest();
  };
  const auto weight_from = [&](std::size_t first, std::size_t last) {
    std::size_t weight = 0;
    for (; first <= last; ++first)
      weight += options.version < 3 ? 1 : 1 + std::to_string(longest_in(first)).size();
    return weight;
  };
  std::vector<data::GeneratedTest> tests;
  for (std::size_t subtask = rules.subtasks.empty() ? 0 : 1; subtask <= rules.subtasks.size();
       ++subtask, --sets) {
    const OpenGiven::Narrowed& own = given.drawing(rules.bounds_of(subtask));
    std::set<std::string> own_taken = taken;  // a subtask with few inputs may need one that another has
    const std::size_t files =
        left.files * weight_from(subtask, subtask) / weight_from(subtask, rules.subtasks.size());
    const SetPlan set{{std::clamp(files, std::min(fewest_tests, left.files / sets),
                                  left.files - std::min(fewest_tests, left.files / sets) * (sets - 1)),
                       left.bytes / sets},
                      options.seed.value_or(0) + subtask,
                      options.version,
                      subtask > 1 && longest_in(subtask) > longest_in(subtask - 1)};
    for (const std::string& id : spec_set(own, solve, set, own_taken, notes)) {
      const std::string text = own.problem->generate(id)->text();
      if (!taken.insert(support::sha256(text)).second && !tests.empty() && tests.back().subtask == subtask)
        continue;
      left = {left.files - 1, left.bytes - subject.bytes_of(text)};
      tests.push_back({id, subtask});
    }
  }
  return tests;
}

}  // namespace

// The generators and the spec share the room equally. A package gets only some more tests.
std::vector<data::GeneratedTest> default_set(const OpenGiven& given, const data::Subject& subject,
                                             const Solver& solve, const data::Recipe& recipe,
                                             const data::PlanOptions& options, data::TestPlan& plan) {
  constexpr std::size_t most_for_a_package = 24;
  const Description& problem = given.description;
  const OpenGiven::Narrowed& whole_problem = given.within("");
  const Statement* const statement = given.statement();
  const Room& whole = recipe.whole_room;
  const data::Rules rules = problem.package ? data::Rules{} : recipe.rules;
  const std::size_t needed =
      options.taken.files + std::max<std::size_t>(rules.subtasks.size(), 1) * fewest_tests;
  if (needed > whole.files)
    throw InputError(fmt::format("max-tests is {}, but this set needs {}", whole.files, needed));
  Room left{std::max(needed, whole.files - options.spare.files) - options.taken.files,
            whole.bytes - std::min(whole.bytes, options.taken.bytes + options.spare.bytes)};
  std::set<std::string> taken;
  for (const data::PlannedTest& sample : plan.tests) taken.insert(support::sha256(sample.make()));
  if (problem.package) left.files = std::min(left.files, most_for_a_package);
  std::vector<data::GeneratedTest> generated;
  const std::size_t sources = statement != nullptr ? 2 : 1;
  const std::size_t for_spec = statement != nullptr ? needed - options.taken.files : 0;
  const SetPlan share{{std::min(left.files / sources, left.files - for_spec), left.bytes / sources},
                      options.seed.value_or(0),
                      options.version,
                      false};
  for (const std::string& id : generated_set(whole_problem, solve, share, taken, plan.notes)) {
    const std::string text = whole_problem.problem->generate(id)->text();
    left = {left.files - 1, left.bytes - subject.bytes_of(text)};
    generated.push_back({id, subject.subtask_for(text, recipe.rules)});
  }
  std::vector<data::GeneratedTest> tests;
  if (statement != nullptr) try {
      tests = drawn_tests(given, subject, solve, rules, options, left, taken, plan.notes);
    } catch (const engine::ProblemFault& fault) {
      if (problem.spec) throw;
      plan.notes.push_back(fmt::format("nothing is drawn from the package's statement: {}",
                                       support::split_lines(fault.what()).front()));
    }
  if (!problem.spec && !tests.empty())
    plan.notes.push_back(support::counted(tests.size(), "new test") +
                         " rest on our reading of the package's statement, which `mahjong validate` shows");
  for (data::GeneratedTest& test : tests) {
    if (problem.package) test.subtask = subject.subtask_for("", recipe.rules);
  }
  tests.insert(tests.end(), generated.begin(), generated.end());
  if (tests.empty() && plan.tests.empty())
    throw InputError(fmt::format("max-size is {}, which no test fits", support::format_bytes(whole.bytes)));
  if (tests.empty() && problem.package)
    plan.notes.emplace_back(
        "no test was generated, for want of a generator or a statement that works; give a --spec or a "
        "--gen");
  return tests;
}

}  // namespace mahjong::given
