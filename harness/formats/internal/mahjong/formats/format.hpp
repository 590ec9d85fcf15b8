// A layout in which judge data can be written.
#pragma once

#include <span>
#include <string_view>

#include "mahjong/formats/draft.hpp"

namespace mahjong::formats {

// How far a judge wants the solutions of a package to be from its time limit.
struct TimeRule {
  double below = 2;            // an accepted one is this many times under it
  double above = 1.5;          // and a slow one this many times over it
  bool has_allowances = true;  // slow languages get more time
  bool is_derived = false;     // the judge sets the limit itself, in whole seconds
};

// The checkers that a format has a place for. Any of them brings a tolerance too.
enum class Checkers : std::uint8_t { none, kattis, testlib, any };

struct Format {
  std::string_view name;
  TestPaths (*place)(const PlannedTest&);
  void (*finish)(Draft&);             // adds all but the tests, once those are written
  bool folder_is_short_name = false;  // the judge takes the problem's name from the folder's
  bool needs_markdown = false;
  std::uint64_t least_memory = 0;
  std::optional<std::uint64_t> largest_test = {};
  TimeRule time_rule = {};
  std::optional<double> most_seconds = {};  // for the time limits of all the tests together
  Checkers checkers = Checkers::none;

  bool defines_online_judge = true;
};

// The format of a package that is written again as it was. Its tests are placed by the next function.
inline constexpr std::string_view same_package = "package";
// A new test goes beside `model`.
TestPaths place_in_same_package(const description::Package& package, const description::TestFiles& model,
                                const PlannedTest& test);

// Returns every package format. The first is the default.
std::span<const Format> formats();

}  // namespace mahjong::formats
