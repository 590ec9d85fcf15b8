#include "mahjong/gen/checklist.hpp"

namespace mahjong::gen {
namespace {

std::string band_name(std::size_t band, Index max_n) {
  const Index first = band_starts[band];
  const Index last = band + 1 < band_starts.size() ? std::min(band_starts[band + 1] - 1, max_n) : max_n;
  return "n = " + std::to_string(first) + (last > first ? '-' + std::to_string(last) : "");
}

}  // namespace

void Situations::add(const Traits& traits) {
  rows_[row_of(traits.kind, traits.n)] |= traits.values;
  for (const unsigned bit : Bits{traits.values}) rows_[first_row_of_pairs + bit] |= traits.values;
}

// A pair stands in the rows of both its values, and is listed under the first.
Values Situations::listed_in(std::size_t row) const {
  return row < first_row_of_pairs ? rows_[row] : rows_[row] & (~Values{1} << (row - first_row_of_pairs));
}

std::size_t Situations::size() const { return places_of(*this).size(); }

std::vector<std::string> Situations::names(Index max_n) const {
  std::vector<std::string> names;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    for (const unsigned bit : Bits{listed_in(row)}) {
      std::string& name = names.emplace_back();
      if (row < first_row_of_pairs) {
        name.append("class ").append(name_of(all_classes[row % all_classes.size()])).append(", ");
        name.append(band_name(row / all_classes.size(), max_n));
      } else {
        name = name_of_value(static_cast<unsigned>(row - first_row_of_pairs));
      }
      name.append(", ").append(name_of_value(bit));
    }
  }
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
