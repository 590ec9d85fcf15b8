// The situations that a search should reach, and the files that reach them. A situation is a class, a band of
// sizes and the value of one feature; or the values of two features. Judge data has room only for the short
// list, in which a class and a value meet in three ranges of sizes, and each meets every band by itself.
#pragma once

#include <memory>

#include "mahjong/gen/features.hpp"
#include "mahjong/gen/id.hpp"

namespace mahjong::gen {

inline constexpr std::array<Index, 3> range_starts{1, 5, 48};

class Situations {
 public:
  void add(const Features& features);

  // Both return the values seen so far: with a class and size, or together with the value of `bit`.
  Values seen_with(Class kind, Index n) const { return rows_[row_of(kind, n)]; }
  Values seen_with(unsigned bit) const { return rows_[first_row_of_pairs + bit]; }
  // These serve the short list. seen_in_band() is empty until the class has been seen in the band.
  Values seen_in_range(Class kind, Index n) const;
  Values seen_in_band(Class kind, Index n) const;
  std::vector<std::string> short_list(Index max_n) const;

  // size(), names() and places_of() count situations in the same order, smallest boards first.
  std::size_t size() const;
  std::vector<std::string> names(Index max_n) const;
  std::vector<std::uint32_t> places_of(const Situations& others) const;  // of those that are here too

 private:
  static constexpr std::size_t first_row_of_pairs = band_starts.size() * all_classes.size();

  static std::size_t row_of(Class kind, Index n) {
    return band_of(n) * all_classes.size() + static_cast<std::size_t>(kind);
  }
  Values listed_in(std::size_t row) const;
  void add_names_of_pairs(std::vector<std::string>& names) const;

  std::array<Values, first_row_of_pairs + 64> rows_{};
};

struct Checklist {
  struct Part {
    std::size_t band = 0;        // that it is planned for
    std::vector<Features> aims;  // one for each case
    std::vector<bool> is_spare;  // so that any other case may take its place
  };
  std::vector<Part> parts;  // the files, by band
  Situations situations;    // that they reach on any seed
};

// Returns the files that reach the short list of situations.
Checklist short_checklist_for(const Limits& limits);

// A checklist depends on no seed and never changes, since IDs name its parts. The last few are cached.
std::shared_ptr<const Checklist> checklist_for(Index min_n, const Limits& limits);
inline std::shared_ptr<const Checklist> checklist_of(const Id& id) {
  return checklist_for(
      id.min_n, {.max_cases = id.cases, .max_n = id.n, .max_colour = id.max_colour, .max_cost = id.max_cost});
}

}  // namespace mahjong::gen
