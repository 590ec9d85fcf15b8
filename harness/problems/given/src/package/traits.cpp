#include "package/traits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "tokens.hpp"

namespace mahjong::given {
namespace {

constexpr std::size_t widest_row = 4;

// Returns the whole numbers among every `step`-th word.
std::vector<std::int64_t> numbers_among(const Layout& layout, std::size_t first, std::size_t count,
                                        std::size_t step = 1) {
  std::vector<std::int64_t> numbers;
  for (std::size_t i = 0; i < count; ++i) {
    if (const std::optional<std::int64_t> number = layout.words[first + i * step].number)
      numbers.push_back(*number);
  }
  return numbers;
}

std::vector<std::int64_t> numbers_of_line(const Layout& layout, std::size_t at) {
  return numbers_among(layout, layout.lines[at].first_word, layout.lines[at].words);
}

}  // namespace

void Traits::add(const std::string& trait, std::uint64_t chance, std::uint64_t times) {
  chances[trait] += chance;
  if (times > 0) shown[trait] += times;
}

void Traits::add_orders(const Layout& layout) {
  constexpr std::array<std::string_view, 3> orders{"below", "equal to", "above"};
  std::map<std::array<std::size_t, 3>, std::array<std::uint64_t, 3>> counts;  // by width and two columns
  for (std::size_t at = 1; at < layout.lines.size(); ++at) {
    const Layout::Line& line = layout.lines[at];
    for (std::size_t second = 1; second < line.words && line.words <= widest_row; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        const std::optional<std::int64_t> a = layout.words[line.first_word + first].number;
        const std::optional<std::int64_t> b = layout.words[line.first_word + second].number;
        if (a && b) ++counts[{line.words, first, second}][*a < *b ? 0 : *a == *b ? 1 : 2];
      }
    }
  }
  for (const auto& [key, count] : counts) {
    for (std::size_t order = 0; order < orders.size(); ++order) {
      add(fmt::format("a line of {} whose number {} is {} its number {}", key[0], key[1] + 1, orders[order],
                      key[2] + 1),
          count[0] + count[1] + count[2], count[order]);
    }
  }
}

// Numbers seldom stay within a bound by chance, so a few are evidence enough.
void Traits::add_bounds(const Layout& layout, const std::string& role, std::size_t line,
                        const std::vector<std::int64_t>& numbers, bool is_evidence) {
  if (numbers.empty()) return;
  const std::uint64_t chance = is_evidence ? numbers.size() * enough_chances / 4 : 0;
  const auto [least, most] = std::ranges::minmax(numbers);
  for (const std::size_t head : std::set<std::size_t>{0, line - 1}) {
    const std::vector<std::int64_t> bounds = numbers_of_line(layout, head);
    for (std::size_t i = 0; i < bounds.size() && bounds.size() <= widest_row; ++i) {
      const std::string bound =
          fmt::format("number {} of the {}", i + 1, head == 0 ? "first line" : "line before");
      add(fmt::format("{} above {}", role, bound), chance, most > bounds[i] ? 1 : 0);
      add(fmt::format("{} not from 1 to {}", role, bound), chance, least < 1 || most > bounds[i] ? 1 : 0);
      add(fmt::format("{} not from 0 to below {}", role, bound), chance,
          least < 0 || most >= bounds[i] ? 1 : 0);
    }
  }
}

// A short line may be a list or a row, so it is held to both. Only a clear one is evidence of either.
void Traits::add_relations(const Layout& layout) {
  constexpr std::size_t most_lists = 4;
  constexpr std::size_t most_tables = 200;
  const std::vector<Layout::Line>& lines = layout.lines;
  if (lines.empty()) return;
  const std::vector<std::int64_t> head = numbers_of_line(layout, 0);
  for (std::size_t a = 0; a < head.size() && head.size() <= widest_row; ++a) {
    for (std::size_t b = 0; b < head.size(); ++b)
      add(fmt::format("a first line whose number {} is above its number {}", a + 1, b + 1),
          enough_chances / 2, head[a] > head[b] ? 1 : 0);
  }
  for (std::size_t at = 1; at < lines.size() && at <= most_lists; ++at) {
    const std::vector<std::int64_t> list = numbers_of_line(layout, at);
    const bool is_long = list.size() > widest_row;
    const bool is_alone = lines[at].alike_until == at + 1 && (at == 1 || lines[at - 1].alike_until == at);
    add_bounds(layout, fmt::format("a number of line {}", at + 1), at, list, is_long || is_alone);
    add(fmt::format("a number twice in line {}", at + 1), is_long ? list.size() : 0,
        list.size() - std::set(list.begin(), list.end()).size());
    add(fmt::format("line {} out of order", at + 1), is_long ? list.size() : 0,
        std::ranges::is_sorted(list) ? 0 : 1);
  }
  for (std::size_t at = 1, done = 0; at < lines.size() && done < most_tables;
       at = lines[at].alike_until, ++done) {
    const std::size_t width = lines[at].words;
    const std::size_t rows = lines[at].alike_until - at;
    if (width == 0 || width > widest_row) continue;
    // The rows of a grid are words, whose length the first line gives.
    for (std::size_t i = 0; width == 1 && i < head.size() && head.size() <= widest_row; ++i) {
      const auto words = std::span(layout.words).subspan(lines[at].first_word, rows);
      const auto differs = [&](const Layout::Word& word) {
        return std::cmp_not_equal(word.length(), head[i]);
      };
      add(fmt::format("a line of one word whose length is not number {} of the first line", i + 1),
          rows * enough_chances / 4, std::ranges::any_of(words, differs) ? 1 : 0);
    }
    for (std::size_t column = 0; column < width; ++column)
      add_bounds(layout, fmt::format("number {} of a line of {}", column + 1, width), at,
                 numbers_among(layout, lines[at].first_word + column, rows, width), rows > 1);
    std::set<std::pair<std::string_view, std::string_view>> starts;
    for (std::size_t row = at; row < at + rows; ++row)
      starts.emplace(layout.spelling(lines[row].first_word),
                     width > 1 ? layout.spelling(lines[row].first_word + 1) : "");
    add(fmt::format("two lines of {} that start alike", width), rows - 1, rows - starts.size());
  }
}

void Traits::add_answer(std::string_view text) {
  constexpr std::uint64_t lines_worth = 10;
  const std::string_view word = take_token(text);
  add("an empty answer", lines_worth, word.empty() ? lines_worth : 0);
  for (const std::string_view none : {"0", "-1"})
    add(fmt::format("an answer that starts with {}", none), lines_worth, word == none ? lines_worth : 0);
}

}  // namespace mahjong::given
