// The fuzz loop against a shell loop, and against the time of the program that it runs.
#include "mahjong/engine/fuzz.hpp"

#include <fmt/format.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "rows.hpp"

namespace mahjong::bench {
namespace {

const std::string programs = MAHJONG_SOURCE_DIR "/harness/dev/bench/programs/";

engine::State fuzz_to_pass(const engine::Program& program, const boards::Scope& scope, engine::Budget budget,
                           const support::Path& corpus, const engine::FuzzOptions& options = {}) {
  engine::Run run = engine::fuzz({boards::own_solver(), program},
                                 {.scope = boards::to_engine(scope), .budget = budget, .corpus = corpus},
                                 boards::make_problem, options);
  if (has_failures(run.state))
    throw std::runtime_error(program.identity.name + " fails the benchmark's inputs: " +
                             to_string(run.state.findings.front().signature()));
  return std::move(run.state);
}

double cases_a_second(const engine::State& run) {
  return static_cast<double>(run.coverage.cases()) / run.seconds;
}

Result against_shell_loop(const support::Path& folder) {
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
  boards::Scope scope;
  scope.limits.max_n = 4;
  const auto loop_rate = [&] { return loops / run_to_success(runner, loop).wall_seconds; };
  const auto [shell, cases] = in_turn(3, loop_rate, [&] {
    const double rate = cases_a_second(fuzz_to_pass(program, scope, {.seconds = 4}, folder));
    ++scope.seed;
    return rate;
  });
  return {"fuzz --max-n 4, lean C++",
          fmt::format("{:.0f} cases/s; shell loop {:.0f}/s: {:.0f}x", cases, shell, cases / shell), "600x",
          cases >= 600 * shell};
}

// Runs the command itself, in turn with and without --unconfined. `options` say whether files may be joined.
Result against_unconfined(const std::string& name, const std::vector<std::string>& options,
                          const support::Path& folder) {
  constexpr int rounds = 7;
  process::Runner runner;
  const auto rate_with = [&](const std::vector<std::string>& more) {
    process::Command fuzz{{MAHJONG_EXECUTABLE, "fuzz", programs + "lean_solution.cpp", "--max-n", "4",
                           "--time", "2s", "--seed", "1", "--out", "rate"},
                          {},
                          folder};
    for (const auto* words : {&options, &more})
      fuzz.arguments.insert(fuzz.arguments.end(), words->begin(), words->end());
    run_to_success(runner, fuzz);
    return cases_a_second(engine::load_run(folder / "rate", boards::make_problem).value().state);
  };
  const auto [confined, unconfined] = in_turn(
      rounds, [&] { return rate_with({}); }, [&] { return rate_with({"--unconfined"}); });
  const double loss = 1 - confined / unconfined;
  return {name, fmt::format("{:.0f} cases/s; unconfined {:.0f}/s: {:.1f}%", confined, unconfined, 100 * loss),
          "10%", loss <= 0.1};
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
  const engine::Program program = engine::load_program(*peer, {.flags = "", .seconds = 60}, runner);
  boards::Scope scope;
  scope.schedule = 2;  // its files hold one case each
  scope.min_n = 300;
  scope.limits.max_colour = 300 * 300;
  for (const char* name : two_phase_families) scope.families.push_back(&gen::family_named(name));
  double running = 0;
  const engine::Machine timed{[&] { return std::make_unique<TimedRunner>(running); }};
  const double added =
      fuzz_to_pass(program, scope, {.inputs = 120}, folder, {.machine = timed}).seconds / running - 1;
  result.measured = fmt::format("{:.0f}%", 100 * added);
  result.met = added <= 0.25;
  return result;
}

}  // namespace

Results measure_fuzz(const std::optional<std::string>& peer) {
  const OneCore pinned;
  const support::TemporaryFolder folder;
  return {against_shell_loop(folder.path()), against_unconfined("  confinement costs", {}, folder.path()),
          against_unconfined("  with --no-screening", {"--no-screening"}, folder.path()),
          overhead_at_full_size(peer, folder.path())};
}

}  // namespace mahjong::bench
