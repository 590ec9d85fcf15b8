// The fuzz loop against a shell loop, and against the time of the program that it runs.
#include "mahjong/engine/fuzz.hpp"

#include <fmt/format.h>

#include "mahjong/boards/problem.hpp"
#include "rows.hpp"

namespace mahjong::bench {
namespace {

const std::string programs = MAHJONG_SOURCE_DIR "/harness/bench/programs/";

engine::State fuzz_to_pass(const engine::Program& program, const campaign::Scope& scope,
                           engine::Budget budget, const support::Path& corpus,
                           const engine::Machine& machine = {}) {
  engine::Run run = engine::fuzz({boards::own_solver(), program},
                                 {.scope = boards::to_engine(scope), .budget = budget, .corpus = corpus},
                                 boards::make_problem, {.machine = machine});
  if (has_failures(run.state))
    throw std::runtime_error(program.identity.name + " fails the benchmark's inputs");
  return std::move(run.state);
}

Results against_shell_loop(const support::Path& folder) {
  constexpr int loops = 500;
  const std::string solution = compile_plainly(programs + "lean_solution.cpp", folder);
  const process::Command loop{
      {process::find_executable("bash"), "-ec",
       R"(for ((i = 1; i <= $1; ++i)); do "$2" $i >in; "$3" <in >a; "$3" <in >b; cmp a b; done)", "loop",
       std::to_string(loops), compile_plainly(programs + "lean_generator.cpp", folder), solution},
      {},
      ""};
  process::Runner runner;
  const engine::Program program = engine::load_program(programs + "lean_solution.cpp", {}, runner);
  campaign::Scope scope;
  scope.limits.max_n = 4;
  std::vector<double> shell_rates;
  std::vector<double> run_rates;
  std::vector<double> case_rates;
  for (scope.seed = 0; scope.seed < 5; ++scope.seed) {
    shell_rates.push_back(loops / run_to_success(runner, loop).wall_seconds);
    const engine::State run = fuzz_to_pass(program, scope, {.seconds = 2}, folder);
    run_rates.push_back(static_cast<double>(run.inputs) / run.seconds);
    case_rates.push_back(static_cast<double>(run.coverage.cases()) / run.seconds);
  }
  const double shell = median(shell_rates);
  const double runs = median(run_rates);
  const double cases = median(case_rates);
  return {{"fuzz PROGRAM --max-n 4: runs",
           fmt::format("{:.0f}/s; shell loop {:.0f}/s: {:.1f}x", runs, shell, runs / shell), "12x",
           runs >= 12 * shell},
          {"  cases", fmt::format("{:.0f}/s: {:.0f}x", cases, cases / shell), "200x", cases >= 200 * shell}};
}

// Adds up the time from each start of a program to its end.
class TimedRunner final : public engine::Runner {
 public:
  explicit TimedRunner(double& seconds) : seconds_(seconds) {}

  engine::Program load(const std::string& program, const toolchain::Options& options) override {
    return runner_->load(program, options);
  }
  engine::Execution run(const engine::Program& program, const engine::Test& test,
                        const engine::Allowance& allowance) override {
    engine::Execution execution = runner_->run(program, test, allowance);
    seconds_ += execution.outcome.wall_seconds;
    return execution;
  }

 private:
  std::unique_ptr<engine::Runner> runner_ = engine::system_runner();
  double& seconds_;
};

Result overhead_at_full_size(const std::optional<std::string>& peer, const support::Path& folder) {
  Result result{"fuzz PROGRAM at n = 300: the harness adds", "", "25%", std::nullopt};
  if (!peer) return result;
  process::Runner runner;
  const engine::Program program = engine::load_program(*peer, {}, runner);
  campaign::Scope scope;
  scope.min_n = 300;
  scope.limits.max_colour = 300 * 300;
  for (const char* name : two_phase_families) scope.families.push_back(&gen::family_named(name));
  double running = 0;
  const engine::Machine timed{[&] { return std::make_unique<TimedRunner>(running); }};
  const double added = fuzz_to_pass(program, scope, {.inputs = 120}, folder, timed).seconds / running - 1;
  result.measured = fmt::format("{:.0f}%", 100 * added);
  result.met = added <= 0.25;
  return result;
}

}  // namespace

Results measure_fuzz(const std::optional<std::string>& peer) {
  const OneCore pinned;
  const support::TemporaryFolder folder;
  Results results = against_shell_loop(folder.path());
  results.push_back(overhead_at_full_size(peer, folder.path()));
  return results;
}

}  // namespace mahjong::bench
