// What a run has tried, in memory that does not grow with its length.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "mahjong/judge/referee.hpp"

namespace mahjong::campaign {

inline constexpr std::array<Index, 9> band_starts{1, 2, 3, 4, 5, 6, 17, 65, 300};

std::size_t band_of(Index n);
// "4", "6-16", "300+"
std::string band_name(std::size_t band);

using ClassCounts = std::array<std::uint64_t, all_classes.size()>;
using BandCounts = std::array<ClassCounts, band_starts.size()>;

struct CoveredCase {
  std::string_view family;
  Index n;
  Class kind;
  judge::Evidence evidence;
};

struct Coverage {
  std::map<std::string, BandCounts, std::less<>> by_family;
  std::array<std::uint64_t, judge::all_evidence.size()> by_evidence{};

  void add(const std::vector<CoveredCase>& cases);
  void add(const Coverage& other);
  BandCounts all_families() const;
  std::uint64_t cases() const;
  bool operator==(const Coverage&) const = default;
};

struct Moment {
  double seconds = 0;
  std::uint64_t cases = 0;  // so far
};

// Adds a moment if enough time has passed; thins the list when it grows long.
void record(std::vector<Moment>& timeline, Moment now);

// As if the runs had started together.
std::vector<Moment> combined(const std::vector<std::vector<Moment>>& timelines);

}  // namespace mahjong::campaign
