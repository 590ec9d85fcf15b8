// Finds the numbers and words in a source, at which the generator aims sizes and values.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

using Number = std::uint64_t;

constexpr std::size_t most_constants = 64;  // a table of numbers should not take over the search
constexpr double largest_number = 1e18;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// Parses a literal. What follows the digits is a suffix, such as ULL, i64 or n.
std::optional<Number> value_of(std::string literal) {
  std::erase_if(literal, [](char letter) { return letter == '_' || letter == '\''; });
  const char* const end = literal.data() + literal.size();
  const int mark = literal.size() > 2 && literal[0] == '0' ? std::tolower(literal[1]) : 0;
  const int base = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 10;
  Number value = 0;
  const auto [stop, error] = std::from_chars(literal.data() + (base == 10 ? 0 : 2), end, value, base);
  if (error != std::errc()) return std::nullopt;
  if (base != 10 || stop == end || std::string_view(".eE").find(*stop) == std::string_view::npos)
    return value;
  const double real = std::strtod(literal.c_str(), nullptr);
  return real <= largest_number && real == std::floor(real) ? std::optional(static_cast<Number>(real))
                                                            : std::nullopt;
}

std::optional<Number> folded(Number left, std::string_view sign, Number right) {
  const auto a = static_cast<long double>(left);
  const auto b = static_cast<long double>(right);
  const long double value = sign == "+"    ? a + b
                            : sign == "-"  ? a - b
                            : sign == "*"  ? a * b
                            : sign == "<<" ? a * std::exp2(b)
                            : sign == "**" ? std::pow(a, b)
                                           : -1;
  return value >= 0 && value <= largest_number ? std::optional(static_cast<Number>(std::llround(value)))
                                               : std::nullopt;
}

class LiteralScanner {
 public:
  LiteralScanner(std::string_view source, std::string_view line_comment)
      : rest_(source), line_comment_(line_comment) {}

  Literals scan() {
    while (!rest_.empty() && found_.size() < most_constants) {
      if (skip_comment_or_string()) continue;
      const char letter = rest_.front();
      if (is_digit(letter)) {
        add_literal(take_word(true));
      } else if (is_name_byte(letter)) {
        take_word(false);
        previous_.reset();
      } else {
        if (previous_ && std::string_view(" \t()").find(letter) == std::string_view::npos) sign_ += letter;
        rest_.remove_prefix(1);
      }
    }
    return {std::move(found_), std::move(words_)};
  }

 private:
  void skip_past(std::string_view end, std::size_t from) {
    const std::size_t at = rest_.find(end, from);
    rest_.remove_prefix(at == std::string_view::npos ? rest_.size() : at + end.size());
  }

  bool skip_comment_or_string() {
    if (rest_.starts_with(line_comment_)) {
      skip_past("\n", 0);
    } else if (line_comment_ == "//" && rest_.starts_with("/*")) {
      skip_past("*/", 2);
    } else if (rest_.starts_with(R"(""")") || rest_.starts_with("'''")) {
      skip_past(rest_.substr(0, 3), 3);
    } else if (rest_.front() == '"' || rest_.front() == '\'') {
      // A quote that its line does not close is a lifetime of Rust's, or the like.
      std::size_t end = 1;
      while (end < rest_.size() && rest_[end] != rest_.front() && rest_[end] != '\n')
        end += rest_[end] == '\\' ? 2U : 1U;
      const bool is_closed = end < rest_.size() && rest_[end] != '\n';
      if (is_closed) add_word(rest_.substr(1, end - 1));
      rest_.remove_prefix(is_closed ? end + 1 : 1);
    } else {
      return false;
    }
    previous_.reset();
    return true;
  }

  // A format of printf, or a literal with an escape, is no word.
  void add_word(std::string_view word) {
    constexpr std::size_t longest_word = 40;
    const auto is_plain = [](char letter) {
      return letter > ' ' && letter < 127 && letter != '%' && letter != '\\';
    };
    if (word.size() >= 2 && word.size() <= longest_word && std::ranges::all_of(word, is_plain) &&
        words_.size() < most_constants && std::ranges::count(words_, word) == 0)
      words_.emplace_back(word);
  }

  std::string_view take_word(bool is_number) {
    const auto goes_on = [&](std::size_t at) {
      if (is_name_byte(rest_[at])) return true;
      const bool is_joined = at + 1 < rest_.size() && is_digit(rest_[at + 1]);
      return is_number && is_joined && (rest_[at] == '.' || rest_[at] == '\'');
    };
    std::size_t size = 1;
    while (size < rest_.size() && goes_on(size)) ++size;
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  void add_literal(std::string_view literal) {
    const std::optional<Number> value = value_of(std::string(literal));
    const std::optional<Number> result =
        value && previous_ ? folded(*previous_, sign_, *value) : std::nullopt;
    for (const std::optional<Number>& number : {value, result}) {
      if (number && found_.size() < most_constants && std::count(found_.begin(), found_.end(), *number) == 0)
        found_.push_back(*number);
    }
    previous_ = result ? result : value;
    sign_.clear();
  }

  std::string_view rest_;
  std::string_view line_comment_;
  std::optional<Number> previous_;  // if only `sign_` has come since
  std::string sign_;
  std::vector<Number> found_;
  std::vector<std::string> words_;
};

}  // namespace

Literals literals_in(std::string_view source, std::string_view line_comment) {
  return LiteralScanner(source, line_comment).scan();
}

}  // namespace mahjong::toolchain
