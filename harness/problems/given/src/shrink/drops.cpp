#include <algorithm>
#include <span>

#include "counts.hpp"
#include "text_gate.hpp"

namespace mahjong::given {
namespace {

// The most lines that are looked at one by one.
constexpr std::size_t most_lines_singly = 64;

bool reduce_dimension(TextGate& text_gate, const Layout& layout, const Dimension& dimension) {
  return text_gate.reduce(dimension.items,
                          [&](const std::vector<bool>& kept) { return with_only(layout, dimension, kept); });
}

// A success changes the layout, so the guesses are made again; those that have had their turn do not get
// another.
template <class Guess, class Try>
bool for_each_guess(TextGate& text_gate, const Guess& guesses_in, const Try& succeeds) {
  bool has_changed = false;
  for (std::size_t turn = 0;; ++turn, has_changed = true) {
    const Layout layout(text_gate.best());
    const auto guesses = guesses_in(layout);
    while (turn < guesses.size() && !succeeds(layout, guesses[turn])) ++turn;
    if (turn >= guesses.size()) return has_changed;
  }
}

bool reduce_each(TextGate& text_gate, std::vector<Dimension> (*dimensions_in)(const Layout&)) {
  return for_each_guess(text_gate, dimensions_in, [&](const Layout& layout, const Dimension& dimension) {
    return reduce_dimension(text_gate, layout, dimension);
  });
}

bool reduce_counts(TextGate& text_gate,
                   const std::function<std::vector<Dimension>(const Layout&, const Count&)>& dimensions_of) {
  return for_each_guess(text_gate, counts_in, [&](const Layout& layout, const Count& count) {
    return std::ranges::any_of(dimensions_of(layout, count), [&](const Dimension& dimension) {
      return (!dimension.runs.empty() || !dimension.indices.empty()) &&
             reduce_dimension(text_gate, layout, dimension);
    });
  });
}

// Finds lists that start with their own count, such as "3 a b c".
std::vector<Dimension> lists_with_own_counts(const Layout& layout) {
  std::vector<Dimension> dimensions;
  for (const Layout::Line& line :
       std::span(layout.lines).first(std::min(layout.lines.size(), most_lines_singly))) {
    for (std::size_t word = line.first_word;
         word + 1 < line.first_word + std::min(line.words, longest_header); ++word) {
      const std::size_t items = layout.count_at(word);
      if (const std::optional<Run> run = items == 0 ? std::nullopt : run_in_line(layout, word + 1, items))
        dimensions.push_back({word, items, {*run}});
    }
  }
  return dimensions;
}

std::vector<Dimension> uncounted_dimensions(const Layout& layout) {
  const std::size_t lines = layout.lines.size();
  std::vector<Dimension> dimensions{{std::nullopt, lines, {{Run::Of::lines, 0, lines}}}};
  for (std::size_t at = 0; at < std::min(lines, most_lines_singly); ++at) {
    const Layout::Line& line = layout.lines[at];
    if (line.words == 0) continue;
    if (at == 0 || layout.lines[at - 1].words != line.words) {
      const std::size_t items = line.words > 1 ? line.words : layout.words[line.first_word].length();
      if (Runs runs = columns_of(layout, {at, line.alike_until - at}, items); runs.size() > 1 && items > 1)
        dimensions.push_back({std::nullopt, items, std::move(runs)});
    }
    if (line.words > 1)
      dimensions.push_back({std::nullopt, line.words, {{Run::Of::words, line.first_word, line.words}}});
    for (const Layout::Word& word :
         std::span(layout.words).subspan(line.first_word, std::min(line.words, longest_header))) {
      if (!word.number && word.length() > 1)
        dimensions.push_back(
            {std::nullopt, word.length(), {{Run::Of::characters, word.begin, word.length()}}});
    }
  }
  return dimensions;
}

}  // namespace

bool drop_counted(TextGate& text_gate) {
  const bool has_changed = reduce_counts(text_gate, plain_dimensions);
  return reduce_each(text_gate, lists_with_own_counts) || has_changed;
}

bool drop_out_of_line(TextGate& text_gate) { return reduce_counts(text_gate, rotated_dimensions); }

bool drop_and_renumber(TextGate& text_gate) {
  const auto is_legal = [&](const std::string& text) { return text_gate.is_legal(text); };
  return reduce_counts(text_gate, [&](const Layout& layout, const Count& count) {
    return indexed_dimensions(layout, count, is_legal);
  });
}

bool drop_uncounted(TextGate& text_gate) { return reduce_each(text_gate, uncounted_dimensions); }

bool drop_by_guess(TextGate& text_gate) {
  constexpr std::size_t most_words = 60;
  const Layout layout(text_gate.best());
  const std::size_t lines = layout.lines.size();
  for (std::size_t first = lines; layout.words.size() <= most_words && first-- > 1;) {
    for (std::size_t word = 0; word < layout.lines[first].first_word; ++word) {
      const std::size_t value = layout.count_at(word);
      for (std::size_t end = first + 1; value > 0 && value <= lines && end <= std::min(lines, first + 2);
           ++end) {
        Edit edit(layout);
        edit.cut_lines(first, end);
        edit.set_number(word, static_cast<std::int64_t>(value) - 1);
        if (text_gate.offer(edit.result())) return true;
      }
    }
  }
  return false;
}

}  // namespace mahjong::given
