// Shrinks a timeout by measuring. Each step of a search that only hears "too slow" or "fast enough" costs
// about a whole time limit; the growth of the time on small boards says where to look for a fraction of one.
#pragma once

#include <functional>
#include <optional>

#include "mahjong/engine/program.hpp"
#include "mahjong/gen/id.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::shrink {

// Returns the seconds that an input takes, or nothing if it outlasts `patience`.
using Timer = std::function<std::optional<double>(const Input&, double patience)>;

struct Slowness {
  Limits limits;
  double too_slow = 0;                           // seconds that the result must outlast
  double seconds = 30;                           // no run starts that could end later than this
  std::optional<gen::Id> origin = std::nullopt;  // of the input that timed out
};

// Returns an input simpler than `bound` that `timer` saw outlast `too_slow`: one case if possible, or else
// copies of one.
std::optional<Input> small_slow_input(const Input& bound, const Timer& timer, const Slowness& slowness,
                                      const engine::Clock& clock);

}  // namespace mahjong::shrink
