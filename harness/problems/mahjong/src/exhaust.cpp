#include "mahjong/boards/exhaust.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/gen/enumerate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/colours.hpp"
#include "mahjong/support/parallel.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::boards {
namespace {

// No sum of these costs equals another, so every class has a cost of its own.
constexpr std::array<Cost, 2> unequal_costs{3, 7};
constexpr std::size_t cases_in_a_file = 20;

struct FailureFound {};

void for_each_target(const ExhaustSettings& what, const Board& source, const gen::TargetVisitor& visit) {
  (what.symmetric ? gen::for_each_representative_target : gen::for_each_reachable_target)(source, visit);
  if (what.n <= 2) gen::for_each_unreachable_target(source, visit);
}

std::uint64_t count_targets(const ExhaustSettings& what, const Board& source) {
  std::uint64_t count = 0;
  if (what.n <= 2 || what.symmetric) {
    for_each_target(what, source, [&](const Board&) { ++count; });
    return count;
  }
  constexpr std::uint64_t arrangements_of_nine = 362'880;
  return arrangements_of_nine >> (source.tiles.size() - largest_colour(source.tiles));
}

class Exhauster {
 public:
  Exhauster(const engine::Program& program, const ExhaustSettings& what) : program_(program), what_(what) {}

  void try_pattern(const Board& source, engine::Workbench& bench) {
    Referee referee;
    Test test;
    Input& input = test.reuse();
    input.resize(cases_in_a_file, {0, 0, source, source});
    ClassCounts pairs{};
    std::size_t filled = 0;
    std::uint64_t unreported = 0;
    const auto flush = [&] {
      test.reuse().resize(filled);
      judge_file(test, referee, bench);
      for (std::size_t i = 0; i < filled; i += 2)
        ++pairs[static_cast<std::size_t>(test.rulings()[i].truth.kind)];
      unreported += std::exchange(filled, 0) / 2;
      if (unreported >= 500) done += std::exchange(unreported, 0);
    };
    for_each_target(what_, source, [&](const Board& target) {
      for (std::size_t way = 0; way < 2; ++way) {
        Case& problem = input[filled++];
        problem.row_cost = unequal_costs[way];
        problem.column_cost = unequal_costs[1 - way];
        problem.target.tiles = target.tiles;
      }
      if (filled == cases_in_a_file) flush();
    });
    if (filled > 0) flush();
    done += unreported;
    const std::lock_guard lock(mutex_);
    for (std::size_t kind = 0; kind < pairs.size(); ++kind) result.pairs[kind] += pairs[kind];
  }

  ExhaustResult result;
  std::atomic<std::uint64_t> done = 0;

 private:
  void judge_file(Test& test, Referee& referee, engine::Workbench& bench) {
    support::throw_if_stopped();
    if (failed_) throw FailureFound{};
    test.solve(referee,
               what_.n <= 2 || what_.symmetric ? CrossCheck::compare : CrossCheck::fast_against_search);
    // One slow moment among a million runs must not end the search.
    engine::Judgement judgement = engine::judge_confirmed(program_, test, bench);
    if (!judgement.failed()) return;
    if (!failed_.exchange(true))
      result.failure = engine::Failure{test_of(test.input()), std::move(judgement)};
    throw FailureFound{};
  }

  const engine::Program& program_;
  const ExhaustSettings& what_;
  std::mutex mutex_;
  std::atomic<bool> failed_ = false;
};

}  // namespace

ExhaustResult exhaust(const engine::Program& program, const ExhaustSettings& what,
                      const engine::Observer& observer) {
  std::vector<Board> patterns = gen::source_patterns(what.n);
  std::erase_if(patterns, [&](const Board& source) { return count_targets(what, source) == 0; });
  if (what.sample && *what.sample < patterns.size()) {
    gen::Random(what.seed).shuffle(patterns);
    patterns.resize(*what.sample);
  }
  std::uint64_t total = 0;
  for (const Board& source : patterns) total += count_targets(what, source);

  Exhauster exhauster(program, what);
  exhauster.result.patterns = patterns.size();
  std::vector<engine::Workbench> benches;
  while (benches.size() < what.jobs) benches.emplace_back(problem_for());
  const support::Stopwatch clock;
  const auto show_progress = [&] {
    const std::uint64_t done = std::max<std::uint64_t>(exhauster.done, 1);
    const double left = clock.seconds() * static_cast<double>(total - done) / static_cast<double>(done);
    observer.status(fmt::format("{} of {} pairs ({}%){}", support::with_commas(done),
                                support::with_commas(total), 100 * done / total,
                                done > 1 ? ", about " + support::format_seconds(left) + " left" : ""));
  };
  try {
    // Work starts from the end: patterns with few twins have the most targets, and should not be last.
    support::parallel_for(
        patterns.size(), what.jobs,
        [&](std::size_t item, unsigned job) {
          exhauster.try_pattern(patterns[patterns.size() - 1 - item], benches[job]);
        },
        show_progress);
  } catch (const FailureFound&) {
  }
  return std::move(exhauster.result);
}

}  // namespace mahjong::boards
