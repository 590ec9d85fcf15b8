// The `repeated` family: runs of cases that share boards, for programs that remember an earlier answer.
#include "cases.hpp"

namespace mahjong::gen {
namespace {

constexpr Index cases_in_a_run = 4;

void swap_two_tiles(Board& board, Random& random) {
  const Index cell = random.below(board.tiles.size());
  std::swap(board.tiles[cell], board.tiles[random.below(board.tiles.size())]);
}

void vary(Case& problem, const Id& id, Random& random) {
  switch (random.below(8)) {
    case 0:
      break;
    case 1:
    case 2:
      std::swap(problem.row_cost, problem.column_cost);
      break;
    case 3:
      set_costs(id.costs, id.max_cost, random, problem);
      break;
    case 4:
      std::swap(problem.source, problem.target);
      break;
    case 5:
      problem.source = transposed(problem.source);
      problem.target = transposed(problem.target);
      break;
    default:
      swap_two_tiles(random.one_in(2) ? problem.source : problem.target, random);
  }
}

}  // namespace

Origin build_repeated(const Id& id, Index index, Random& random, Case& problem) {
  const Index first = index - index % cases_in_a_run;
  Random shared(~id.seed, first);
  const bool has_longest = id.sizes != Sizes::random || first == 0;
  Draft& draft = start_draft(has_longest ? id.n : shared.between(id.min_n, id.n), id, shared);
  build_family(draft, family_named(each_class[(id.seed + first / cases_in_a_run) % each_class.size()], 1));
  finish_draft(draft, id, problem);
  if (index != first) vary(problem, id, random);
  return {id.family, std::nullopt};
}

}  // namespace mahjong::gen
