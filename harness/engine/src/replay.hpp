// The first part of a fuzz run: each program meets the corpus, the inputs that it passed before an edit, and
// the problem's own small tests.
#pragma once

#include <set>

#include "mahjong/engine/recorder.hpp"
#include "mahjong/engine/triage.hpp"

namespace mahjong::engine {

class Replay {
 public:
  // The references must outlive the replay.
  Replay(const std::vector<Program>& programs, Recorder& recorder, Workbench& bench, const Machine& machine,
         const Observer& observer)
      : programs_(programs), recorder_(recorder), bench_(bench), machine_(machine), observer_(observer) {}

  // Replays the corpus. Each failure goes to `triage`, with `goal` unless already minimised for its program.
  // A pass with no answer goes to `sanitize`, which returns whether it may be a failure after all.
  using Sanitize = std::function<bool(const Suspect& passed, bool was_failing)>;
  void run(ShrinkGoal goal, std::function<void(const Suspect&)> triage, Sanitize sanitize);

  // Adds to `inputs` those that the program passed before its edit and still does, and a few from the
  // schedule.
  void add_passed_inputs(std::size_t program, std::vector<std::string>& inputs);

 private:
  // A program meets its own regressions first, since those need no minimising. Of those, the fixed ones come
  // first, so that a known failure with the same signature does not hide one that is back.
  enum class Round : std::uint8_t { fixed, failing, of_others };

  Round round_of(std::size_t program, const std::string& regression) const;
  bool is_usable(const std::string& name);
  void replay(const std::string& name, Round round);
  void replay(const Regression& regression, std::size_t program);
  void replay_borrowed();
  std::vector<std::optional<Judgement>> screen(const std::vector<TestPointer>& tests) const;
  void try_own_tests();
  void retry_passed_inputs(std::size_t program);
  void close(const Regression& regression, std::size_t program, Label label, const std::string& remark);

  const std::vector<Program>& programs_;
  Recorder& recorder_;
  Workbench& bench_;
  const Machine& machine_;
  const Observer& observer_;
  const Settings& settings_ = recorder_.run().settings;
  const store::Entries corpus_{settings_.corpus, settings_.related_corpora};
  ShrinkGoal goal_ = ShrinkGoal::as_it_is;
  std::function<void(const Suspect&)> triage_;
  Sanitize sanitize_;
  std::set<std::string> replayed_;
  std::vector<std::string> set_aside_;
  std::set<std::string> stale_;
  std::map<std::size_t, std::vector<std::string>> still_passed_;  // by program
};

}  // namespace mahjong::engine
