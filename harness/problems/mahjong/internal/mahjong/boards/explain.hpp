// Why an answer is what it is, for a person.
#pragma once

#include <string>
#include <vector>

#include "mahjong/problem/certificate.hpp"

namespace mahjong::report {

struct TitledBoard {
  std::string title;
  Board board;
};

// Side by side where they fit. Of a large board, the top left corner.
std::string draw_boards(const std::vector<TitledBoard>& boards);

// A sentence, and for a contradiction the chains below it, indented.
std::string describe(const Refutation& refutation);

// "Class three: 3 phases (rows, columns, rows) at 3 + 5 + 3 = 11."
std::string describe_class(const Case& problem, Class kind, const Certificate& certificate);

// The class, the plan, and why nothing cheaper works.
std::string explain(const Case& problem, Class kind, const Certificate& certificate);

bool is_too_high(const Answer& given, const Answer& right);

// Too high, with a cheaper plan; or too low, with the reasons.
std::string explain_mistake(const Case& problem, const Answer& given);

}  // namespace mahjong::report
