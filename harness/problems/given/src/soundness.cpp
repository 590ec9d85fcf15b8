#include "soundness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "excerpt.hpp"
#include "faults.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::given {
namespace {

// This n is large enough to leave room for chance, and still quick.
constexpr std::uint64_t sample_n = 12;

void require_repeatable_input(Caller& caller, const Call& call, const TextTest& test) {
  if (caller.generate(call)->text() == test.text()) return;
  throw engine::ProblemFault(
      fmt::format("the generator is at fault: `{}` gave other bytes when it was run again, so nothing could "
                  "be reproduced. Seed it from {{seed}} alone",
                  caller.command_of(call)));
}

// A reference that is wrong only now and then may well be so twice, so a quick one is asked more often.
void require_repeatable_answer(const TextTest& test, Caller& caller) {
  constexpr unsigned most_repeats = 16;
  constexpr unsigned least_quick_repeats = 8;
  constexpr double ample_seconds = 0.05;
  constexpr double most_seconds = 0.5;
  const support::Stopwatch clock;
  for (unsigned repeats = 0; repeats < most_repeats; ++repeats) {
    if (repeats > 0 && clock.seconds() > (repeats < least_quick_repeats ? most_seconds : ample_seconds))
      return;
    const std::optional<std::string> again = caller.ask_reference(test);
    if (!again || caller.agrees(test, *again)) continue;
    throw engine::ProblemFault(as_message(fmt::format(
        "the reference {} is at fault: it is not repeatable, and gave two answers that disagree on {}{}{}",
        caller.problem.reference, caller.about(test),
        quoted_block("One answer", excerpt(test.answer.value_or(""))),
        quoted_block("Another", excerpt(*again)))));
  }
}

// One empty answer can be right, so it is tried on the start of the schedule, which climbs to max-n.
void require_reference_prints(const Source& source, Jury& jury) {
  constexpr std::uint64_t most_inputs = 64;
  const Description& problem = jury.caller.problem;
  if (!problem.interactor.empty()) return;
  const bool has_source = problem.spec || problem.has_generators();
  bool has_answered = !has_source;
  for (std::uint64_t position = 0;
       position < most_inputs && has_source && !jury.caller.trust.has_reference_printed; ++position) {
    const engine::TestPointer test = source.test_at(position, jury).test;
    has_answered |= test->is_answered() && opened(*test).answer_file.empty();
  }
  if (jury.caller.trust.has_reference_printed || !has_answered) return;
  throw engine::ProblemFault(
      fmt::format("the reference {} is at fault: it printed nothing on any input. If it writes a file, name "
                  "that with --output-file{}",
                  problem.reference,
                  !has_source ? "; if an empty answer is right here, put it in an answer file, "
                                "or give a --gen to try it on other inputs"
                              : ""));
}

// A sample is a check on the problem's own programs, before it is one on any solution.
void require_samples_passed(Caller& caller) {
  const Statement* const statement = caller.problem.statement.get();
  for (std::size_t place = 0;
       statement != nullptr && !caller.trust.has_passed_samples && place < statement->remarks.samples.size();
       ++place) {
    const std::shared_ptr<TextTest> sample = sample_test(caller.problem, place);
    if (caller.spec_refusal(*sample)) continue;  // --where excludes it
    if (const std::optional<Refusal> refusal = caller.refusal(*sample)) {
      throw engine::ProblemFault(as_message(
          fmt::format("the validator {} is at fault: it refuses {}{}", refusal->validator->identity.name,
                      caller.about(*sample), quoted_block("It says", words_of(refusal->execution.outcome)))));
    }
    if (!sample->answer || caller.helpers.interactor) continue;
    const std::string stated = *sample->answer;
    if (caller.is_checker_alone()) {
      sample->set_answer("");
      if (caller.agrees(*sample, stated)) continue;
      throw engine::ProblemFault(
          as_message(fmt::format("the checker {} needs a --reference, or is wrong: with an empty answer "
                                 "file, it rejects the output of {}",
                                 caller.problem.checker, caller.about(*sample))));
    }
    const std::optional<std::string> output = caller.ask_reference(*sample, Waiting::as_learnt);
    if (!output || caller.agrees(*sample, *output)) continue;
    throw engine::ProblemFault(as_message(fmt::format(
        "the reference {} is wrong, or the problem needs a --checker or a --tolerance: it fails {}{}{}",
        caller.problem.reference, caller.about(*sample),
        quoted_block("The statement's output", excerpt(stated)),
        quoted_block("The reference's", excerpt(*output)))));
  }
  caller.trust.has_passed_samples = true;
}

// Nothing says how to make an answer file for a new input, where that is more than a solution's output.
void require_interactor_needs_no_answer(Caller& caller) {
  const auto& tests = caller.small_tests();
  if (!caller.is_interactor_alone() || !caller.helpers.reference || tests.empty() ||
      tests.front().second->answers.empty())
    return;
  const auto& [text, files] = tests.front();
  TextTest test(text, TextTest::Source::file, files->input);
  const auto passes_with = [&](const std::string& answer) {
    try {
      test.set_answer(answer);
      const engine::Execution execution = caller.run_solution(*caller.helpers.reference, test, {});
      return execution.outcome.succeeded() && !execution.rejection;
    } catch (const engine::CheckerFault&) {
      return false;
    }
  };
  if (!passes_with("") &&
      passes_with(support::read_file(caller.problem.package.root / files->answers.front())))
    throw InputError(
        fmt::format("the interactor {} reads the answer file, and none can be made for a new input; `mahjong "
                    "data check` runs the package's own tests",
                    support::printable(caller.problem.interactor)));
}

bool ignores_its_seed(Caller& caller, Call call, const TextTest& sample) {
  if (!caller.problem.generators[call.generator].takes_seed()) return false;
  for (call.seed = 2; call.seed <= 5; ++call.seed) {
    if (caller.generate(call)->text() != sample.text()) return false;
  }
  return true;
}

}  // namespace

std::shared_ptr<TextTest> sample_test(const Description& problem, std::size_t place) {
  const Statement& statement = *problem.statement;
  const spec::Sample& sample = statement.remarks.samples[place];
  const std::string name = fmt::format("sample {} of {}", place + 1, statement.model.file);
  auto test = std::make_shared<TextTest>(sample.input, TextTest::Source::file, name);
  if (sample.answer && (statement.remarks.several_answers.empty() || !problem.checker.empty()))
    test->set_answer(*sample.answer, name);
  return test;
}

void require_repeatable(const TextTest& test, const Source& source, Jury& jury) {
  if (test.is_repeatable || test.source() == TextTest::Source::canary) return;
  Caller& caller = jury.caller;
  if (test.source() == TextTest::Source::generator && !caller.problem.is_package_generating())
    require_repeatable_input(caller, parse_id(caller.problem, test.name()), test);
  require_samples_passed(caller);
  if (caller.helpers.interactor) {  // a package's solutions are asked in the review
    if (caller.helpers.reference && !caller.problem.package) caller.ask_reference(test);
  } else if (test.answer_file.empty() && test.is_answered() && caller.helpers.reference) {
    require_repeatable_answer(test, caller);
    if (!caller.problem.package) require_reference_prints(source, jury);
  }
  test.is_repeatable = true;
}

std::vector<std::string> check_soundness(const Source& source, Jury& jury) {
  const Description& problem = jury.caller.problem;
  Caller& caller = jury.caller;
  require_samples_passed(caller);
  require_interactor_needs_no_answer(caller);
  std::vector<std::pair<Call, std::shared_ptr<TextTest>>> samples;
  for (std::size_t generator = 0; generator < problem.generators.size(); ++generator) {
    if (problem.is_package_generating() || problem.generators[generator].weight == 0) continue;
    const Call call = call_of(problem, generator, std::clamp(sample_n, problem.min_n, problem.max_n), 1);
    samples.emplace_back(call, caller.generate(call));
  }
  const std::time_t sampled = std::time(nullptr);
  if (caller.helpers.reference && !problem.package) require_reference_prints(source, jury);
  source.prepare();
  std::vector<std::string> doubts = caller.helpers.unbuilt;
  for (const std::string& unused :
       problem.is_package_generating() ? problem.package.unused_generators : Words{})
    doubts.push_back(support::printable(unused));
  for (const std::string& line :
       problem.statement ? problem.statement->remarks.left_to_validator : std::vector<std::string>{})
    doubts.push_back("left to the validator: " + line);
  for (const auto& [call, test] : samples) {
    if (!ignores_its_seed(caller, call, *test)) continue;
    doubts.push_back(
        fmt::format("`{}` gave the same input for five seeds, so few different ones may have been tried",
                    caller.command_of(call)));
  }
  // A generator that is seeded from the clock repeats itself within a second, so a new one is waited for.
  for (const auto& [call, test] : samples) {
    const std::optional<engine::Program>& generator = caller.helpers.generators[call.generator].program;
    const std::string digest = generator ? generator->identity.digest : "";
    const std::string fact =
        fmt::format("{} {} repeats {}", digest, caller.command_of(call), support::sha256(test->text()));
    if (toolchain::is_remembered(fact)) continue;
    while (std::time(nullptr) == sampled) {
      support::throw_if_stopped();
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    require_repeatable_input(caller, call, *test);
    toolchain::remember(fact);
  }
  return doubts;
}

}  // namespace mahjong::given
