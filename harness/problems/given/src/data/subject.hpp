// The parts of a user's problem that the builder asks for: its default set, and a package's contents.
#pragma once

#include "mahjong/data/subject.hpp"
#include "open_problem.hpp"

namespace mahjong::given {

using data::Room;

class ReferenceTooSlow : public engine::ProblemFault {
 public:
  using ProblemFault::ProblemFault;
};

// These return a test with its answer, or throw ReferenceTooSlow. A test that is chosen meets slow checks,
// which the many that are only ranked are spared. Thread-safe.
struct Solver {
  std::function<engine::TestPointer(const engine::Test&)> to_rank;
  std::function<engine::TestPointer(const engine::Test&, unsigned jobs)> to_keep;
  unsigned jobs;  // no choice depends on it
};

struct SetPlan {
  Room room;
  std::uint64_t seed;
  unsigned version;
  bool follows_smaller;  // an earlier subtask has the small tests
};

// The choice rests on the reference's answers, and never on its time.
// Returns the tests, the lightest first. `taken` holds the digests of the tests that there are already.
std::vector<engine::TestPointer> spec_set(const OpenGiven::Narrowed& own, const Solver& solve,
                                          const SetPlan& plan, std::set<std::string>& taken, Words& notes);
struct ChosenTest : data::GeneratedTest {
  engine::TestPointer test;
};

// Adds its notes to the plan, whose samples it does not repeat. Throws InputError if there is too little
// room.
std::vector<ChosenTest> default_set(const OpenGiven& given, const data::Subject& subject, const Solver& solve,
                                    const data::Recipe& recipe, const data::PlanOptions& options,
                                    data::TestPlan& plan);

// Returns all but the checker's protocol, which only a run of it shows.
formats::Contents contents_of(const OpenGiven& given, const data::Recipe& recipe, bool has_checker);

}  // namespace mahjong::given
