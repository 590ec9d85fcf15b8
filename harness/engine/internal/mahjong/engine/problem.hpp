// All that the engine and the reports know of a problem.
#pragma once

#include "mahjong/engine/coverage.hpp"
#include "mahjong/engine/failure.hpp"
#include "mahjong/engine/scope.hpp"
#include "mahjong/support/machine.hpp"

namespace mahjong::engine {

class Gate;

// One of the programs that make up a problem has failed.
class ProblemFault : public support::OutsideFault {
 public:
  using OutsideFault::OutsideFault;
};

// The checker has failed on one program's output, though it takes the right answer. It may still judge
// others.
class CheckerFault : public ProblemFault {
 public:
  using ProblemFault::ProblemFault;
};

// A stored answer is not one that the problem gives now.
class StaleAnswer : public InputError {
 public:
  using InputError::InputError;
};

struct Scheduled {
  TestPointer test;  // solved
  std::vector<CountedCase> cases;
  bool is_early = false;     // the part of the schedule that should be over soon
  bool is_joinable = false;  // it is so small that starting a program costs more
  Tally tally = {};
  bool is_compared = true;  // the engine sets this
};

// The things that a thorough run covers. A problem may have neither part.
struct Checklist {
  std::vector<std::string> situations;  // for a person; checkpoints rest on their order
  std::vector<double> planned_loads;    // the Size::load of each test that the schedule starts with
};

enum class Solving : std::uint8_t { usual, with_proof };

struct Comparison {
  std::vector<Mismatch> mismatches;
  std::string hint = {};  // with no mismatch, it says why the output could not be judged
};

class OutputChecker {
 public:
  virtual ~OutputChecker() = default;

  // Throws std::runtime_error rather than blame a program on an answer that is in doubt.
  virtual Comparison check(const Test& test, const Execution& execution, Kind kind) = 0;
  // Looks again at a failure, and may add to its hint. If the test may be illegal, it replaces the failure
  // with a pass whose hint says why.
  virtual void review(const Identity& /*program*/, const Test& /*test*/, Judgement& /*failure*/) {}
};

// A referee makes tests and knows their answers. It is not thread-safe: each worker owns one.
class Referee : public OutputChecker {
 public:
  // The test depends only on the scope and the arguments. Runs that start no process may get more small ones.
  virtual Scheduled test_at(std::uint64_t position, bool starts_processes) = 0;
  // Returns the checklist indices of the situations that the test reaches.
  virtual std::vector<std::uint32_t> situations_of(const Test& /*test*/) { return {}; }
  // Runs a program on a test with the problem's interactor. Returns nothing if the test is simply its input.
  virtual std::optional<Execution> interact(const Program& /*program*/, const Test& /*test*/,
                                            const Allowance& /*allowance*/) {
    return std::nullopt;
  }
  // Solves the test, unless it is already solved as surely as `solving` asks.
  virtual void solve(Test& test, Solving solving) = 0;
  // From now on, test_at() waits for each answer that the problem's limits allow, whatever the clock says.
  virtual void wait_for_answers() {}
  // The engine calls this before it blames a program on a solved test. Throws ProblemFault unless the test
  // and its answer come out the same when they are made again.
  virtual void require_repeatable(const Test& /*test*/) {}
};

// Returns whether the program fails a test as it did the original; or nothing, once the budget is spent.
using Variation = std::function<std::optional<bool>(const TestPointer&)>;

// Offers simpler tests to a Gate, which decides.
class Passes {
 public:
  virtual ~Passes() = default;

  // Runs every pass, until none helps.
  virtual void shrink(Gate& gate) const = 0;
  // Tries only the few cuts that take most off a large test.
  virtual void cut_down(Gate& /*gate*/) const {}
  // Returns the first of a fixed list of small tests that is simpler than the gate's best and fails in a way
  // that is `wanted`. Whatever test a bug was found on, this leads to the same one.
  virtual std::optional<Failure> search_catalogue(
      Gate& /*gate*/, const std::function<bool(const Signature&)>& /*wanted*/) const {
    return std::nullopt;
  }
  // Returns clauses on what the failure needs and what it does not, each shown by a variation that was run.
  virtual std::vector<std::string> what_matters(const Failure& /*failure*/,
                                                const Variation& /*fails*/) const {
    return {};
  }
};

// The inputs that the search for slow ones moves among. Each is known by its ID.
class HeavyInputs {
 public:
  virtual ~HeavyInputs() = default;

  // Returns how many turns give each shape once, or 0 if the inputs differ only by chance.
  virtual std::uint64_t shapes() const { return 0; }
  // Returns 0 if no input can be resized.
  virtual std::uint64_t largest_n() const = 0;
  // These two return an input of the largest size; the second, one that differs a little from `id`.
  virtual std::string drawn(std::uint64_t seed, std::uint64_t turn) const = 0;
  virtual std::string changed(const std::string& id, std::uint64_t seed) const = 0;
  // Returns the same shape at another size, or `id` if it has no size.
  virtual std::string resized(const std::string& id, std::uint64_t n) const = 0;
  // Returns the same shape with this many cases, or as many as it may have.
  virtual std::string with_cases(const std::string& id, std::size_t /*cases*/) const { return id; }
  // Returns printable words, or "".
  virtual std::string shape_of(const std::string& /*id*/) const { return ""; }
};

// Shows a failing test to a person.
class Explainer {
 public:
  virtual ~Explainer() = default;

  virtual std::string text(const Failure& failure) const = 0;
  // `page_room` is the share of the page that is still free for drawings, from 1 down.
  virtual std::string html(const Failure& failure, double& page_room) const = 0;
  virtual std::string_view page_style() const { return ""; }
  virtual std::string_view page_script() const { return ""; }
};

// An output that is known to be wrong, as text and as a function would give it.
struct Canary {
  TestPointer test;  // solved
  std::string output;
  std::any answers;
  Signature signature;
};

// A problem's tests, referees, shrink passes and explanations. Thread-safe.
class Problem {
 public:
  virtual ~Problem() = default;

  // These three throw InputError, naming the ID or `file`.
  virtual TestPointer generate(const std::string& id) const = 0;
  virtual TestPointer load(std::string_view text, const std::string& file) const = 0;
  // Returns the answers as Test::answers() would write them. A solved test must agree with them; an unsolved
  // one may adopt them. Answers that a corrected problem no longer gives throw StaleAnswer.
  virtual std::string load_answers(Test& test, std::string_view text, const std::string& file) const = 0;

  // Returns whether shrinking may move to the test.
  virtual bool is_in_scope(const Test& test) const = 0;
  // Compares tests by simplicity, in a strict total order.
  virtual bool is_simpler(const Test& a, const Test& b) const = 0;
  virtual const Legend& legend() const = 0;
  virtual const Checklist& checklist() const {
    static const Checklist none;
    return none;
  }
  virtual std::unique_ptr<Referee> new_referee() const = 0;
  virtual const Passes& passes() const = 0;
  virtual const Explainer& explainer() const = 0;
  virtual Canary canary() const = 0;
  virtual const HeavyInputs* heavy_inputs() const { return nullptr; }
  // Checks the problem's programs before a fuzz run. Throws ProblemFault if their results could not be
  // trusted or reproduced, and returns lesser doubts for the report.
  virtual std::vector<std::string> check_own_programs() const { return {}; }
  // Returns the definition of a user's problem, or null for a built-in problem.
  virtual const Definition* definition() const { return nullptr; }
  virtual const Program* checker() const { return nullptr; }
  virtual const Program* interactor() const { return nullptr; }
  // Returns whether the program is the one that alone decides the answers, or a copy of it.
  virtual bool is_reference(const Identity& /*program*/) const { return false; }
  // Returns the small tests that came with the problem. A fuzz run tries them before any new input.
  virtual std::vector<TestPointer> own_tests() const { return {}; }
  // Returns the limits that the problem's own judge gave this program, if they are known.
  virtual std::optional<Resources> contest_limits(const Identity& /*program*/) const { return std::nullopt; }

  // Joins tests that were generated as joinable into one solved test, which need not be legal.
  virtual TestPointer join(const std::vector<TestPointer>& /*tests*/) const { return nullptr; }
  // Returns a test like this generated one with more cases, up to `cases`; or null if it can have no more.
  virtual TestPointer lengthen(const Test& /*test*/, std::size_t /*cases*/) const { return nullptr; }
};

}  // namespace mahjong::engine
