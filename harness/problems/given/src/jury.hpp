// Who decides what is right: a reference, a checker by itself, or a vote of a package's accepted solutions.
#pragma once

#include "caller.hpp"

namespace mahjong::given {

// This one asks the reference, unless the checker or the interactor decides alone. Not thread-safe: each
// worker owns one.
class Jury {
 public:
  // The caller must outlive the jury.
  explicit Jury(Caller& calls) : caller(calls) {}
  virtual ~Jury() = default;

  // Validates the test, and gives it the jury's answer. If there is none, an answer that it has stands.
  void solve(TextTest& test, Waiting waiting = Waiting::whole_limit);
  // Does the same for a test that is known to be legal.
  virtual void answer(TextTest& test, Waiting waiting);
  // Answers an edit of a package's test. Returns false if no solution can, and so it may be illegal.
  virtual bool answer_edit(TextTest& /*test*/) { return false; }

  // These two are as in engine::OutputChecker.
  virtual engine::Comparison check(const TextTest& test, std::string_view output) {
    return caller.compare(test, output);
  }
  virtual void review(const engine::Identity& program, const TextTest& test, engine::Judgement& failure);

  // Fills in what the answers rest on.
  virtual void describe(engine::Legend& legend) const;

  Caller& caller;
};

// Returns a vote for a package, and else a plain jury. Defined in package/vote.cpp.
std::unique_ptr<Jury> new_jury(Caller& caller);

// Takes the blame away, and leaves why.
inline void spare(engine::Judgement& failure, std::string why) {
  failure = {.hint = std::move(why),
             .cpu_seconds = failure.cpu_seconds,
             .wall_seconds = failure.wall_seconds,
             .memory = failure.memory};
}

// Adds a line to the failure's hint.
inline void add_hint(engine::Judgement& failure, const std::string& sentence) {
  failure.hint += (failure.hint.empty() ? "" : "\n") + sentence;
}

}  // namespace mahjong::given
