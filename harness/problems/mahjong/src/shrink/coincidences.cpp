#include "coincidences.hpp"

#include <map>
#include <numeric>
#include <unordered_map>

#include "mahjong/gen/random.hpp"

namespace mahjong::boards {
namespace {

using Values = std::array<std::uint64_t, Functions().size()>;

Values values_of(const Tiles& tiles) {
  Values values{0, 0, 0, 1, 0, tiles.front(), tiles.back()};
  for (const std::uint64_t colour : tiles) {
    values[0] += colour;
    values[1] += colour * colour;
    values[2] += colour * colour * colour;
    values[3] *= colour;
    values[4] ^= colour;
  }
  return values;
}

// Advances to the next set of as many colours, in order of the largest, then the next largest.
void advance(Tiles& tiles) {
  std::size_t i = 0;
  for (; i + 1 < tiles.size() && tiles[i] + 1 == tiles[i + 1]; ++i) tiles[i] = static_cast<Colour>(i + 1);
  ++tiles[i];
}

// Sets are told apart by a hash of their values. A rare false match only costs the shrinker a try.
std::optional<Trade> search_coincidence(Index size, Functions functions) {
  constexpr std::size_t most_sets = 40'000;  // colours up to 283 for two tiles, 63 for three, 32 for four
  std::unordered_map<std::uint64_t, std::array<Colour, most_tiles_in_a_search>> seen;
  Tiles tiles(size);
  for (std::iota(tiles.begin(), tiles.end(), 1U); seen.size() < most_sets; advance(tiles)) {
    const Values values = values_of(tiles);
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < values.size(); ++i)
      hash = functions[i] ? gen::Random(hash ^ values[i]).next() : hash;
    const auto [entry, is_new] = seen.try_emplace(hash);
    if (!is_new) return Trade{{entry->second.begin(), entry->second.begin() + size}, tiles};
    std::copy(tiles.begin(), tiles.end(), entry->second.begin());
  }
  return std::nullopt;
}

}  // namespace

Functions agreement_of(const Trade& trade) {
  const Values before = values_of(trade.before);
  const Values after = values_of(trade.after);
  Functions functions;
  for (std::size_t i = 0; i < functions.size(); ++i) functions[i] = before[i] == after[i];
  return functions;
}

std::optional<Trade> smallest_coincidence(Index tiles, Functions functions) {
  // The results are cached, because each round of passes asks again.
  thread_local std::map<std::pair<Index, std::uint64_t>, std::optional<Trade>> found;
  const auto [entry, is_new] = found.try_emplace({tiles, functions.to_ullong()});
  if (!is_new) return entry->second;
  // Most searches that would find nothing are spared by one for fewer functions.
  for (std::size_t i = 0; i < functions.size(); ++i) {
    if (functions[i] && !smallest_coincidence(tiles, Functions(functions).reset(i))) return std::nullopt;
  }
  return entry->second = search_coincidence(tiles, functions);
}

}  // namespace mahjong::boards
