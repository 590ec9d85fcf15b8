// Which tests a set has, before any is generated.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "mahjong/package/recipe.hpp"
#include "mahjong/store/entries.hpp"

namespace mahjong::package {

struct PlannedTest {
  std::size_t number;  // from 1; the recipe's come first, so the corpus never renames them
  std::string label;   // "core-odd-n4", "regressions"
  bool sample;
  std::string origin;  // for the manifest
  std::function<Input()> make;
};

struct TestPlan {
  std::vector<PlannedTest> tests;
  std::size_t regressions = 0;
  std::vector<std::string> left_out;  // regressions, each with the reason
};

// Throws InputError if a regression is damaged.
TestPlan plan_tests(const Recipe& recipe, const store::Entries& corpus);

}  // namespace mahjong::package
