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
};

class History {
 public:
  // The files of history/, but for those that the shards of this run wrote. Sorted.
  static std::vector<std::string> events_in(const store::Entries& corpus, const std::string& run_key = "");

  // As these events and regressions tell it. What is damaged is passed over.
  History(const store::Entries& corpus, const std::vector<std::string>& events,
          const std::vector<std::string>& regressions);
  // As it is now.
  explicit History(const store::Entries& corpus) : History(corpus, events_in(corpus), corpus.names()) {}

  std::optional<Standing> standing(const Identity& program, const std::string& regression) const;

  // Gives a failure its label.
  void label(Finding& finding) const;
  // Writes what the finding changes, if anything. Throws std::runtime_error if the corpus cannot be written.
  void add(const Finding& finding, const std::string& run_key) const;

  struct Event {
    std::string regression;
    Record about;
    std::string digest;
    std::uint64_t step = 0;  // one more than the last of this program on this regression
    bool is_fixed = false;
  };

 private:
  const Event* last_event(const Identity& program, const std::string& regression) const;

  store::Entries corpus_;
  std::multimap<std::string, Event> events_;  // by regression; the records among them have step 0
};

// Adds the finding to the corpus's history. A failure to do so is only noted.
void remember(const Finding& finding, const store::Entries& corpus, const Observer& observer,
              const std::string& run_key = "");

}  // namespace mahjong::engine
