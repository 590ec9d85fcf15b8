// Measures what makes one small test differ from another.
#pragma once

#include <string>
#include <vector>

#include "mahjong/spec/input.hpp"

namespace mahjong::given {

// Returns a measure from 0 to 1 of how many different words an answer has. Each is a chance to be wrong.
double variety_in(const std::string& answer);

// Says for each situation of the checklist whether the input has it, and then for each two single numbers
// whether the first is far the larger.
std::vector<bool> features_of(const spec::Model& model, const spec::Input& input);

// Says how the first case's numbers, lists and answer stand to each other: equal, a multiple, sorted, and so
// on.
std::vector<bool> relations_in(const spec::Model& model, const spec::Input& input, const std::string& answer);

}  // namespace mahjong::given
