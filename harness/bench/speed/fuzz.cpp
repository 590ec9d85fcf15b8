// The fuzz loop against a shell loop, and against the time of the program that it runs.
#include "mahjong/campaign/fuzz.hpp"

#include <fmt/format.h>

#include "rows.hpp"

namespace mahjong::bench {
namespace {

const std::string programs = MAHJONG_SOURCE_DIR "/harness/bench/programs/";

campaign::Run fuzz_to_pass(const judge::CandidatePointer& program, campaign::Settings settings,
                           const support::Path& corpus) {
  settings.corpus = corpus;
  campaign::Run run = campaign::fuzz({program}, settings);
  if (has_failures(run)) throw std::runtime_error(program->identity().name + " fails the benchmark's inputs");
  return run;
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
  const judge::CandidatePointer program = judge::load_program(programs + "lean_solution.cpp", {}, runner);
  campaign::Settings settings;
  settings.scope.limits.max_n = 4;
  settings.budget.seconds = 2;
  std::vector<double> shell_rates;
  std::vector<double> run_rates;
  std::vector<double> case_rates;
  for (settings.scope.seed = 0; settings.scope.seed < 5; ++settings.scope.seed) {
    shell_rates.push_back(loops / run_to_success(runner, loop).wall_seconds);
    const campaign::Run run = fuzz_to_pass(program, settings, folder);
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
class Timed final : public judge::Candidate {
 public:
  explicit Timed(judge::CandidatePointer program) : program_(std::move(program)) {}
  judge::Identity identity() const override { return program_->identity(); }
  judge::Attempt attempt(const judge::Trial& trial, judge::Workbench& bench,
                         const judge::Allowance& allowance) const override {
    judge::Attempt attempt = program_->attempt(trial, bench, allowance);
    seconds += attempt.outcome.wall_seconds;
    return attempt;
  }

  mutable double seconds = 0;

 private:
  judge::CandidatePointer program_;
};

Result overhead_at_full_size(const std::optional<std::string>& peer, const support::Path& folder) {
  Result result{"fuzz PROGRAM at n = 300: the harness adds", "", "25%", std::nullopt};
  if (!peer) return result;
  process::Runner runner;
  const auto program = std::make_shared<Timed>(judge::load_program(*peer, {}, runner));
  campaign::Settings settings;
  settings.scope.min_n = 300;
  settings.scope.limits.max_colour = 300 * 300;
  for (const char* name : two_phase_families) settings.scope.families.push_back(&gen::family_named(name));
  settings.budget.inputs = 120;
  const double added = fuzz_to_pass(program, settings, folder).seconds / program->seconds - 1;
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
