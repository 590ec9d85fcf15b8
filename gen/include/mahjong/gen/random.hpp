// The project's own random numbers (SplitMix64), so that an ID means the same bytes everywhere.
// Never draw twice among one call's arguments: compilers evaluate them in different orders.
#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "mahjong/problem/case.hpp"

namespace mahjong::gen {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Each (seed, part) pair gets a stream of its own.
  Random(std::uint64_t seed, std::uint64_t part) : state_(Random(Random(seed).next() ^ part).next()) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  // Returns the seed for which Random(seed, part).next() is `first`.
  static std::uint64_t seed_behind(std::uint64_t first, std::uint64_t part) {
    return state_before(state_before(state_before(first)) ^ part);
  }

  Index below(std::size_t bound) { return static_cast<Index>((next() >> 32U) * bound >> 32U); }
  Index between(Index least, Index most) { return least + below(std::size_t{most} - least + 1); }
  Cost cost_between(Cost least, Cost most) { return least + next() % (most - least + 1); }
  bool one_in(Index chances) { return below(chances) == 0; }

  // Draws a number in 0 .. bound - 1 other than `taken`.
  Index other_than(Index taken, Index bound) { return (taken + 1 + below(bound - 1)) % bound; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Items>
  void shuffle(Items&& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  std::vector<Index> permutation(Index size) {
    std::vector<Index> order(size);
    std::iota(order.begin(), order.end(), 0U);
    shuffle(order);
    return order;
  }

 private:
  // Undoes next(), step by step. The factors are the inverses of its own, modulo 2^64.
  static std::uint64_t state_before(std::uint64_t bits) {
    bits = (bits ^ bits >> 31U ^ bits >> 62U) * 0x319642B2D24D8EC3U;
    bits = (bits ^ bits >> 27U ^ bits >> 54U) * 0x96DE1B173F119089U;
    return (bits ^ bits >> 30U ^ bits >> 60U) - 0x9E3779B97F4A7C15U;
  }

  std::uint64_t state_;
};

}  // namespace mahjong::gen
