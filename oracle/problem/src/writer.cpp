#include "mahjong/problem/writer.hpp"

#include <bit>
#include <charconv>
#include <cstring>

#include "mahjong/problem/colours.hpp"

namespace mahjong {

char* write_number(char* out, std::uint32_t value) {
  if (std::endian::native != std::endian::little || value == 0 || value >= 100'000'000) {
    return std::to_chars(out, out + 10, value).ptr;
  }
  // Splits 8 digits into 4 + 4, 2 + 2 and 1 + 1 within one word, with no branch on their number.
  const std::uint64_t fours = value / 10'000 | std::uint64_t{value % 10'000} << 32U;
  const std::uint64_t hundreds = (fours * 10'486) >> 20U & 0x0000007F'0000007FU;
  const std::uint64_t twos = hundreds | (fours - hundreds * 100) << 16U;
  const std::uint64_t tens = (twos * 103) >> 10U & 0x000F000F'000F000FU;
  const std::uint64_t digits = tens | (twos - tens * 10) << 8U;
  const int leading_zeros = std::countr_zero(digits) / 8;
  const std::uint64_t text = (digits | 0x30303030'30303030U) >> (8 * leading_zeros);
  std::memcpy(out, &text, sizeof text);
  return out + 8 - leading_zeros;
}

void append_case(std::string& text, const Case& problem) {
  text += std::to_string(problem.n()) + ' ' + std::to_string(problem.row_cost) + ' ' +
          std::to_string(problem.column_cost) + '\n';
  for (const Board* board : {&problem.source, &problem.target}) {
    const std::size_t start = text.size();
    const std::size_t widest = std::to_string(largest_colour(board->tiles)).size() + 1;
    text.resize(start + board->tiles.size() * widest + 10);
    char* out = text.data() + start;
    const Index n = board->n;
    for (Index row = 0; row < n; ++row) {
      for (const Colour colour : std::span(board->tiles).subspan(row * n, n)) {
        out = write_number(out, colour);
        *out++ = ' ';
      }
      out[-1] = '\n';
    }
    text.resize(static_cast<std::size_t>(out - text.data()));
  }
}

std::string input_text(const Input& input) {
  std::size_t usual_size = 16;
  for (const Case& problem : input) usual_size += 32 + 13 * problem.source.tiles.size();
  std::string text = std::to_string(input.size()) + '\n';
  text.reserve(usual_size);
  for (const Case& problem : input) append_case(text, problem);
  return text;
}

std::string answer_text(const Answer& answer) {
  return answer ? std::to_string(*answer) : std::string(unreachable_text);
}

std::string answer_line(std::uint64_t case_number, const Answer& answer) {
  return "Case #" + std::to_string(case_number) + ": " + answer_text(answer) + '\n';
}

std::string answers_text(std::span<const Answer> answers) {
  std::string text;
  for (std::size_t i = 0; i < answers.size(); ++i) text += answer_line(i + 1, answers[i]);
  return text;
}

}  // namespace mahjong
