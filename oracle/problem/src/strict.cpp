#include "mahjong/problem/strict.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "mahjong/problem/colours.hpp"
#include "mahjong/problem/error.hpp"

namespace mahjong {
namespace {

class StrictValidator {
 public:
  StrictValidator(std::string_view text, const Limits& limits, const std::string& name)
      : text_(text), limits_(limits), name_(name) {}

  void validate() {
    const std::uint64_t cases = number("the number of cases", limits_.min_cases, limits_.max_cases, '\n');
    for (case_number_ = 1; case_number_ <= cases; ++case_number_) {
      const std::uint64_t n = number("the board size n", 1, limits_.max_n, ' ');
      number("the cost CA", limits_.min_cost, limits_.max_cost, ' ');
      number("the cost CB", limits_.min_cost, limits_.max_cost, '\n');
      board(n, "a tile of the source");
      board(n, "a tile of the target");
    }
    case_number_ = 0;
    if (at_ < text_.size()) fail(at_, "expected the end of the file, found " + found());
  }

 private:
  [[noreturn]] void fail(std::size_t offset, const std::string& cause) const {
    const std::string_view before = text_.substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1;  // npos wraps to 0
    throw InputError(name_ + ": line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) +
                     ", column " + std::to_string(offset - line_start + 1) + ": " +
                     (case_number_ == 0 ? "" : "case " + std::to_string(case_number_) + ": ") + cause);
  }

  std::string found() const {
    if (at_ == text_.size()) return "the end of the file";
    const char byte = text_[at_];
    if (byte == ' ') return "a space";
    if (byte == '\t') return "a tab";
    if (byte == '\n') return "a line end";
    if (byte == '\r') return "a carriage return (lines must end with LF alone)";
    if (byte > ' ' && byte <= '~') return std::string("\"") + byte + "\"";
    return "byte " + std::to_string(static_cast<unsigned char>(byte)) + " (the file must be plain ASCII)";
  }

  std::uint64_t number(const char* what, std::uint64_t least, std::uint64_t most, char separator) {
    const std::size_t start = at_;
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    at_ = static_cast<std::size_t>(stop - text_.data());
    if (at_ == start) fail(start, std::string("expected ") + what + ", found " + found());
    if (text_[start] == '0' && at_ - start > 1) fail(start, std::string(what) + " has a leading zero");
    if (error != std::errc() || value < least || value > most) {
      fail(start, std::string(what) + " is " +
                      std::string(text_.substr(start, std::min<std::size_t>(at_ - start, 30))) +
                      "; it must be from " + std::to_string(least) + " to " + std::to_string(most));
    }
    if (at_ == text_.size() || text_[at_] != separator) {
      fail(at_,
           std::string("expected ") + (separator == ' ' ? "a space" : "a line end") + ", found " + found());
    }
    ++at_;
    return value;
  }

  void board(std::uint64_t n, const char* what) {
    std::size_t offset = at_;
    tiles_.clear();
    for (std::uint64_t row = 0; row < n; ++row) {
      for (std::uint64_t column = 1; column <= n; ++column) {
        const char separator = column == n ? '\n' : ' ';
        tiles_.push_back(
            static_cast<Colour>(number(what, limits_.min_colour, limits_.max_colour, separator)));
      }
    }
    const std::optional<Index> third = third_tiles_.find(tiles_);
    if (!third) return;
    for (Index i = 0; i < *third; ++i) offset = text_.find_first_of(" \n", offset) + 1;
    fail(offset, std::string(what) + " is a third tile of colour " + std::to_string(tiles_[*third]) +
                     "; a board has at most two");
  }

  std::string_view text_;
  const Limits& limits_;
  const std::string& name_;
  std::size_t at_ = 0;
  std::uint64_t case_number_ = 0;
  std::vector<Colour> tiles_;
  ThirdTileFinder third_tiles_;
};

}  // namespace

void validate_strictly(std::string_view text, const Limits& limits, const std::string& name) {
  StrictValidator(text, limits, name).validate();
}

}  // namespace mahjong
