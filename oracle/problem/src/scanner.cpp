#include "mahjong/problem/scanner.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "mahjong/problem/spaces.hpp"

namespace mahjong {
namespace {

constexpr std::size_t scanner_buffer_bytes = 1U << 16U;
constexpr std::size_t longest_token = 64;
constexpr std::size_t longest_title = 1024;

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

// Returns the length in bytes of the separator that `text` starts with, or 0.
std::size_t separator_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80)
    return std::string_view(" \n\r\t\v\f,;\"\x1A").find(text.front()) != std::string_view::npos ? 1 : 0;
  constexpr std::string_view full_width_comma = "\xEF\xBC\x8C";
  return text.starts_with(full_width_comma) ? full_width_comma.size() : wide_space_length(text);
}

}  // namespace

Scanner::Scanner(ByteSource bytes, RunReader read_run)
    : bytes_(std::move(bytes)), read_run_(read_run), buffer_(run_lookbehind + scanner_buffer_bytes) {}

// Returns the unread text: at least `wanted` bytes, unless the input ends first.
std::string_view Scanner::peek(std::size_t wanted) {
  while (end_ - at_ < wanted && !exhausted_) {
    const std::size_t dropped = at_ - run_lookbehind;
    std::memmove(buffer_.data(), buffer_.data() + dropped, end_ - dropped);
    at_ -= dropped;
    end_ -= dropped;
    const std::size_t count = bytes_(buffer_.data() + end_, buffer_.size() - end_);
    end_ += count;
    exhausted_ = count == 0;
  }
  return {buffer_.data() + at_, end_ - at_};
}

void Scanner::skip_separators() {
  while (!peek(1).empty()) {
    const char byte = buffer_[at_];
    const std::size_t length = separator_length(peek((byte & 0x80) != 0 ? 3 : 1));
    if (length == 0) return;
    if (byte == '\r' || (byte == '\n' && buffer_[at_ - 1] != '\r')) ++line_;
    at_ += length;
  }
}

Scanner::Token Scanner::next() {
  skip_separators();
  Token token;
  if (peek(1).empty()) return token;
  token_line_ = line_;
  const bool after_comma = buffer_[at_ - 1] == ',' && is_digit(buffer_[at_ - 2]);
  token.kind = Token::Kind::number;
  constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
  for (; !peek(1).empty(); ++at_) {
    const char byte = buffer_[at_];
    if (is_digit(byte)) {
      token.value = token.value >= most / 10 ? most : token.value * 10 + static_cast<unsigned>(byte - '0');
    } else if (separator_length(peek((byte & 0x80) != 0 ? 3 : 1)) != 0) {
      break;
    } else {
      token.kind = Token::Kind::other;
    }
    if (token.text.size() == longest_token) {  // endless junk must not be read to its end
      if (token.value != most) token.kind = Token::Kind::other;
      break;
    }
    token.text += byte;
  }
  if (after_comma && token.text.size() == 3 && token.text.front() == '0') {  // "1,000" is not two numbers
    token.kind = Token::Kind::other;
    token.text.insert(0, ",");
  }
  return token;
}

std::size_t Scanner::next_run(std::span<Colour> out) {
  const NumberRun run = read_run_(buffer_.data() + at_, buffer_.data() + end_, out.data(), out.size());
  at_ = static_cast<std::size_t>(run.stop - buffer_.data());
  line_ += run.line_ends;
  token_line_ = line_;
  return run.numbers;
}

std::optional<std::string> Scanner::skip_title() {
  skip_separators();
  std::string_view text = peek(1);
  constexpr std::string_view line_ends = "\r\n";
  while (text.find_first_of(line_ends) == std::string_view::npos && text.size() < longest_title &&
         !exhausted_) {
    text = peek(text.size() + 1);
  }
  const std::size_t length = text.substr(0, longest_title).find_first_of(line_ends);
  if (length == std::string_view::npos) return std::nullopt;
  text = text.substr(0, length);
  std::size_t digits = 0;
  std::size_t letters = 0;
  for (std::size_t i = 0; i < text.size();) {
    const std::size_t separator = separator_length(text.substr(i));
    if (separator == 0) ++(is_digit(text[i]) ? digits : letters);
    i += std::max<std::size_t>(separator, 1);
  }
  if (letters <= digits) return std::nullopt;
  token_line_ = line_;
  at_ += length;
  return std::string(text.substr(0, longest_token));
}

}  // namespace mahjong
