// Plainly deleting a row and a column leaves the boards with different tiles, so a crop repairs the target.
#include <algorithm>

#include "mahjong/problem/colours.hpp"
#include "passes.hpp"

namespace mahjong::boards {
namespace {

// Puts the source's tiles that the target lacks in place of those it has too many of: in the same row
// or column where it can, which keeps a case of one phase one.
Case repaired(Case problem, bool rows_first) {
  const Index n = problem.n();
  const std::vector<Occurrence> source = sorted_by_colour(problem.source.tiles);
  const std::vector<Occurrence> target = sorted_by_colour(problem.target.tiles);
  const auto by_colour = [](Occurrence a, Occurrence b) { return a.colour < b.colour; };
  std::vector<Occurrence> lacking;
  std::vector<Occurrence> holes;
  std::ranges::set_difference(source, target, std::back_inserter(lacking), by_colour);
  std::ranges::set_difference(target, source, std::back_inserter(holes), by_colour);
  for (const int round : {rows_first ? 0 : 1, rows_first ? 1 : 0, 2}) {
    const auto line = [&](Index cell) { return round == 0 ? cell / n : round == 1 ? cell % n : 0; };
    std::vector<std::vector<Occurrence>> starts(n);
    for (const Occurrence tile : std::exchange(lacking, {})) starts[line(tile.position)].push_back(tile);
    std::erase_if(holes, [&](Occurrence hole) {
      std::vector<Occurrence>& same_line = starts[line(hole.position)];
      if (same_line.empty()) return false;
      problem.target.tiles[hole.position] = same_line.back().colour;
      same_line.pop_back();
      return true;
    });
    for (const std::vector<Occurrence>& left : starts)
      lacking.insert(lacking.end(), left.begin(), left.end());
  }
  return problem;
}

}  // namespace

Lines all_but(Index n, Index begin, Index count) {
  Lines kept;
  for (Index line = 0; line < n; ++line) {
    if (line < begin || line >= begin + count) kept.push_back(line);
  }
  return kept;
}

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

Case cropped(const Case& problem, const Cut& cut, Repair repair) {
  Case crop = gen::in_lines(problem, cut.rows, cut.columns);
  return repair == Repair::none ? crop : repaired(std::move(crop), repair == Repair::rows_first);
}

void crop_boards(Gate& gate, std::size_t index) {
  for (bool has_shrunk = true; has_shrunk;) {
    const Case problem = gate.best()[index];
    const std::vector<Cut> cuts = cuts_of(problem.n());
    const auto candidate = [&](std::size_t i) {
      return gate.best_with(index, cropped(problem, cuts[i / 3], static_cast<Repair>(i % 3)));
    };
    has_shrunk = gate.offer_first(3 * cuts.size(), candidate).has_value();
  }
}

}  // namespace mahjong::boards
