#include "mahjong/problem/reader.hpp"

#include <algorithm>
#include <utility>

#include "mahjong/problem/error.hpp"

namespace mahjong {
namespace {

using TokenKind = Scanner::Token::Kind;

// Quotes a token for a message, with every byte that is not plain ASCII spelled out.
std::string quoted_token(std::string_view text) {
  constexpr std::size_t shown = 30;
  std::string quoted = "\"";
  for (const char byte : text.substr(0, shown)) {
    const auto code = static_cast<unsigned char>(byte);
    if (code >= ' ' && code <= '~') {
      quoted += byte;
    } else {
      constexpr std::string_view hex = "0123456789abcdef";
      quoted += {'\\', 'x', hex[code / 16], hex[code % 16]};
    }
  }
  return quoted + (text.size() > shown ? "...\"" : "\"");
}

std::string why_not_a_number(const std::string& text) {
  const bool numeric = text.find_first_not_of("0123456789.,-+eE") == std::string::npos &&
                       text.find_first_of("0123456789") != std::string::npos;
  if (numeric && text.front() == '-') return "it cannot be negative";
  if (numeric && text.front() == ',') return "write numbers without thousands separators";
  return "it must be a whole number, in digits only";
}

std::string tile_name(const char* which, std::size_t position, Index n) {
  return std::string("the ") + which + "'s tile in row " + std::to_string(position / n + 1) + ", column " +
         std::to_string(position % n + 1);
}

}  // namespace

CaseReader::CaseReader(ByteSource bytes, ReadOptions options)
    : options_(std::move(options)), scanner_(as_utf8(std::move(bytes), options_.name), options_.read_run) {
  constexpr int most_title_lines = 8;
  for (int i = 0; i < most_title_lines; ++i) {
    const std::optional<std::string> title = scanner_.skip_title();
    if (!title) break;
    if (!options_.note) continue;
    options_.note(options_.name + ": line " + std::to_string(scanner_.line()) + ": skipped the title " +
                  quoted_token(*title));
  }
  const Scanner::Token count = scanner_.next();
  if (count.kind == TokenKind::end) {
    fail(scanner_.line(), "the file is empty of numbers; it must start with the number of cases");
  }
  declared_cases_ = checked(count, "the number of cases", options_.limits.min_cases,
                            std::min(options_.limits.max_cases, widest_limits.max_cases - 1));
}

void CaseReader::fail(std::uint64_t line, const std::string& cause) const {
  const std::string in_case = case_number_ == 0 ? "" : "case " + std::to_string(case_number_) + ": ";
  const char* const hint =
      count_seems_missing_ ? " (the first line looks like \"n CA CB\": is the number of cases missing?)" : "";
  throw InputError(options_.name + ": line " + std::to_string(line) + ": " + in_case + cause + hint);
}

std::uint64_t CaseReader::checked(const Scanner::Token& token, const std::string& what, std::uint64_t least,
                                  std::uint64_t most) const {
  if (token.kind == TokenKind::number && token.value >= least && token.value <= most) return token.value;
  if (token.kind == TokenKind::end) fail(scanner_.line(), "the file ends before " + what);
  if (token.kind == TokenKind::other) {
    fail(scanner_.line(), what + " is " + quoted_token(token.text) + "; " + why_not_a_number(token.text));
  }
  fail(scanner_.line(), what + " is " + token.text + (token.value > most ? ", too large" : ", too small") +
                            "; it must be from " + std::to_string(least) + " to " + std::to_string(most));
}

bool CaseReader::next(Case& problem) {
  const std::uint64_t previous_line = scanner_.line();
  const Scanner::Token first = scanner_.next();
  if (case_number_ == declared_cases_) {
    if (first.kind == TokenKind::end) return false;
    fail(scanner_.line(), "data is left over after the last case, starting with " + quoted_token(first.text) +
                              "; the file declares " + std::to_string(declared_cases_) +
                              " as its number of cases");
  }
  ++case_number_;
  if (first.kind == TokenKind::end) {
    fail(scanner_.line(), "the file ends after " + std::to_string(case_number_ - 1) + " of its " +
                              std::to_string(declared_cases_) + " cases");
  }
  const bool shares_first_line = case_number_ == 1 && scanner_.line() == previous_line;
  const Limits& limits = options_.limits;
  const auto n = static_cast<Index>(checked(first, "the board size n", 1, limits.max_n));
  problem.row_cost = checked(scanner_.next(), "the cost CA", limits.min_cost, limits.max_cost);
  const bool three_on_first_line = shares_first_line && scanner_.line() == previous_line;
  problem.column_cost = checked(scanner_.next(), "the cost CB", limits.min_cost, limits.max_cost);
  if (three_on_first_line && scanner_.line() != previous_line) count_seems_missing_ = true;
  read_board(problem.source, n, "source");
  refuse_third_tile(problem.source, "source");
  read_board(problem.target, n, "target");
  if (!limits.third_target_tile) refuse_third_tile(problem.target, "target");
  return true;
}

void CaseReader::read_board(Board& board, Index n, const char* which) {
  const Limits& limits = options_.limits;
  const bool runs_are_in_range = limits.min_colour == 0 && limits.max_colour >= largest_in_a_run;
  const std::size_t total = std::size_t{n} * n;
  board.n = n;
  row_lines_.clear();
  for (std::size_t done = 0; done < total;) {
    const std::size_t row_end = done + n;
    if (board.tiles.size() < row_end) {
      // Memory follows the tiles that arrive, not the n that is claimed.
      const std::size_t room = std::min(total, std::max<std::size_t>(4 * row_end, 1U << 17U));
      board.tiles.reserve(room);
      board.tiles.resize(room);
    }
    while (done < row_end) {
      const std::size_t taken = scanner_.next_run({board.tiles.data() + done, row_end - done});
      for (std::size_t i = done; !runs_are_in_range && i < done + taken; ++i) {
        const Colour colour = board.tiles[i];
        if (colour >= limits.min_colour && colour <= limits.max_colour) continue;
        checked({TokenKind::number, colour, std::to_string(colour)}, tile_name(which, i, n),
                limits.min_colour, limits.max_colour);
      }
      done += taken;
      if (taken > 0) continue;
      const Scanner::Token token = scanner_.next();
      if (token.kind == TokenKind::end) {
        fail(scanner_.line(), std::string("the ") + which + " has " + std::to_string(done) + " of its " +
                                  std::to_string(total) + " tiles; the file ends there");
      }
      if (token.kind == TokenKind::other || token.value < limits.min_colour ||
          token.value > limits.max_colour) {
        checked(token, tile_name(which, done, n), limits.min_colour, limits.max_colour);
      }
      board.tiles[done++] = static_cast<Colour>(token.value);
    }
    row_lines_.push_back(scanner_.line());
  }
  board.tiles.resize(total);
}

void CaseReader::refuse_third_tile(const Board& board, const char* which) {
  const std::optional<Index> third = third_tiles_.find(board.tiles);
  if (!third) return;
  fail(row_lines_[*third / board.n], tile_name(which, *third, board.n) + " is a third tile of colour " +
                                         std::to_string(board.tiles[*third]) + "; a board has at most two");
}

Input read_input(ByteSource bytes, ReadOptions options) {
  CaseReader reader(std::move(bytes), std::move(options));
  Input input;
  for (Case problem; reader.next(problem); problem = {}) input.push_back(std::move(problem));
  return input;
}

Input read_input(std::string_view text, ReadOptions options) {
  return read_input(bytes_of(text), std::move(options));
}

}  // namespace mahjong
