// Compares printed answers as a judge would: CRLF and trailing blanks pass, and nothing else does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mahjong/judge/verdict.hpp"

namespace mahjong::judge {

struct Comparison {
  std::vector<Mismatch> mismatches;
  std::string hint;
};

Comparison compare_output(const Trial& trial, std::string_view output);
Comparison compare_answers(const Trial& trial, const std::vector<Answer>& answers);

// Reads an answer file in any encoding and with any line ends. Throws InputError, naming the line.
std::vector<Answer> read_answers(std::string_view bytes, const std::string& name);

}  // namespace mahjong::judge
