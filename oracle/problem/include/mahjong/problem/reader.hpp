// Reads cases one at a time. Forgives layout and encoding, never the numbers: throws InputError.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/problem/case.hpp"
#include "mahjong/problem/colours.hpp"
#include "mahjong/problem/limits.hpp"
#include "mahjong/problem/scanner.hpp"

namespace mahjong {

struct ReadOptions {
  std::string name = "input";  // for messages
  Limits limits = widest_limits;
  std::function<void(const std::string&)> note = nullptr;  // hears of skipped titles
  RunReader read_run = fastest_run_reader();
};

class CaseReader {
 public:
  CaseReader(ByteSource bytes, ReadOptions options);

  // Fills `problem`, reusing its memory. Returns false after the last case, once nothing is left over.
  bool next(Case& problem);

  std::uint64_t case_number() const { return case_number_; }

 private:
  [[noreturn]] void fail(std::uint64_t line, const std::string& cause) const;
  std::uint64_t checked(const Scanner::Token& token, const std::string& what, std::uint64_t least,
                        std::uint64_t most) const;
  void read_board(Board& board, Index n, const char* which);
  void refuse_third_tile(const Board& board, const char* which);

  ReadOptions options_;
  Scanner scanner_;
  ThirdTileFinder third_tiles_;
  std::vector<std::uint64_t> row_lines_;
  std::uint64_t declared_cases_ = 0;
  std::uint64_t case_number_ = 0;
  bool count_seems_missing_ = false;
};

Input read_input(ByteSource bytes, ReadOptions options = {});
Input read_input(std::string_view text, ReadOptions options = {});

}  // namespace mahjong
