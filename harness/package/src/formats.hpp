// One exporter for each judge. To add one, write its two functions and list them in formats().
#pragma once

#include <span>
#include <string_view>

#include "draft.hpp"
#include "plan.hpp"

namespace mahjong::package {

struct Format {
  std::string_view name;
  TestPaths (*place)(const PlannedTest&);
  void (*finish)(Draft&);     // adds all but the tests, once those are written
  bool folder_is_short_name;  // the judge takes the problem's name from the folder's
};

// The first is the default.
std::span<const Format> formats();

}  // namespace mahjong::package
