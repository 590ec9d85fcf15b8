#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/writer.hpp"

namespace mahjong::package {
namespace {

void add_listed(const gen::Id& id, bool sample, const Rules& rules, TestPlan& plan) {
  const auto make = [id] { return gen::generate(id).input; };
  plan.add({.label = fmt::format("{}-n{}", id.family->name, id.n),
            .sample = sample,
            .origin = "id " + gen::to_string(id),
            .make = make,
            .subtask = sample || rules.subtasks.empty() ? 0 : first_subtask_for(make(), rules)});
}

}  // namespace

void TestPlan::add(PlannedTest test) {
  test.number = tests.size() + 1;
  tests.push_back(std::move(test));
}

void TestPlan::add(PlannedTest test, Input input) {
  bytes += bytes_of_test(input);
  test.make = [input = std::move(input)] { return input; };
  add(std::move(test));
}

std::size_t first_subtask_for(const Input& input, const Rules& rules) {
  for (std::size_t i = 0; i < rules.subtasks.size(); ++i) {
    if (is_within(input, rules.subtasks[i].limits)) return i + 1;
  }
  return 0;
}

const Limits& limits_of(std::size_t subtask, const Rules& rules) {
  return subtask == 0 ? rules.limits : rules.subtasks[subtask - 1].limits;
}

std::uint64_t bytes_of_test(const Input& input) {
  constexpr std::uint64_t longest_answer = 32;
  return input_text(input).size() + input.size() * longest_answer;
}

TestPlan plan_tests(const Recipe& recipe, const store::Entries& corpus, const PlanOptions& options,
                    const OldData& old) {
  TestPlan plan;
  if (!recipe.has_default_sample || old.samples.empty()) {
    for (const gen::Id& id : recipe.samples) add_listed(id, true, recipe.rules, plan);
  }
  for (PlannedTest& test : hand_made_tests(recipe, true, old.samples, plan.notes)) plan.add(std::move(test));
  const std::vector<PlannedTest> hand_made = hand_made_tests(recipe, false, old.added, plan.notes);
  if (recipe.secret.empty()) {
    for (const std::vector<PlannedTest>* tests : {&std::as_const(plan.tests), &hand_made}) {
      for (const PlannedTest& test : *tests) plan.bytes += bytes_of_test(test.make());
    }
    add_default_set(recipe, {static_cast<Index>(plan.tests.size() + hand_made.size()), plan.bytes}, options,
                    plan);
  }
  for (gen::Id id : recipe.secret) {
    if (options.seed) id.seed = gen::Random(*options.seed, id.seed).next();
    add_listed(id, false, recipe.rules, plan);
  }
  for (const PlannedTest& test : hand_made) plan.add(test);
  for (std::size_t subtask = 1; subtask <= recipe.rules.subtasks.size(); ++subtask) {
    if (std::ranges::count(plan.tests, subtask, &PlannedTest::subtask) == 0)
      throw InputError(
          fmt::format("subtask {} has no test: each goes to the first subtask that holds it", subtask));
  }
  add_regressions(recipe, corpus, old.regressions, plan);
  for (const auto& [origin, input] : old.hacks)
    plan.add({.label = "hacks",
              .origin = origin,
              .make = nullptr,
              .subtask = first_subtask_for(input, recipe.rules)},
             input);
  return plan;
}

}  // namespace mahjong::package
