// HDU 4306, as the builder of judge data sees it.
#pragma once

#include "mahjong/package/subject.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::board_data {

using package::Recipe;
using package::Rules;

std::unique_ptr<package::Subject> subject();

// Returns the rules of the original contest.
Rules contest_rules();
// These two turn limits into the bounds of rules, and back. The second throws InputError.
std::string bounds_text(const Limits& limits);
Limits limits_in(const std::string& bounds);

// Finds the tests as for any problem, but tells an HDU 4306 input from other text where a name leaves a
// doubt.
grading::TestFolder find_board_tests(const support::Path& data);

}  // namespace mahjong::board_data
