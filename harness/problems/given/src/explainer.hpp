#pragma once

#include "helpers.hpp"
#include "mahjong/engine/problem.hpp"

namespace mahjong::given {

// Returns the problem's name for a report: its package's or its own, its statement's heading, or a file's.
std::string title_of(const Description& problem);
// Returns the file names of a side's solutions.
std::string names_of(const engine::Side& side);

// The explainer shows the input, and both outputs around their first difference. The problem must outlive it.
std::unique_ptr<engine::Explainer> text_explainer(const Description& problem);

}  // namespace mahjong::given
