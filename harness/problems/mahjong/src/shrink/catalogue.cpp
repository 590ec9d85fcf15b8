// A fixed list of tiny cases, simplest first, tried many to a file. A fault that shows on one of them
// reaches its smallest n at once, and by a path that does not depend on how it was found.
#include <algorithm>

#include "mahjong/gen/enumerate.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/colours.hpp"
#include "passes.hpp"

namespace mahjong::boards {
namespace {

// The number of generated cases in the list, by n. Every reachable case of n <= 2 is in it anyway.
constexpr std::array<Index, largest_tiny_n + 1> generated_cases{0, 40, 300, 1000, 1200};

// In a near miss, the tiles of one colour change, or two tiles of a board without twins. The other
// unreachable cases would make the list four times as long.
bool is_near_miss(const Case& problem) {
  const std::vector<Colour>& source = problem.source.tiles;
  const std::vector<Index> cells = gen::differing_cells(problem);
  return cells.size() <= 2 &&
         (source[cells.front()] == source[cells.back()] || largest_colour(source) == source.size());
}

std::vector<Input> make_catalogue(Index n, const Limits& limits) {
  std::vector<Input> list;
  for (const Board& source : n <= 2 ? gen::source_patterns(n) : std::vector<Board>{}) {
    gen::for_each_reachable_target(source, [&](const Board& target) {
      for (const auto& [row_cost, column_cost] : {std::pair{1U, 1U}, {1U, 2U}, {2U, 1U}})
        list.push_back({Case{row_cost, column_cost, source, target}});
    });
    gen::for_each_unreachable_target(source, [&](const Board& target) {
      if (Case problem{1, 1, source, target}; is_near_miss(problem)) list.push_back({std::move(problem)});
    });
  }
  if (n <= gen::largest_n_for(limits.max_colour)) {
    const gen::Id id = gen::id_within(limits, gen::family_named("mixed", 1), n, generated_cases[n]);
    for (Case& problem : gen::generate(id).input) list.push_back({std::move(problem)});
  }
  std::erase_if(list, [&](const Input& input) { return !is_within(input, limits); });
  std::sort(list.begin(), list.end(), simpler);
  return list;
}

// The lists are cached: sorting one costs more than trying it in process, and every failure asks twice.
const std::vector<Input>& catalogue_for(Index n, const Limits& limits) {
  thread_local std::array<std::optional<std::pair<Limits, std::vector<Input>>>, generated_cases.size()> lists;
  auto& kept = lists[n];
  if (!kept || kept->first != limits) kept.emplace(limits, make_catalogue(n, limits));
  return kept->second;
}

// A sorted list never puts a simple case after a harder one, which is when state left over from the last case
// shows. So this has a case of each class and size after each other one, of which the larger has size n.
Input pairs_up_to(Index n, const Limits& limits) {
  Input models;
  for (Index size = 1; size <= n; ++size) {
    for (const char* const name : {"equal", "rows", "columns", "two", "three", "unreachable"}) {
      const gen::Family& family = gen::family_named(name, 1);
      if (size < family.smallest_n) continue;
      Case model = with_plain_colours(gen::generate({.family = &family, .n = size}).input.front());
      model.row_cost = model.column_cost = 1;
      if (is_within({model}, limits)) models.push_back(std::move(model));
    }
  }
  Input pairs;
  for (const Case& first : models) {
    for (const Case& second : models) {
      if (std::max(first.n(), second.n()) == n) pairs.insert(pairs.end(), {first, second});
    }
  }
  return pairs;
}

// Returns the first case of `batch` that shows the mismatch alone, or else the first pair.
std::optional<Input> isolate(Gate& gate, const Input& batch, const engine::Mismatch& mismatch) {
  const auto shows = [&](const Input& input) { return gate.observe(input).signature == mismatch.signature; };
  // Without a pointer to a case, the shortest failing start of the file ends with it.
  const std::size_t last = mismatch.case_index ? *mismatch.case_index
                                               : least_accepted(0, batch.size() - 1, [&](std::uint64_t end) {
                                                   return shows(slice(batch, 0, end + 1));
                                                 });
  if (shows({batch[last]})) return Input{batch[last]};
  for (std::size_t first = 0; first < last; ++first) {
    if (shows({batch[first], batch[last]})) return Input{batch[first], batch[last]};
  }
  return std::nullopt;
}

// Returns each way in which a run failed. One that points at no case counts as one way.
std::vector<engine::Mismatch> ways_of(const engine::Judgement& judgement) {
  std::vector<engine::Mismatch> ways = judgement.mismatches;
  if (judgement.failed() && ways.empty()) ways.push_back({judgement.signature});
  return ways;
}

}  // namespace

std::optional<engine::Failure> BoardPasses::search_catalogue(
    engine::Gate& engine_gate, const std::function<bool(const engine::Signature&)>& wanted) const {
  engine_gate.pass = "try tiny cases";
  Gate gate(engine_gate, limits_);
  // A failure that needs many cases would otherwise be chased in every batch.
  constexpr int most_attempts = 4;
  std::map<engine::Signature, int> attempts;
  const auto search = [&](const Input& batch) -> std::optional<engine::Failure> {
    for (const engine::Mismatch& way : ways_of(gate.observe(batch))) {
      if (!wanted(way.signature) || ++attempts[way.signature] > most_attempts) continue;
      std::optional<Input> found = isolate(gate, batch, way);
      if (found && simpler(*found, gate.best()))
        return engine::Failure{test_of(std::move(*found)), {way.signature}};
    }
    return std::nullopt;
  };
  const std::size_t batch_size = gate.cases_in_a_file();
  for (Index n = 1; n <= std::min(largest_tiny_n, largest_n(gate.best())); ++n) {
    const Input pairs = n <= 2 && gate.best().size() > 1 ? pairs_up_to(n, gate.limits()) : Input{};
    const std::vector<Input>& list = catalogue_for(n, gate.limits());
    for (std::size_t start = 0; start < list.size() && simpler(list[start], gate.best());
         start += batch_size) {
      Input batch;
      for (std::size_t i = start; i < std::min(start + batch_size, list.size()); ++i)
        batch.push_back(list[i].front());
      if (std::optional<engine::Failure> failure = search(batch)) return failure;
    }
    for (std::size_t start = 0, step = batch_size / 2 * 2; start < pairs.size(); start += step) {
      if (std::optional<engine::Failure> failure = search(slice(pairs, start, start + step))) return failure;
    }
  }
  return std::nullopt;
}

}  // namespace mahjong::boards
