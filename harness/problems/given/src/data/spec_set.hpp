// Chooses the default set of a problem with a spec. The choice rests on the reference's answers, and never
// on its time.
#pragma once

#include <set>

#include "mahjong/data/recipe.hpp"
#include "open_problem.hpp"

namespace mahjong::given {

using data::Room;

class ReferenceTooSlow : public engine::ProblemFault {
 public:
  using ProblemFault::ProblemFault;
};

// Returns a test with its answer, or throws ReferenceTooSlow. A test that is chosen meets slow checks, which
// the many that are passed over are spared.
using Solver =
    std::function<engine::TestPointer(const std::string& text, const std::string& name, bool is_chosen)>;

struct SetPlan {
  Room room;
  std::uint64_t seed;
  unsigned version;
  bool follows_smaller;  // an earlier subtask has the small tests
};

// Returns the tests' IDs, the lightest first. `taken` holds the digests of the tests that there are already.
std::vector<std::string> spec_set(const OpenGiven::Narrowed& own, const Solver& solve, const SetPlan& plan,
                                  std::set<std::string>& taken, Words& notes);
// The same for a problem's generators. One of a package's that fails is dropped, with a note.
std::vector<std::string> generated_set(const OpenGiven::Narrowed& whole, const Solver& solve,
                                       const SetPlan& plan, std::set<std::string>& taken, Words& notes);

}  // namespace mahjong::given
