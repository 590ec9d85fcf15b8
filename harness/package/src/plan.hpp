// Decides which tests a data set has.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "mahjong/package/recipe.hpp"
#include "mahjong/store/entries.hpp"
#include "old_data.hpp"

namespace mahjong::package {

struct PlannedTest {
  std::size_t number = 0;  // from 1; the recipe's come first, so the corpus never renames them
  std::string label;       // "core-odd-n4", "regressions"
  bool sample = false;
  std::string origin;  // for the manifest
  std::function<Input()> make;
  std::size_t subtask = 0;  // from 1; 0 if there are none, and for samples
};

struct TestPlan {
  std::vector<PlannedTest> tests;
  std::size_t regressions = 0;
  std::optional<std::uint64_t> full_cases;  // as in Rules
  std::uint64_t bytes = 0;                  // of the tests that are held in memory, with their answers
  std::vector<std::string> notes;

  void add(PlannedTest test);
  // Adds a test whose input is already in memory.
  void add(PlannedTest test, Input input);
};

struct PlanOptions {
  std::optional<std::uint64_t> seed = {};
  std::optional<std::uint64_t> largest_test = {};  // bytes; the default set's files are cut to it
};

// Throws InputError if a regression or a hand-made test cannot be used, or there is too little room.
TestPlan plan_tests(const Recipe& recipe, const store::Entries& corpus, const PlanOptions& options = {},
                    const OldData& old = {});

// Returns the first subtask whose bounds hold the input, counted from 1, or 0 if there are none.
std::size_t first_subtask_for(const Input& input, const Rules& rules);
const Limits& limits_of(std::size_t subtask, const Rules& rules);
// Returns an upper bound on the bytes of a test, answers included.
std::uint64_t bytes_of_test(const Input& input);

// The parts of plan_tests.
std::vector<PlannedTest> hand_made_tests(const Recipe& recipe, bool samples,
                                         const std::vector<KeptTest>& kept, std::vector<std::string>& notes);
void add_default_set(const Recipe& recipe, gen::DataRoom taken, const PlanOptions& options, TestPlan& plan);
void add_regressions(const Recipe& recipe, const store::Entries& corpus, const std::vector<KeptTest>& kept,
                     TestPlan& plan);

}  // namespace mahjong::package
