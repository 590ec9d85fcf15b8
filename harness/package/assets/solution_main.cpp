// Reads without checking: the input has passed the validator.
#include <cstdio>

#include "mahjong/problem/writer.hpp"
#include "mahjong/solver/fast.hpp"

namespace {

int next_byte() {
  static std::array<unsigned char, 1U << 16U> buffer;
  static std::size_t at = 0;
  static std::size_t size = 0;
  if (at == size) {
    at = 0;
    size = std::fread(buffer.data(), 1, buffer.size(), stdin);
  }
  return at < size ? buffer[at++] : EOF;
}

std::uint64_t next_number() {
  int byte = next_byte();
  while (byte != EOF && byte < '0') byte = next_byte();
  std::uint64_t number = 0;
  for (; byte >= '0'; byte = next_byte()) number = number * 10 + static_cast<unsigned>(byte - '0');
  return number;
}

}  // namespace

int main() {
  mahjong::solver::FastSolver solver;
  mahjong::Case problem;
  const std::uint64_t cases = next_number();
  for (std::uint64_t number = 1; number <= cases; ++number) {
    const auto n = static_cast<mahjong::Index>(next_number());
    problem.row_cost = next_number();
    problem.column_cost = next_number();
    for (mahjong::Board* board : {&problem.source, &problem.target}) {
      *board = mahjong::Board(n);
      for (mahjong::Colour& tile : board->tiles) tile = static_cast<mahjong::Colour>(next_number());
    }
    std::fputs(mahjong::answer_line(number, solver.solve(problem).answer).c_str(), stdout);
  }
}
