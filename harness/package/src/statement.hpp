// The statement, from assets/statement.md, which may use paragraphs, `code` and "## " headings.
#pragma once

#include <string>
#include <vector>

#include "mahjong/problem/limits.hpp"

namespace mahjong::package {

struct Sample {
  std::string input;
  std::string output;
};

// Also reads well as plain text.
std::string markdown_statement(const Limits& limits, const std::vector<Sample>& samples);

// Without samples: the tools that typeset it add them.
std::string latex_statement(const Limits& limits);

}  // namespace mahjong::package
