#pragma once

#include <algorithm>
#include <array>

#include "mahjong/boards/schedule.hpp"
#include "mahjong/engine/problem.hpp"
#include "mahjong/gen/family.hpp"

namespace mahjong::boards {

// Each of these families takes the most of something: depth, edges, components, wasted search, or forced
// tiles. Schedules 2 and 3 rest on this list.
inline constexpr auto heavy_families = std::to_array<std::string_view>(
    {"chain", "core-even", "packed", "cores-even", "crowded", "lure", "core-odd-long", "two", "mixed"});

inline bool is_heavy(const gen::Family* family) {
  return std::ranges::count(heavy_families, family->name) > 0;
}

inline constexpr Index largest_n_in_full_files = 1000;  // beyond it, only `worst` makes them

class HeavyBoards final : public engine::HeavyInputs {
 public:
  // The scope must outlive this.
  explicit HeavyBoards(const Scope& scope);

  std::uint64_t shapes() const override {
    return largest_n() > largest_n_in_full_files ? 0 : 2 * families_.size();
  }
  std::uint64_t largest_n() const override { return scope_.limits.max_n; }
  std::string drawn(std::uint64_t seed, std::uint64_t turn) const override;
  std::string changed(const std::string& word, std::uint64_t seed) const override;
  std::string resized(const std::string& word, std::uint64_t n) const override;
  std::string with_cases(const std::string& word, std::size_t cases) const override;
  std::string shape_of(const std::string& word) const override;

 private:
  const Scope& scope_;
  std::vector<const gen::Family*> families_;
};

}  // namespace mahjong::boards
