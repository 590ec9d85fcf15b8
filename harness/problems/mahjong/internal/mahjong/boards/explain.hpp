// Explains to a person why an answer is what it is.
#pragma once

#include <string>
#include <vector>

#include "mahjong/problem/certificate.hpp"

namespace mahjong::boards {

inline constexpr Index largest_drawn_whole = 12;

struct TitledBoard {
  std::string title;
  Board board;
};

// Draws boards of up to largest_drawn_whole as text, side by side where they fit.
std::string draw_boards(const std::vector<TitledBoard>& boards);

// Describes a refutation in a sentence. A contradiction's chains follow below it, indented.
std::string describe(const Refutation& refutation);

// Returns a sentence such as "Class three: 3 phases (rows, columns, rows) at 3 + 5 + 3 = 11."
std::string describe_class(const Case& problem, Class kind, const Certificate& certificate);

// Describes the class, the plan, and why nothing cheaper works.
std::string explain(const Case& problem, Class kind, const Certificate& certificate);

bool is_too_high(const Answer& given, const Answer& right);

// Explains that `given` is too high, with a cheaper plan, or too low, with the reasons.
std::string explain_mistake(const Case& problem, const Answer& given);

}  // namespace mahjong::boards
