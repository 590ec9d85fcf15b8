#include "mahjong/data/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/data/subject.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/digest.hpp"

namespace mahjong::data {
namespace {

// Returns the room that the default set leaves for added tests, regressions and hacks.
Room spare_in(Room whole, const PlanOptions& options) {
  const Room share{whole.files / 12, whole.bytes / 40};
  if (options.version == 1) return share;
  return {std::max<std::size_t>(share.files, options.is_fitted ? 0 : 4),
          std::max(share.bytes, std::min(2 * support::mebibyte, whole.bytes / 8))};
}

void require_legal(const Subject& subject, const KeptTest& test, const Rules& rules) try {
  subject.tidied(test.text, "it", rules);
} catch (const InputError& error) {
  throw InputError(
      fmt::format("the new bounds forbid a test that is to be kept ({}): {}\nDelete that file, or give "
                  "--fresh to drop all the hacks, added tests and regressions",
                  test.origin, error.what()));
}

// Returns the kept tests, and after them those of `given` that are new.
std::vector<KeptTest> merged(std::vector<KeptTest> kept, const std::vector<KeptTest>& given) {
  const auto old = static_cast<std::ptrdiff_t>(kept.size());
  for (const KeptTest& test : given) {
    if (std::ranges::count(kept.begin(), kept.begin() + old, test.text, &KeptTest::text) == 0)
      kept.push_back(test);
  }
  return kept;
}

}  // namespace

void TestPlan::add(PlannedTest test) {
  test.number = tests.size() + 1;
  tests.push_back(std::move(test));
}

void TestPlan::add(PlannedTest test, std::string text, const Subject& subject) {
  bytes += subject.bytes_of(text);
  digests.insert(support::sha256(text));
  test.make = [text = std::move(text)] { return text; };
  add(std::move(test));
}

TestPlan plan_tests(const Subject& subject, const Recipe& recipe, const store::Entries* corpus,
                    PlanOptions options, const OldData& old) {
  const Rules& rules = recipe.rules;
  TestPlan plan;
  for (const std::vector<KeptTest>* tests : {&old.samples, &old.kept}) {
    for (const KeptTest& test : *tests) require_legal(subject, test, rules);
  }
  if (!recipe.has_default_sample || old.samples.empty()) subject.add_samples(recipe, plan);
  for (const auto& [origin, text] :
       merged(old.samples, hand_made_tests(subject, rules, recipe.own.samples, plan.notes)))
    plan.add({.label = "added", .sample = true, .origin = origin}, text, subject);

  const auto later = recipe.own.tests.begin() + static_cast<std::ptrdiff_t>(recipe.tests_in_room);
  const std::vector<KeptTest> in_room =
      hand_made_tests(subject, rules, {recipe.own.tests.begin(), later}, plan.notes);
  const std::vector<KeptTest> planned = merged(old.kept, in_room);
  const std::vector<KeptTest> others =
      merged(planned, hand_made_tests(subject, rules, {later, recipe.own.tests.end()}, plan.notes));
  plan.newly_added = others.size() - planned.size();
  options.taken = {plan.tests.size() + in_room.size(), plan.bytes};
  for (const KeptTest& test : in_room) options.taken.bytes += subject.bytes_of(test.text);
  options.spare = spare_in(recipe.whole_room, options);
  subject.add_secret_tests(recipe, options, plan);
  for (const KeptTest& test : others) {
    plan.add({.label = test.kind() == "file" ? "added" : test.kind(),
              .origin = test.origin,
              .subtask = subject.subtask_for(test.text, rules)},
             test.text, subject);
  }
  for (std::size_t subtask = 1; subtask <= rules.subtasks.size(); ++subtask) {
    if (std::ranges::count(plan.tests, subtask, &PlannedTest::subtask) == 0)
      throw InputError(
          fmt::format("subtask {} has no test: each goes to the first subtask that holds it", subtask));
  }
  // Regressions come unasked, so they leave some of the room to complaints and hacks.
  const bool keeps_free = options.version > 1 && !options.is_fitted;
  const auto asked = static_cast<std::size_t>(
      std::ranges::count_if(others, [](const KeptTest& test) { return test.kind() != "regressions"; }));
  const Room free{options.spare.files / 2 - std::min(options.spare.files / 2, asked),
                  options.spare.bytes / 8};
  if (corpus != nullptr) add_regressions(subject, recipe, *corpus, keeps_free ? free : Room{}, plan);
  return plan;
}

}  // namespace mahjong::data
