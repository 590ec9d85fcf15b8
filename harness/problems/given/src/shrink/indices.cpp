// Finds the numbers that point at the items of a count.
#include <algorithm>
#include <map>
#include <utility>

#include "counts.hpp"

namespace mahjong::given {
namespace {

// Words that play one role: a column of a table, a list, or one word of a short line.
struct Field {
  std::vector<std::size_t> words;
  const Part* part;
  std::size_t column = 0;
  std::size_t line_width = 0;
};
using Fields = std::vector<const Field*>;

std::vector<Field> fields_of(const Layout& layout, const Count& count) {
  const std::size_t items = layout.count_at(count.word);
  std::vector<Field> fields;
  for (const Part& part : count.outline) {
    if (part.end_line() <= layout.words[count.word].line) continue;
    const std::size_t first_width = layout.lines[part.first_line].words;
    const bool is_list = !part.is_table() && part.first_line > layout.words[count.word].line &&
                         (first_width == items || first_width + 1 == items);
    std::map<std::pair<std::size_t, std::size_t>, Field> by_place;
    for (std::size_t at = part.first_line; at < part.end_line(); ++at) {
      const Layout::Line& line = layout.lines[at];
      for (std::size_t i = 0; i < line.words; ++i) {
        const auto place = is_list || line.words > longest_header ? std::pair<std::size_t, std::size_t>()
                                                                  : std::pair(line.words, i);
        by_place.try_emplace(place, Field{{}, &part, place.second, place.first})
            .first->second.words.push_back(line.first_word + i);
      }
    }
    for (auto& [place, field] : by_place) fields.push_back(std::move(field));
  }
  return fields;
}

std::int64_t largest_in(const Layout& layout, const Field& field) {
  std::int64_t largest = -1;
  for (const std::size_t word : field.words) largest = std::max(largest, layout.number_at(word));
  return largest;
}

bool may_be_indices(const Layout& layout, const Count& count, const Field& field,
                    const std::function<bool(const std::string&)>& is_legal) {
  const auto items = static_cast<std::int64_t>(layout.count_at(count.word));
  const std::size_t first = field.words.front();
  const auto is_in_range = [&](std::size_t word) {
    const std::int64_t number = layout.words[word].number.value_or(-2);
    return number >= -1 && number <= items && word != count.word;
  };
  const auto is_legal_with = [&](std::int64_t number) {
    Edit edit(layout);
    edit.set_number(first, number);
    return is_legal(edit.result());
  };
  if (!std::ranges::all_of(field.words, is_in_range) || is_legal_with(items + 2)) return false;
  // Few of so many items are in use, so an index could be any of them.
  if (std::cmp_greater(items, layout.text.size()) && !is_legal_with(items - 1)) return false;
  // Another count cannot be changed at all.
  const std::int64_t value = layout.number_at(first);
  return field.words.size() > 1 || is_legal_with(value - 1) || is_legal_with(value + 1);
}

// A weight with a small bound, or the type of a query, is held in as an index is. Each choice leaves out
// some.
std::vector<Fields> choices_among(const Layout& layout, const Fields& fields, std::size_t items) {
  const std::array<std::function<bool(const Field*)>, 4> tests{
      [&](const Field* field) {
        return field->words.size() < 8 || 4 * largest_in(layout, *field) > static_cast<std::int64_t>(items);
      },
      [](const Field*) { return true; },
      [](const Field* field) { return field->column < 2 || !field->part->is_table(); },
      [](const Field* field) { return field->column > 0 || field->line_width == 0; }};
  std::vector<Fields> choices;
  for (const auto& is_chosen : tests) {
    Fields chosen;
    std::ranges::copy_if(fields, std::back_inserter(chosen), is_chosen);
    if (!chosen.empty() && std::ranges::count(choices, chosen) == 0) choices.push_back(std::move(chosen));
  }
  return choices;
}

// A table of one line fewer than the items is a list of parents if a line has one index, and of edges if two.
Dimension with_indices(const Layout& layout, Dimension dimension, const Count& count, const Fields& fields) {
  for (const Field* field : fields)
    dimension.indices.insert(dimension.indices.end(), field->words.begin(), field->words.end());
  std::ranges::sort(dimension.indices);
  for (const Part& part : count.outline) {
    const auto held = std::ranges::count(fields, &part, &Field::part);
    if (held == 0) continue;
    const auto run = std::ranges::find_if(dimension.runs, [&](const Run& one) {
      return part.is_table()
                 ? one.kind == Run::Of::lines && one.first == part.first_line
                 : one.kind == Run::Of::words && one.first == layout.lines[part.first_line].first_word;
    });
    const std::vector<std::size_t>& words = (*std::ranges::find(fields, &part, &Field::part))->words;
    if (run != dimension.runs.end() && held == 1 && words.size() == run->items) {
      if (dimension.pointers.empty()) dimension.pointers = words;
    } else if (part.is_table() && (run == dimension.runs.end() || run->items < dimension.items)) {
      if (run != dimension.runs.end()) dimension.runs.erase(run);
      dimension.tables.push_back(part);
    }
  }
  return dimension;
}

std::vector<Renumbering> renumberings_for(const Dimension& dimension) {
  using enum Renumbering;
  if (!dimension.pointers.empty()) return {rank, contract, slide};
  if (dimension.tables.empty()) return {slide};
  if (dimension.tables.front().count == dimension.count) return {contract, drop};
  return {drop, contract, slide};
}

}  // namespace

std::vector<Dimension> indexed_dimensions(const Layout& layout, const Count& count,
                                          const std::function<bool(const std::string&)>& is_legal) {
  constexpr std::size_t most_sets_of_runs = 3;
  const std::vector<Field> all_fields = fields_of(layout, count);
  Fields fields;
  for (const Field& field : all_fields) {
    if (may_be_indices(layout, count, field, is_legal)) fields.push_back(&field);
  }
  std::vector<Dimension> plain = plain_dimensions(layout, count);
  plain.resize(std::min(plain.size(), most_sets_of_runs));
  std::vector<Dimension> dimensions;
  for (const Dimension& runs : plain) {
    for (const Fields& chosen : choices_among(layout, fields, runs.items)) {
      Dimension dimension = with_indices(layout, runs, count, chosen);
      const bool has_zero = std::ranges::any_of(
          dimension.indices, [&](std::size_t word) { return layout.words[word].number == 0; });
      for (const bool is_from_zero : {has_zero, !has_zero}) {
        dimension.first_index = is_from_zero ? 0 : 1;
        for (const Renumbering renumbering : renumberings_for(dimension)) {
          dimension.renumbering = renumbering;
          dimensions.push_back(dimension);
        }
      }
    }
  }
  return dimensions;
}

}  // namespace mahjong::given
