// What a package's tests never have, though its validators may allow it: a self-loop, a range that runs
// backwards, a vertex above n, an answer of "none". The statement probably forbids such a thing. Thread-safe.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "helpers.hpp"
#include "text_test.hpp"

namespace mahjong::given {

class Conventions {
 public:
  // Returns whether an edit has nothing that the tests seldom have. The bytes of `edit.v1` rest on this, so
  // it knows no relations.
  bool is_usual(const TextTest& test, const Package& package);
  // Returns a phrase for something in the test or its answer that the tests never have, or "". A shrunk test
  // must avoid what they seldom have, too.
  std::string broken_by(const TextTest& test, const Package& package, bool is_shrunk);
  // Lets a shrunk test keep whatever this one has.
  void allow_in_shrinking(const TextTest& test);
  // These do the same for any trait, such as a crash.
  void allow(const std::string& trait);
  bool is_allowed(const std::string& trait);

 private:
  enum class Seen : std::uint8_t { never, seldom };

  void learn(const Package& package);

  std::once_flag learnt_;
  std::map<std::string, Seen> unusual_;
  std::mutex mutex_;
  std::set<std::string> allowed_;
};

}  // namespace mahjong::given
