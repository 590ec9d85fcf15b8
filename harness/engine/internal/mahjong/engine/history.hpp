// What each program has done on each regression of a corpus. A change is a file of its own in history/, named
// by its content, so that corpora merge. docs/formats.md has the fields.
#pragma once

#include <map>

#include "mahjong/engine/regressions.hpp"

namespace mahjong::engine {

// The last that is known of one program on one regression.
struct Standing {
  Signature signature;
  bool is_fixed = false;
  bool may_be_fixed = true;  // a record of release 1.0 does not give the limits that a verdict may rest on
  bool has_only_the_problem_changed = false;
};

class History {
 public:
  // The files of history/, but for those that the shards of this run wrote. Sorted.
  static std::vector<std::string> events_in(const store::Entries& corpus, const std::string& run_key = "");

  // As these events and regressions tell it. What is damaged is passed over.
  History(const store::Entries& corpus, const Problem& problem, const std::vector<std::string>& events,
          const std::vector<std::string>& regressions);
  // As it is now.
  History(const store::Entries& corpus, const Problem& problem)
      : History(corpus, problem, events_in(corpus), corpus.names()) {}

  // Nothing if the program has never failed it, or that finding was withdrawn.
  std::optional<Standing> standing(const Identity& program, const std::string& regression) const;
  // The inputs that the program passed when it last failed, if it has been edited since.
  std::vector<std::string> passed_before_edit(const Identity& program) const;
  // Whether inputs that it passes are stored for the program as it is now.
  bool knows_what_it_passes(const Identity& program) const;

  // Gives a failure its label.
  void label(Finding& finding) const;
  // Writes what the finding changes, if anything. A corpus that cannot be written is only noted.
  void remember(const Finding& finding, const Observer& observer, const std::string& run_key = "");

  enum class State : std::uint8_t { failing, fixed, withdrawn, passed };

  struct Event {
    std::string regression;
    Record about;
    std::string digest;
    std::uint64_t step = 0;  // one more than the last of this program on this regression
    State state = State::failing;
    std::string problem = {};  // the digest of a user's problem
    std::vector<std::string> inputs = {};
  };

 private:
  const Event* last_event(const Identity& program, const std::string& regression) const;
  bool is_unchanged(const Event& event, const Identity& program) const;
  void add(Event event, const Identity& program);

  store::Entries corpus_;
  std::string problem_;
  std::multimap<std::string, Event> events_;  // by regression; the records among them have step 0
};

}  // namespace mahjong::engine
