#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "mahjong/engine/verdict.hpp"

namespace mahjong::engine {

struct Size {
  std::size_t cases = 0;
  std::uint64_t scale = 0;  // the problem's own measure, such as a board's side; regression names hold it
  double load = 0;          // the share of a time limit that it might fairly take; 1 or more for a heavy test
  bool is_small = false;    // so that a timeout on it is a hang, and a person can read it
  std::optional<std::uint64_t> bytes = {};  // given by a problem whose tests are only text
};

// The origin of a test's text, which decides how far a failure on it is trusted.
struct Origin {
  bool is_edited = false;  // it was made by changing another, so only a validator says that it is legal
  bool is_stored = false;  // in a corpus, or among the problem's own tests
  // A regression's record gives these two.
  std::string id = {};
  Verdict verdict = Verdict::AC;
};

// One input file. Only its problem knows the parsed form behind it, and the answers once it is solved.
// Threads may share one after it is solved and text() has been called.
class Test {
 public:
  Test() = default;
  Test(const Test&) = delete;
  Test& operator=(const Test&) = delete;
  virtual ~Test() = default;

  virtual const std::string& text() const = 0;
  // Returns the text of the answer file. The test must be solved.
  virtual std::string answers() const = 0;
  // Returns the ID that generates exactly this file, or "".
  virtual std::string id() const = 0;
  virtual Size size() const = 0;
  // Returns false if the test is solved as far as it can be, and has no answer. Any output then passes.
  virtual bool is_answered() const { return true; }
  // Returns how many bytes a program may print on top of its usual limit. The test must be solved.
  virtual std::uint64_t extra_output() const { return 0; }

  Origin origin;
};

using TestPointer = std::shared_ptr<Test>;

}  // namespace mahjong::engine
