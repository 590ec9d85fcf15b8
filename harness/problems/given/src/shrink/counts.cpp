#include "counts.hpp"

#include <algorithm>

namespace mahjong::given {
namespace {

void add_counts(const Layout& layout, std::size_t first_line, std::size_t end_line,
                std::vector<Count>& counts) {
  constexpr std::size_t most_items = 20'000'000;
  for (const Outline& outline : outlines_of(layout, first_line, end_line)) {
    for (const Part& part : outline) {
      const Layout::Line& line = layout.lines[part.first_line];
      for (std::size_t i = 0; i < line.words && !part.is_table() && line.words <= longest_header; ++i) {
        const std::size_t value = layout.count_at(line.first_word + i);
        if (value >= 2 && value <= most_items) counts.push_back({line.first_word + i, outline});
      }
    }
  }
}

}  // namespace

std::vector<Count> counts_in(const Layout& layout) {
  constexpr std::size_t most_cases = 8;
  std::vector<Count> counts;
  if (const std::vector<Cases> guesses = cases_in(layout); !guesses.empty() && guesses.front().count)
    for (std::size_t i = 1; i < std::min(guesses.front().bounds.size(), most_cases + 1); ++i)
      add_counts(layout, guesses.front().bounds[i - 1], guesses.front().bounds[i], counts);
  add_counts(layout, 0, layout.lines.size(), counts);
  return counts;
}

std::optional<Run> run_in_line(const Layout& layout, std::size_t first_word, std::size_t items) {
  const Layout::Word& word = layout.words[first_word];
  const Layout::Line& line = layout.lines[word.line];
  const std::size_t words = line.first_word + line.words - first_word;
  const bool is_string = words == 1 && word.length() > 1;
  const std::size_t length = is_string ? word.length() : words;
  const Run run{is_string ? Run::Of::characters : Run::Of::words, is_string ? word.begin : first_word, items};
  // One more than the count, as for a polynomial, leaves the last alone.
  if (length == items || length == items + 1) return run;
  if (length + 1 == items) return Run{run.kind, run.first, length};
  if (length == 2 * items) return Run{run.kind, run.first, items, 2};
  return std::nullopt;
}

Runs columns_of(const Layout& layout, const Part& table, std::size_t items) {
  Runs runs;
  for (std::size_t line = table.first_line; line < table.end_line(); ++line) {
    const std::optional<Run> run = layout.lines[line].words == 0
                                       ? std::nullopt
                                       : run_in_line(layout, layout.lines[line].first_word, items);
    if (!run || (!runs.empty() && (run->kind != runs.back().kind || run->items != runs.back().items)))
      return {};
    runs.push_back(*run);
  }
  return runs;
}

namespace {

// The outline says which tables a count governs. Whatever else has that length may be a coincidence.
struct Counted {
  Counted(const Layout& layout, const Count& count) : tables{count.word, layout.count_at(count.word)} {
    for (const Part& part : count.outline) {
      if (part.first_line <= layout.words[count.word].line) continue;
      if (part.count == count.word) tables.runs.push_back({Run::Of::lines, part.first_line, part.lines});
      if (Runs runs = columns_of(layout, part, tables.items); !runs.empty())
        others.push_back(std::move(runs));
    }
  }

  Dimension with_others(std::size_t first, std::size_t end) const {
    Dimension dimension = tables;
    for (std::size_t i = first; i < end; ++i)
      dimension.runs.insert(dimension.runs.end(), others[i].begin(), others[i].end());
    return dimension;
  }

  Dimension tables;
  std::vector<Runs> others;
};

}  // namespace

std::vector<Dimension> plain_dimensions(const Layout& layout, const Count& count) {
  constexpr std::size_t most_singled_out = 3;
  const Counted counted(layout, count);
  const std::size_t others = counted.others.size();
  std::vector dimensions{counted.with_others(0, others)};
  if (others > 0) dimensions.push_back(counted.tables);
  for (std::size_t i = 0; others > 1 && i < std::min(others, most_singled_out); ++i)
    dimensions.push_back(counted.with_others(i, i + 1));
  if (others > 2) dimensions.push_back(counted.with_others(0, 2));
  return dimensions;
}

std::vector<Dimension> rotated_dimensions(const Layout& layout, const Count& count) {
  constexpr std::size_t most_items = 12;
  Counted counted(layout, count);
  std::vector<Dimension> dimensions;
  if (counted.others.empty() || counted.others.size() + counted.tables.runs.size() < 2) return {};
  for (std::size_t rotation = 1; rotation < counted.tables.items && counted.tables.items <= most_items;
       ++rotation) {
    for (Run& run : counted.others.back()) run.rotation = rotation;
    dimensions.push_back(counted.with_others(0, counted.others.size()));
  }
  return dimensions;
}

}  // namespace mahjong::given
