#include "lines.hpp"

#include <algorithm>

namespace mahjong::shrink {
namespace {

Lines all_but(Index n, Index begin, Index count) {
  Lines kept;
  for (Index line = 0; line < n; ++line) {
    if (line < begin || line >= begin + count) kept.push_back(line);
  }
  return kept;
}

}  // namespace

std::vector<Cut> cuts_of(Index n) {
  std::vector<Cut> cuts;
  const Index most_places = n <= 8 ? n : n <= 64 ? 3 : 2;  // the tries grow with its square
  for (Index count = (n + 1) / 2; n > 1 && count > 0;
       count = n > 64 && count > 1 ? (count + 3) / 4 : count / 2) {
    const Index places = std::min(most_places, (n + count - 1) / count);
    const auto kept = [&](Index place) {
      return all_but(n, (n - count) * (places - 1 - place) / (places - 1), count);
    };
    for (Index i = 0; i < places; ++i) {
      for (Index j = 0; j < places; ++j) cuts.push_back({kept(i), kept(j)});
    }
  }
  return cuts;
}

}  // namespace mahjong::shrink
