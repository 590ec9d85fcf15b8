#include "mahjong/engine/judge.hpp"

#include "convert.hpp"
#include "mahjong/judge/output.hpp"
#include "mahjong/judge/program.hpp"
#include "mahjong/problem/writer.hpp"

namespace mahjong::judge {
namespace {

std::shared_ptr<boards::Test> as_test(const Trial& trial) {
  std::shared_ptr<boards::Test> test = boards::test_of(trial.input);
  test->set_rulings(trial.rulings, Scrutiny::compare);
  return test;
}

class ProgramCandidate final : public Candidate {
 public:
  explicit ProgramCandidate(engine::Program of) : program(std::move(of)) {}

  Identity identity() const override { return compat::to_1_0(program.identity); }
  double time_limit() const override { return program.time_limit; }
  double start_up_seconds() const override { return program.start_up_seconds; }

  Attempt attempt(const Trial& trial, Workbench& bench, const Allowance& allowance) const override {
    const engine::Execution run =
        execute(program, *as_test(trial), {allowance.seconds, allowance.memory_factor}, bench.runner);
    const auto* const answers = std::any_cast<std::vector<Answer>>(&run.answers);
    return {run.outcome, answers != nullptr ? std::optional(*answers) : std::nullopt, run.fault_site,
            run.fault_source};
  }

  const engine::Program program;
};

Comparison as_1_0(const engine::Comparison& comparison) {
  return {compat::to_1_0(comparison.mismatches), comparison.hint};
}

}  // namespace

void Trial::rule(Referee& referee, Scrutiny scrutiny) {
  text_.clear();
  rulings = compat::each(input, [&](const Case& problem) { return referee.rule(problem, scrutiny); });
}

const std::string& Trial::text() const { return text_.empty() ? text_ = input_text(input) : text_; }

std::vector<Answer> Trial::answers() const {
  return compat::each(rulings, [](const Ruling& ruling) { return ruling.truth.answer; });
}

CandidatePointer own_solver() {
  static const CandidatePointer solver = std::make_shared<ProgramCandidate>(boards::own_solver());
  return solver;
}

CandidatePointer function_candidate(const std::string& name, std::function<Answer(const Case&)> solve) {
  return std::make_shared<ProgramCandidate>(boards::solver_function(name, std::move(solve)));
}

CandidatePointer load_program(const std::string& program, const ProgramOptions& options,
                              process::Runner& runner) {
  return std::make_shared<ProgramCandidate>(engine::load_program(
      program,
      {options.flags, options.sanitize, options.seconds, options.memory, options.stack, options.note},
      runner));
}

std::string_view name_of(Verdict verdict) { return name_of(static_cast<engine::Verdict>(verdict)); }

std::optional<Verdict> verdict_named(std::string_view name) {
  const std::optional<engine::Verdict> verdict = engine::verdict_named(name);
  return verdict ? std::optional(static_cast<Verdict>(*verdict)) : std::nullopt;
}

Judgement judge(const Candidate& candidate, const Trial& trial, Workbench& bench,
                const Allowance& allowance) {
  const engine::Program program = compat::to_engine(candidate, &bench);
  const std::shared_ptr<boards::Test> test = as_test(trial);
  const engine::Allowance allowed{allowance.seconds, allowance.memory_factor};
  const auto referee = boards::problem_for({}, [&] { return bench.referee; })->new_referee();
  return compat::to_1_0(
      engine::judge(program, *test, *referee, execute(program, *test, allowed, bench.runner), allowed));
}

Comparison compare_output(const Trial& trial, std::string_view output) {
  return as_1_0(boards::compare_output(*as_test(trial), output));
}
Comparison compare_answers(const Trial& trial, const std::vector<Answer>& answers) {
  return as_1_0(boards::compare_answers(*as_test(trial), answers));
}
std::vector<Answer> read_answers(std::string_view bytes, const std::string& name) {
  return boards::read_answers(bytes, name);
}

}  // namespace mahjong::judge

namespace mahjong::compat {

engine::Program to_engine(const judge::Candidate& candidate, judge::Workbench* bench) {
  if (const auto* const ours = dynamic_cast<const judge::ProgramCandidate*>(&candidate)) return ours->program;
  const auto attempt = [&candidate, bench](const engine::Test& test, const engine::Allowance& allowance) {
    thread_local judge::Workbench of_this_thread;
    judge::Trial trial;
    trial.input = boards::input_of(test);
    trial.rulings = boards::opened(test).rulings();
    judge::Attempt made = candidate.attempt(trial, bench != nullptr ? *bench : of_this_thread,
                                            {allowance.seconds, allowance.memory_factor});
    return engine::Execution{{std::move(made.outcome), made.fault_site, made.fault_source},
                             made.answers ? std::any(std::move(*made.answers)) : std::any()};
  };
  return {identity_from(candidate.identity()), attempt, candidate.time_limit(), candidate.start_up_seconds()};
}

}  // namespace mahjong::compat
