// The solver against the oracle at n <= 3, generating included.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <map>

#include "mahjong/gen/generate.hpp"
#include "mahjong/search/search.hpp"
#include "mahjong/solver/fast.hpp"
#include "rows.hpp"

namespace mahjong::bench {
namespace {

void solver_against_oracle(benchmark::State& state) {
  gen::Id id{.family = &gen::family_named("mixed"), .seed = static_cast<std::uint64_t>(state.thread_index())};
  solver::FastSolver fast;
  Case problem;
  // The search itself happens once, outside the loop.
  search::search_swaps(gen::generate({id.family, 3}).input[0]);
  for (Index index = 0; state.KeepRunning(); ++index) {
    id.n = std::array{1U, 2U, 2U, 3U, 3U, 3U, 3U, 3U}[index % 8];
    gen::generate_case(id, index, problem);
    if (fast.solve(problem) != search::search_swaps(problem))
      state.SkipWithError("the solver and the oracle disagree");
  }
  state.SetItemsProcessed(state.iterations());
}

class Rates final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration)
        by_threads[run.threads].push_back(run.counters.at("items_per_second"));
    }
  }

  std::map<std::int64_t, std::vector<double>> by_threads;
};

}  // namespace

Results measure_in_process() {
  benchmark::RegisterBenchmark("solver_against_oracle", solver_against_oracle)
      ->Threads(1)
      ->Threads(2)
      ->UseRealTime()
      ->Repetitions(5);
  Rates rates;
  benchmark::RunSpecifiedBenchmarks(&rates);
  const double one = median(rates.by_threads.at(1));
  const double scaling = median(rates.by_threads.at(2)) / one;
  return {{"solver against oracle, n <= 3", fmt::format("{:.2f} million cases/s", one / 1e6), "2 million",
           one >= 2e6},
          {"  on two cores", fmt::format("{:.2f}x", scaling), "1.8x", scaling >= 1.8}};
}

}  // namespace mahjong::bench
