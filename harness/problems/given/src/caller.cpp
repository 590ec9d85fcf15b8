#include "caller.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "excerpt.hpp"
#include "faults.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "tokens.hpp"

namespace mahjong::given {
namespace {

using engine::ProblemFault;
using process::Ending;

bool finds_legal(const process::Outcome& validator, std::optional<int> accepts_with) {
  return validator.ending == Ending::exited &&
         (accepts_with
              ? validator.code == *accepts_with
              : (validator.code == 0 && !prints_rejection(validator)) || validator.code == kattis_accepts);
}

}  // namespace

// A timeout that was spent waiting may be the machine's, so it counts only if it recurs.
engine::Execution Caller::run(const engine::Program& program, std::string_view input,
                              const toolchain::RunExtras& extras, std::optional<double> seconds,
                              toolchain::Forking forking) {
  const toolchain::Executable& executable = executable_of(program);
  process::Limits limits = limits_of(program);
  limits.seconds = std::min(limits.seconds, seconds.value_or(limits.seconds));
  engine::Execution execution{executable.run(runner_, input, limits, extras, forking)};
  if (execution.outcome.ending == Ending::too_slow && execution.outcome.cpu_seconds < limits.seconds &&
      !seconds)
    return {executable.run(runner_, input, limits, extras)};
  return execution;
}

engine::Execution Caller::run_solution(const engine::Program& program, const TextTest& test,
                                       std::optional<double> seconds, toolchain::Forking forking) {
  if (helpers.interactor)
    return interact(program, test, {std::min(program.time_limit, seconds.value_or(program.time_limit))});
  const toolchain::Options& running = problem.running;
  return run(program, test.text(),
             {.optional_input_file = running.input_file, .optional_output_file = running.output_file},
             seconds, forking);
}

std::string Caller::command_of(const Call& call) const {
  return support::printable(filled_in(problem.generators[call.generator].command, call));
}

std::string Caller::about(const TextTest& test) const {
  const std::string name =
      test.source() == TextTest::Source::generator
          ? fmt::format("{}, which is the output of `{}`", test.name(),
                        command_of(parse_id(problem, test.name())))
      : test.source() != TextTest::Source::shrinker
          ? support::printable(test.name())
          : fmt::format("a shrunk input that the {} accepts", problem.spec ? "spec" : "validator");
  return name + quoted_block("Input", input_excerpt(test.text()));
}

std::shared_ptr<TextTest> Caller::generate(const Call& call, const support::Path& folder,
                                           std::optional<double> seconds) {
  const Helpers::Maker& generator = helpers.generators.at(call.generator);
  if (!generator.program) throw ProblemFault(generator.error);
  std::vector<std::string> arguments = generator.arguments;
  for (std::string& argument : arguments) argument = filled_in(argument, call);
  const std::string& file = problem.generators[call.generator].output_file;
  const engine::Execution execution =
      run(*generator.program, "",
          {.arguments = arguments,
           .shared_folder = folder,
           .starts_in_shared_folder = !folder.empty(),
           .optional_output_file = file.empty() ? file : (folder / file).string()},
          is_patient_ ? std::nullopt : seconds);
  if (!execution.outcome.succeeded())
    throw ProblemFault(
        fault_text("generator", *generator.program, execution, "as `" + command_of(call) + '`'));
  if (execution.outcome.output.empty()) {
    throw ProblemFault(fmt::format("the generator {} is at fault: as `{}` it printed nothing",
                                   generator.program->identity.name, command_of(call)));
  }
  return std::make_shared<TextTest>(as_plain_text(execution.outcome.output), TextTest::Source::generator,
                                    id_of(problem, call));
}

std::optional<Refusal> Caller::refusal_with(std::string_view text, const ValidatorFlags& flags,
                                            toolchain::Forking forking) {
  for (const Helpers::Validator& validator : helpers.validators) {
    const auto own = flags.find(flags.contains("") ? "" : validator.stated.name);
    const bool has_flags = !validator.stated.name.empty() && own != flags.end();
    engine::Execution execution =
        run(validator.program, text, {has_flags ? own->second : Words{}}, {}, forking);
    if (!finds_legal(execution.outcome, validator.stated.accepts_with))
      return Refusal{&validator.program, std::move(execution)};
  }
  return std::nullopt;
}

// A validator that takes anything would let shrinking accuse a solution with an illegal input.
void Caller::require_validator_can_refuse(const ValidatorFlags& flags) {
  if (!refusal_with("", flags) && !refusal_with("\x01\xFF is no input\n-987654321\n", flags)) {
    throw ProblemFault(
        fmt::format("the validator {} is at fault: it accepts both nonsense and no input at all. It reads "
                    "standard input, and must exit with neither 0 nor 42 for an illegal one",
                    helpers.validators.back().program.identity.name));
  }
  trust.can_validator_refuse = true;
}

// A failed assertion is a common way to refuse, so only a limit that is passed is surely the validator's
// fault.
std::optional<Refusal> Caller::refusal(const TextTest& test) {
  if (test.is_legal || helpers.validators.empty()) return std::nullopt;
  std::vector<ValidatorFlags> choices(1);
  if (!problem.package.legal_flags.empty()) choices = problem.package.legal_flags;
  const TestFiles* const packaged = packaged_test(test);
  if (packaged != nullptr) choices = {packaged->validator_flags};
  std::optional<Refusal> first;
  for (const ValidatorFlags& flags : choices) {
    std::optional<Refusal> refused =
        refusal_with(test.text(), flags,
                     test.is_edited() ? toolchain::Forking::always : toolchain::Forking::unless_it_fails);
    if (!refused) {
      if (!trust.can_validator_refuse && packaged == nullptr) require_validator_can_refuse(flags);
      test.is_legal = true;
      return std::nullopt;
    }
    const Ending ending = refused->execution.outcome.ending;
    if (ending != Ending::exited && ending != Ending::signalled && !test.is_edited())
      throw ProblemFault(
          fault_text("validator", *refused->validator, refused->execution, "on " + about(test)));
    if (!first) first = std::move(refused);
  }
  return first;
}

std::optional<std::string> Caller::spec_refusal(const TextTest& test) const try {
  if (!problem.statement || test.weight || test.source() == TextTest::Source::canary) return std::nullopt;
  const spec::Model& model = problem.statement->model;
  const spec::Input input = read_input(model, test.text(), support::printable(test.name()));
  test.weight = weight_of(model, input);
  test.situations = situations_of(model, input);
  return std::nullopt;
} catch (const InputError& error) {
  return error.what();
}

void Caller::require_legal(const TextTest& test) {
  if (const std::optional<std::string> why = spec_refusal(test)) {
    if (test.source() != TextTest::Source::generator) throw InputError(*why);
    throw ProblemFault(
        as_message(fmt::format("the generator or the spec is at fault: {}\nThat is {}", *why, about(test))));
  }
  if (problem.package_statement && helpers.validators.empty() && test.source() == TextTest::Source::file &&
      packaged_test(test) == nullptr) {
    if (const std::optional<std::string> why =
            problem.package_statement->refusal_of(test.text(), test.name()))
      throw InputError(*why + "\nThat is by the package's statement, since no validator can be run");
  }
  const std::optional<Refusal> refused = refusal(test);
  if (!refused) return;
  const std::string& validator = refused->validator->identity.name;
  const std::string message = as_message(
      fmt::format("the validator {} refuses {}\nIt {}{}.{}", validator, about(test),
                  ending_text(*refused->validator, refused->execution),
                  trust.can_validator_refuse || problem.package ? "" : ", and has accepted no input so far",
                  quoted_block("It says", words_of(refused->execution.outcome))));
  if (test.source() != TextTest::Source::generator) throw InputError(message);
  const std::optional<engine::Program>& generator =
      helpers.generators[parse_id(problem, test.name()).generator].program;
  throw ProblemFault(fmt::format("the generator {} or the validator {} is at fault: {}",
                                 generator ? generator->identity.name : "", validator, message));
}

std::optional<double> Caller::seconds_for(const TextTest& test, Waiting waiting) {
  constexpr double brief_seconds = 1.5;
  const engine::Program& reference = helpers.reference.value();
  if (!test.weight || waiting == Waiting::whole_limit || waiting == Waiting::to_rank)
    return reference.time_limit;
  if (waiting == Waiting::briefly) return reference.start_up_seconds + brief_seconds;
  if (test.source() == TextTest::Source::shrinker)
    return trust.patience.seconds_when_shrinking(reference.start_up_seconds);
  if (is_patient_) {
    const double problems_limit = problem.seconds.value_or(process::Limits{}.seconds);
    return trust.patience.seconds_when_waiting(*test.weight, reference.time_limit,
                                               reference.start_up_seconds + problems_limit);
  }
  return trust.patience.seconds_for(*test.weight, reference.start_up_seconds);
}

std::optional<std::string> Caller::ask_reference(const TextTest& test, Waiting waiting) {
  if (!helpers.reference) {
    if (problem.spec || test.source() == TextTest::Source::generator) return std::nullopt;
    throw InputError(test.name() + " has no answer, and there is no --reference to give one");
  }
  const engine::Program& reference = *helpers.reference;
  const std::optional<double> seconds = seconds_for(test, waiting);
  if (!seconds) return std::nullopt;
  // An answer is asked for with the whole limit before anyone is blamed on it, and is then a fresh run's.
  engine::Execution execution = run_solution(
      reference, test, *seconds < reference.time_limit ? seconds : std::nullopt,
      waiting == Waiting::whole_limit ? toolchain::Forking::never : toolchain::Forking::unless_it_fails);
  const process::Outcome& outcome = execution.outcome;
  if (!outcome.succeeded()) {
    const engine::Verdict verdict = engine::judge_ending(execution, limits_of(reference)).verdict();
    if (test.weight && (verdict == engine::Verdict::TLE || verdict == engine::Verdict::MLE)) {
      if (test.source() != TextTest::Source::shrinker)
        trust.patience.add_timeout(*test.weight, std::min(*seconds, reference.time_limit));
      return std::nullopt;
    }
    throw ProblemFault(fault_text("reference", reference, execution, "on " + about(test)) +
                       (test.source() == TextTest::Source::file || !problem.spec
                            ? ""
                            : "\nOr the spec allows an input that the statement does not: `mahjong validate "
                              "--spec` shows how it was "
                              "read, and --where adds a constraint. If the reference takes only small "
                              "inputs, give --max-n."));
  }
  if (execution.rejection)
    throw ProblemFault(
        as_message(fmt::format("the reference {} or the interactor {} is at fault: it is rejected on {}\n{}",
                               reference.identity.name, helpers.interactor.value().identity.name, about(test),
                               *execution.rejection)));
  if (test.weight) trust.patience.add_answer(*test.weight, outcome.cpu_seconds);
  if (!is_all_blank(outcome.output)) trust.has_reference_printed = true;
  return std::move(execution.outcome.output);
}

std::string Caller::references_fault_on(const TextTest& test) {
  if (!helpers.reference || helpers.interactor || !executable_of(*helpers.reference).can_sanitize())
    return "";
  const auto& sanitized =
      trust.sanitized_reference.get([&]() -> std::shared_ptr<const toolchain::Executable> {
        try {
          return executable_of(*helpers.reference).sanitized();
        } catch (const std::runtime_error&) {
          support::throw_if_stopped();
          return nullptr;
        }
      });
  const auto reports =
      sanitized ? sanitized->undefined_behaviour_on(runner_, test.text(), false) : std::nullopt;
  return reports && !reports->empty() ? support::printable(reports->front().fault_site) : "";
}

engine::Comparison Caller::compare(const TextTest& test, std::string_view output) {
  if (test.is_unanswered) return {};
  const std::string decoded = test.encoded_answer ? as_plain_text(output) : "";
  if (test.encoded_answer) output = decoded;
  if (test.source() == TextTest::Source::canary || (!helpers.checker && !helpers.interactor))
    return compare_tokens(test.answer.value_or(""), output, problem.leniency);
  if (!helpers.checker) return {};
  const bool is_alone = is_checker_alone() && is_all_blank(test.answer.value_or(""));
  return is_alone ? ask_checker_alone(test, output) : ask_checker(test, output);
}

bool Caller::agrees(const TextTest& test, std::string_view other) try {
  return compare(test, other).mismatches.empty();
} catch (const engine::CheckerFault&) {
  return false;
}

}  // namespace mahjong::given
