// Runs a problem's own programs, for every command. Where one fails, or is shown not to deserve trust, this
// throws engine::ProblemFault, naming it and its input.
#pragma once

#include <atomic>

#include "checker.hpp"
#include "helpers.hpp"
#include "package/conventions.hpp"
#include "package/once.hpp"
#include "patience.hpp"
#include "schedule.hpp"
#include "text_test.hpp"

namespace mahjong::given {

// What the programs have shown of themselves so far. All the callers of one problem share it.
struct Trust {
  std::atomic<bool> has_reference_printed = false;
  std::atomic<bool> can_validator_refuse = false;
  std::atomic<bool> can_checker_reject = false;
  std::atomic<Protocol> protocol = Protocol::unknown;
  std::atomic<Protocol> interactor_protocol = Protocol::unknown;
  std::atomic<bool> can_interactor_reject = false;
  std::atomic<bool> is_interactor_random = false;
  std::atomic<bool> has_passed_samples = false;
  std::atomic<bool> was_reference_outvoted = false;
  Patience patience = {};
  Once<std::shared_ptr<const toolchain::Executable>> sanitized_reference = {};  // null if it does not build
  Conventions conventions = {};
  Once<std::vector<std::pair<std::string, const TestFiles*>>> small_tests = {};  // each with its text
  // The slow solutions that are right on the smallest tests.
  Once<std::vector<const engine::Program*>> witnesses = {};
};

// How long a spec's reference is given.
enum class Waiting : std::uint8_t {
  as_learnt,  // perhaps not at all
  briefly,    // whatever has been learnt
  whole_limit,
  to_rank,  // the whole limit too, but for an answer that is not kept
};

// How a validator turned an input down.
struct Refusal {
  const engine::Program* validator;
  engine::Execution execution;
};

// Not thread-safe: each worker owns one.
class Caller {
 public:
  // The references must outlive the caller.
  Caller(const Description& described, const Helpers& built, Trust& shared)
      : problem(described), helpers(built), trust(shared) {}

  const Description& problem;
  const Helpers& helpers;
  Trust& trust;

  engine::Execution run(const engine::Program& program, std::string_view input,
                        const toolchain::RunExtras& extras = {}, std::optional<double> seconds = {},
                        toolchain::Forking forking = toolchain::Forking::unless_it_fails);
  // Runs one of the problem's solutions, with its files or streams, or with its interactor.
  engine::Execution run_solution(const engine::Program& program, const TextTest& test,
                                 std::optional<double> seconds,
                                 toolchain::Forking forking = toolchain::Forking::unless_it_fails);

  // Runs a solution through each pass of a test. The output is what a testlib interactor leaves for the
  // checker. Throws engine::CheckerFault where the interactor gives no verdict. Defined in interactor.cpp.
  engine::Execution interact(const engine::Program& solution, const TextTest& test,
                             const engine::Allowance& allowance);
  // Writes the files that a checker or an interactor is given, and returns its arguments.
  toolchain::RunExtras call_on(const TextTest& test, Protocol protocol, std::string_view output = "");

  // Returns the generator's command line, as a user would type it.
  std::string command_of(const Call& call) const;
  // Describes a test: its name and origin, and then the start of its text.
  std::string about(const TextTest& test) const;
  // With a `folder`, the generator runs in there, and the files that it writes stay. It is given up after
  // `seconds`, unless this caller waits for answers.
  std::shared_ptr<TextTest> generate(const Call& call, const support::Path& folder = {},
                                     std::optional<double> seconds = {});

  std::optional<Refusal> refusal_with(std::string_view text, const ValidatorFlags& flags,
                                      toolchain::Forking forking = toolchain::Forking::unless_it_fails);
  std::optional<Refusal> refusal(const TextTest& test);
  // Returns why the spec refuses the test, if there is one and it does.
  std::optional<std::string> spec_refusal(const TextTest& test) const;
  // Throws if the spec or the validator refuses the test. For a test from a user's file, the error is
  // InputError.
  void require_legal(const TextTest& test);

  // Returns what the reference prints for the test. With a spec it may pass its limits, and this returns
  // nothing.
  std::optional<std::string> ask_reference(const TextTest& test, Waiting waiting = Waiting::whole_limit);
  // Returns the line at which the sanitizers report on a C or C++ reference, or "".
  std::string references_fault_on(const TextTest& test);
  // From now on, Waiting::as_learnt does not depend on how much time has been spent.
  void wait_for_answers() { is_patient_ = true; }
  // Returns whether the checker decides with no answer to go by.
  bool is_checker_alone() const {
    return (problem.spec || helpers.interactor) && problem.reference.empty() && helpers.checker;
  }
  // Returns whether the interactor decides, and needs no answer.
  bool is_interactor_alone() const { return helpers.interactor && !helpers.checker; }
  // Compares an output with the answer. The test must already have its answer.
  engine::Comparison compare(const TextTest& test, std::string_view output);
  // Returns whether another jury answer is right, judged by the test's. A checker may fail on a better one.
  bool agrees(const TextTest& test, std::string_view other);

  // These two are for a package, and are defined in package/own_tests.cpp.
  // Returns its different small tests, the smallest first.
  const std::vector<std::pair<std::string, const TestFiles*>>& small_tests() const;
  // Returns the one of its tests that this is, or null.
  const TestFiles* packaged_test(const TextTest& test) const;

 private:
  std::optional<double> seconds_for(const TextTest& test, Waiting waiting);
  void require_validator_can_refuse(const ValidatorFlags& flags);

  // These methods are defined in checker.cpp. The problem must have a checker.
  engine::Comparison ask_checker(const TextTest& test, std::string_view output);
  engine::Comparison ask_checker_alone(const TextTest& test, std::string_view output);
  Ruling ruling_on(const TextTest& test, std::string_view output, Protocol protocol);
  Ruling ruling_on_answer(const TextTest& test);
  std::string rejected_answer_text(const TextTest& test, const Ruling& ruling) const;
  void require_checker_can_reject(const TextTest& test, const Ruling& on_answer);

  friend class Interaction;

  bool is_patient_ = false;
  process::Runner runner_;
  process::Runner solutions_runner_;                   // for the other side of a dialogue
  std::pair<std::string, std::string> last_recorded_;  // an input and its transcript
  std::optional<support::TemporaryFolder> folder_;     // for the checker's files
};

}  // namespace mahjong::given
