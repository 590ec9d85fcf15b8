// What a program got wrong. triage.cpp turns a Failure into a Finding.
#pragma once

#include <functional>

#include "mahjong/engine/growth.hpp"
#include "mahjong/engine/program.hpp"
#include "mahjong/engine/verdict.hpp"

namespace mahjong::engine {

// A test, how a program failed on it, and how often.
struct Failure {
  TestPointer input;
  Judgement judgement;
  unsigned failures = 1;
  unsigned runs = 1;
  std::shared_ptr<const std::string> output =
      nullptr;  // of a wrong answer that was confirmed; or a transcript

  bool is_flaky() const { return failures < runs; }
};

// How a finding compares with what its program had done on the test before the run began.
enum class Label : std::uint8_t {
  fresh,  // "new": it had not failed it in this way
  known,
  flaky,      // the same test also passed
  fixed,      // it had failed it, and now passes
  regressed,  // it had been fixed
  withdrawn,  // it had failed it, and since then only the problem has changed
};
inline constexpr std::array<std::string_view, 6> label_names{"new",   "known",     "flaky",
                                                             "fixed", "regressed", "withdrawn"};

inline std::string_view name_of(Label label) { return label_names[static_cast<std::size_t>(label)]; }

// A failure that is confirmed, minimised and stored. Its texts are printable.
// A fixed or withdrawn finding has no input, and has the signature that was stored.
struct Finding : Failure {
  Identity program;
  Label label = Label::fresh;
  std::string regression = {};  // its name in the corpus; empty if it could not be stored
  std::string kept_in = {};     // the corpus that holds it, if the run's own could not be written

  // The failure that a finding was minimised from. One failure may yield several findings.
  struct Source {
    std::string id;  // if that test was generated
    Size size;
    Signature signature;
    std::size_t program = 0;                // among the run's
    std::optional<std::uint64_t> position;  // in the schedule; nothing for a replayed regression
    double seconds = 0;                     // into the run
    TestPointer test = nullptr;             // until it is stored
  } source = {};

  struct Shrinking {
    std::uint64_t runs = 0;
    double seconds = 0;
    bool finished = true;
  } shrinking = {};

  std::vector<Signature> also_seen = {};       // on the way, and not triaged
  std::uint64_t hits = 0;                      // generated tests that failed with its signature
  std::vector<std::string> what_matters = {};  // as runs on variations of the test showed
  bool is_news = true;                         // new or regressed, or it would be if it were steady
  std::string remark = {};                     // a sentence on why it has its label
  std::optional<Growth> growth = {};           // of a timeout, on the shape that it was found on
  // Small inputs that this version of the program passes. A later version that fails one has become worse.
  std::optional<std::vector<std::string>> passed = {};
  std::string new_test = {};  // its input as a test for a package, from the run's folder

  bool is_failure() const { return label != Label::fixed && label != Label::withdrawn; }
  bool is_tie() const { return judgement.verdict() == Verdict::TIE; }
  const Signature& signature() const { return judgement.signature; }
};

// Callbacks through which long work tells the user what it is doing.
struct Observer {
  // Receives frequent progress lines, each of which replaces the last.
  std::function<void(const std::string&)> status = [](const std::string&) {};
  std::function<void(const std::string&)> note = [](const std::string&) {};
  std::function<void(const Finding&)> found = [](const Finding&) {};
  // Is called after `found`, and returns the finding's new_test.
  std::function<std::string(const Finding&)> write_test = [](const Finding&) { return ""; };
};

}  // namespace mahjong::engine
