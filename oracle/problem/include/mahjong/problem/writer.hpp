// Writes inputs and answers in the contest's exact format.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "mahjong/problem/case.hpp"

namespace mahjong {

inline constexpr std::string_view unreachable_text = "Take off the shoes!";

// Writes the digits of `value`, and returns their end. May scribble on up to ten bytes from `out`.
char* write_number(char* out, std::uint32_t value);

void append_case(std::string& text, const Case& problem);
std::string input_text(const Input& input);

std::string answer_text(const Answer& answer);
// Returns "Case #k: ...", with its line end.
std::string answer_line(std::uint64_t case_number, const Answer& answer);
std::string answers_text(std::span<const Answer> answers);

}  // namespace mahjong
