// Builds the model of one draft, and checks it against the samples.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "read/draft.hpp"

namespace mahjong::spec {

struct Fault {
  enum class Kind : std::uint8_t { claim, line, sample, other };
  Kind kind;
  std::size_t line;
  std::string why;         // the whole message, for a sample or another fault
  std::string words = {};  // of the claim, or of the constraint that a sample breaks
};

struct Reading {
  Draft draft = {};  // whose guesses are settled
  std::optional<Model> model = {};
  std::vector<std::string> understood = {};  // the claims that are not at fault
  std::vector<Fault> faults = {};
};

// With `--where`, the samples are not checked.
Reading reading_of(Draft draft, const std::string& file, const ReadOptions& options);

// refusal.cpp: names the first fault, and drafts a typed spec.
Refusal refusal_of(const Reading& reading, const std::string& text, const std::string& file);

}  // namespace mahjong::spec
