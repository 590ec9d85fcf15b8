// Decides which tests a data set has: the samples, the generated ones, and then all others as they came.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "mahjong/data/old_data.hpp"
#include "mahjong/data/recipe.hpp"
#include "mahjong/formats/draft.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::data {

using formats::PlannedTest;

struct TestPlan {
  std::vector<PlannedTest> tests;
  std::size_t regressions = 0;
  std::size_t newly_added = 0;              // of the hand-made tests
  std::optional<std::uint64_t> full_cases;  // as in Rules
  std::uint64_t bytes = 0;                  // of the tests that are held in memory, with their answers
  std::set<std::string> digests;            // of those tests
  std::vector<std::string> notes;

  void add(PlannedTest test);
  // Adds a test whose input is already in memory.
  void add(PlannedTest test, std::string text, const Subject& subject);
};

struct PlanOptions {
  std::optional<std::uint64_t> seed = {};
  std::optional<std::uint64_t> largest_test = {};  // bytes; the default set's files are cut to it
  unsigned version = 2;
  bool is_fitted = false;                 // the room is the judge's, and other tests may pass it
  std::vector<GeneratedTest> again = {};  // if not empty, these are made in place of a new plan
  // plan_tests() sets these two for the subject: the room that other tests have taken, and that they may yet.
  Room taken = {};
  Room spare = {};
};

// Throws InputError if a regression or a hand-made test cannot be used, or there is too little room.
TestPlan plan_tests(const Subject& subject, const Recipe& recipe, const store::Entries* corpus,
                    PlanOptions options = {}, const OldData& old = {});

// The parts of plan_tests.
std::vector<KeptTest> hand_made_tests(const Subject& subject, const Rules& rules,
                                      const std::vector<std::string>& paths, std::vector<std::string>& notes);
void add_regressions(const Subject& subject, const Recipe& recipe, const store::Entries& corpus,
                     Room kept_free, TestPlan& plan);

}  // namespace mahjong::data
