#include <algorithm>
#include <span>

#include "mahjong/gen/checklist.hpp"

namespace mahjong::gen {
namespace {

// Names the sizes from one of `starts` to the next.
std::string name_of_sizes(std::span<const Index> starts, std::size_t at, Index max_n) {
  const Index first = starts[at];
  const Index last = at + 1 < starts.size() ? std::min(starts[at + 1] - 1, max_n) : max_n;
  return "n = " + std::to_string(first) + (last > first ? '-' + std::to_string(last) : "");
}

std::string name_with(Class kind, const std::string& sizes) {
  return "class " + std::string(name_of(kind)) + ", " + sizes;
}

void add_names(std::vector<std::string>& names, std::string_view common, Values values) {
  for (const unsigned bit : Bits{values}) names.emplace_back(common).append(", ").append(name_of_value(bit));
}

}  // namespace

void Situations::add(const Features& features) {
  rows_[row_of(features.kind, features.n)] |= features.values;
  for (const unsigned bit : Bits{features.values}) rows_[first_row_of_pairs + bit] |= features.values;
}

// A pair stands in the rows of both its values, and is listed under the first.
Values Situations::listed_in(std::size_t row) const {
  return row < first_row_of_pairs ? rows_[row] : rows_[row] & (~Values{1} << (row - first_row_of_pairs));
}

std::size_t Situations::size() const { return places_of(*this).size(); }

Values Situations::seen_in_range(Class kind, Index n) const {
  const auto range_of = [](Index size) {
    return std::upper_bound(range_starts.begin(), range_starts.end(), size);
  };
  Values seen = 0;
  for (const Index start : band_starts) seen |= range_of(start) == range_of(n) ? seen_with(kind, start) : 0;
  return seen;
}

Values Situations::seen_in_band(Class kind, Index n) const {
  Values seen = 0;
  for (const Class any : all_classes) seen |= seen_with(any, n);
  return seen_with(kind, n) == 0 ? 0 : seen;
}

void Situations::add_names_of_pairs(std::vector<std::string>& names) const {
  for (unsigned bit = 0; first_row_of_pairs + bit < rows_.size(); ++bit) {
    if (const Values others = listed_in(first_row_of_pairs + bit))
      add_names(names, name_of_value(bit), others);
  }
}

std::vector<std::string> Situations::names(Index max_n) const {
  std::vector<std::string> names;
  for (std::size_t band = 0; band < band_starts.size(); ++band) {
    for (const Class kind : all_classes)
      add_names(names, name_with(kind, name_of_sizes(band_starts, band, max_n)),
                seen_with(kind, band_starts[band]));
  }
  add_names_of_pairs(names);
  return names;
}

std::vector<std::string> Situations::short_list(Index max_n) const {
  std::vector<std::string> names;
  for (std::size_t band = 0; band < band_starts.size(); ++band) {
    const std::string sizes = name_of_sizes(band_starts, band, max_n);
    Values seen = 0;
    for (const Class kind : all_classes) {
      const Values with_class = seen_with(kind, band_starts[band]);
      if (with_class != 0) names.push_back(name_with(kind, sizes));
      seen |= with_class;
    }
    add_names(names, sizes, seen);
  }
  for (std::size_t range = 0; range < range_starts.size(); ++range) {
    for (const Class kind : all_classes)
      add_names(names, name_with(kind, name_of_sizes(range_starts, range, max_n)),
                seen_in_range(kind, range_starts[range]));
  }
  add_names_of_pairs(names);
  return names;
}

std::vector<std::uint32_t> Situations::places_of(const Situations& others) const {
  std::vector<std::uint32_t> places;
  std::uint32_t place = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const Values listed = listed_in(row);
    for (const unsigned bit : Bits{listed & others.rows_[row]})
      places.push_back(place + static_cast<std::uint32_t>(std::popcount(listed & ((Values{1} << bit) - 1))));
    place += static_cast<std::uint32_t>(std::popcount(listed));
  }
  return places;
}

}  // namespace mahjong::gen
