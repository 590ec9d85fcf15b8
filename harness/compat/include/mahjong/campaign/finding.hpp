#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "mahjong/judge/verdict.hpp"

namespace mahjong::engine {
struct Finding;
}

namespace mahjong::campaign {

enum class Label : std::uint8_t {
  fresh,  // "new": this program had not failed it, or had been fixed since
  known,
  flaky,  // the same input also passed
  fixed,  // stored against this program, which now passes it
};

std::string_view name_of(Label label);

// A confirmed, shrunk and stored failure. Its texts are printable.
struct Finding {
  judge::Identity program;
  Label label = Label::fresh;
  std::string regression;              // its name in the corpus
  std::shared_ptr<const Input> input;  // null for a fixed one
  judge::Judgement judgement;          // for a fixed one, the verdict and signature that were stored
  std::string id;                      // of the input that it was shrunk from, if that was generated
  unsigned failures = 1;               // of `reruns` runs of this input
  unsigned reruns = 1;
  std::uint64_t hits = 0;  // generated inputs that failed with its signature

  std::size_t original_cases = 0;
  Index original_n = 0;
  std::uint64_t shrink_runs = 0;
  double shrink_seconds = 0;
  bool fully_shrunk = true;
  double found_after_seconds = 0;
  std::vector<std::string> also_seen;  // signatures of the same verdict that were met and not pursued
  std::string kept_in = {};            // the corpus that holds it, if the run's own could not be written
  std::shared_ptr<const engine::Finding> rest = {};  // opaque: what later releases record, so that it is kept
};

// How long work tells a person what it is doing. Any of these may be empty.
struct Observer {
  std::function<void(const std::string&)> status = nullptr;  // often; each replaces the last
  std::function<void(const std::string&)> note = nullptr;
  std::function<void(const Finding&)> found = nullptr;
};

template <class Event>
void tell(const std::function<void(const Event&)>& listener, const std::type_identity_t<Event>& event) {
  if (listener) listener(event);
}

}  // namespace mahjong::campaign
