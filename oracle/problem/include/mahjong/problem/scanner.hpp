// Splits text, as people save it, into whole numbers. Streams through a small buffer.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/number_run.hpp"

namespace mahjong {

class Scanner {
 public:
  struct Token {
    enum class Kind : std::uint8_t { number, other, end } kind = Kind::end;
    std::uint64_t value = 0;  // saturates
    std::string text;         // the first few bytes, for messages
  };

  // `bytes` must be UTF-8.
  Scanner(ByteSource bytes, RunReader read_run);

  Token next();

  // Reads what the fast path can, which may be nothing. Call only after a number.
  std::size_t next_run(std::span<Colour> out);

  // Skips the coming line if it is words and not data, and returns its start.
  std::optional<std::string> skip_title();

  // Returns the line of the last token.
  std::uint64_t line() const { return token_line_; }

 private:
  std::string_view peek(std::size_t wanted);
  void skip_separators();

  ByteSource bytes_;
  RunReader read_run_;
  std::vector<char> buffer_;
  std::size_t at_ = run_lookbehind;
  std::size_t end_ = run_lookbehind;
  bool exhausted_ = false;
  std::uint64_t line_ = 1;
  std::uint64_t token_line_ = 1;
};

}  // namespace mahjong
