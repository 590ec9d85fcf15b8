// Random numbers that are the same everywhere: the standard fixes the engine's output, and the rest is here.
// Never draw twice among one call's arguments: compilers evaluate them in different orders.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <utility>
#include <vector>

#include "mahjong/spec/expression.hpp"

namespace mahjong::spec {

class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t part) : engine_(seed * 0x9E3779B97F4A7C15U + part) {}

  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(Wide{engine_()} * bound >> 64U); }
  bool one_in(std::size_t chances) { return below(chances) == 0; }
  bool percent(std::size_t share) { return below(100) < share; }

  Int between(Int least, Int most) {
    const auto span = static_cast<Wide>(most - least + 1);
    if (span >> 48U == 0) return least + below(static_cast<std::size_t>(span));
    const Wide high = engine_();
    return least + static_cast<Int>((high << 64U | engine_()) % span);
  }

  // Returns a number up to `most`, whose number of bits is uniform.
  Int of_any_size(Int most) {
    std::size_t bits = 0;
    while (most >> bits > 0) ++bits;
    const Int ceiling = (Int{1} << below(bits + 1)) - 1;
    return between((ceiling + 1) / 2, ceiling < most ? ceiling : most);
  }

  template <class Value>
  Value pick(std::initializer_list<Value> values) {
    return values.begin()[below(values.size())];
  }

  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (std::size_t left = values.size(); left > 1; --left) std::swap(values[left - 1], values[below(left)]);
  }

 private:
  using Wide = unsigned __int128;
  std::mt19937_64 engine_;
};

}  // namespace mahjong::spec
