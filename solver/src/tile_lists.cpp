#include "tile_lists.hpp"

#include <algorithm>
#include <utility>

#include "mahjong/problem/colours.hpp"

namespace mahjong::solver {
namespace {

// Shifts each tile's spot into its colour's word. False if that pushed out an earlier pair's tile.
bool record_spots(Index n, const Colour* tiles, std::uint64_t* spots) {
  std::uint64_t before = 0;
  for (Index row = 0; row < n; ++row) {
    const Spot first = 1U << 31U | row << row_shift;
    [[maybe_unused]] const Index ahead = row + 1 < n ? std::min(n, 32U) : 0;
    for (Spot spot = first; spot < first + n; ++spot) {
#ifdef __GNUC__
      __builtin_prefetch(spots + tiles[ahead], 1);
#endif
      std::uint64_t& word = spots[*tiles++];
      before |= word;
      word = word << 32U | spot;
    }
  }
  return before >> 32U == 0;
}

std::vector<Colour> ranks_of(const std::vector<Occurrence>& sorted) {
  std::vector<Colour> ranks(sorted.size());
  Colour rank = 0;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    rank += sorted[i].colour != sorted[i - 1].colour ? 1U : 0U;
    ranks[sorted[i].position] = rank;
  }
  return ranks;
}

}  // namespace

bool TileLists::match(const Case& problem) {
  const std::vector<Colour>& source = problem.source.tiles;
  const std::vector<Colour>& target = problem.target.tiles;
  const Colour largest = largest_colour(source);
  if (largest != largest_colour(target)) return false;
  if (fits_a_table(largest, source.size())) return match_by_table(problem.n(), source, target, largest);
  std::array<std::vector<Colour>, 2> ranks;
  {
    const std::array sorted{sorted_by_colour(source), sorted_by_colour(target)};
    if (!std::equal(sorted[0].begin(), sorted[0].end(), sorted[1].begin(),
                    [](Occurrence a, Occurrence b) { return a.colour == b.colour; })) {
      return false;
    }
    ranks = {ranks_of(sorted[0]), ranks_of(sorted[1])};
  }
  return match_by_table(problem.n(), ranks[0], ranks[1], largest_colour(ranks[0]));
}

bool TileLists::match_by_table(Index n, std::span<const Colour> source, std::span<const Colour> target,
                               Colour largest) {
  std::uint64_t* const source_spots = spots_.with_zeros(2 * (std::size_t{largest} + 1));
  std::uint64_t* const target_spots = source_spots + largest + 1;
  Single* single = singles_.with_room(source.size() + 1);
  Twins* twins = twins_.with_room(source.size() / 2 + 1);
  const bool source_fits = record_spots(n, source.data(), source_spots);
  const bool target_fits = record_spots(n, target.data(), target_spots);

  // Writes every colour to both lists and advances the right one: a branch here would be a coin toss.
  std::uint64_t differences = 0;
  const auto collect = [&](Colour colour) {
    const std::uint64_t from = std::exchange(source_spots[colour], 0);
    const std::uint64_t to = std::exchange(target_spots[colour], 0);
    differences |= from ^ to;
    *single = {static_cast<Spot>(from), static_cast<Spot>(to)};
    *twins = {{static_cast<Spot>(from), static_cast<Spot>(from >> 32U)},
              {static_cast<Spot>(to), static_cast<Spot>(to >> 32U)}};
    single += (from >> 31U & 1U) - (from >> 63U);
    twins += from >> 63U;
  };
  const bool sweep_all_colours = largest < 4 * source.size();
  if (sweep_all_colours) {
    for (Colour colour = 0; colour <= largest; ++colour) collect(colour);
  } else {
    for (const Colour colour : source) collect(colour);
  }
  single_count_ = static_cast<std::size_t>(single - singles_.data());
  twin_count_ = static_cast<std::size_t>(twins - twins_.data());

  constexpr std::uint64_t presence_bits = 0x80000000'80000000U;
  if (source_fits && target_fits && (differences & presence_bits) == 0) return true;
  if (!sweep_all_colours) {
    for (const Colour colour : target) target_spots[colour] = 0;
  }
  return false;
}

}  // namespace mahjong::solver
