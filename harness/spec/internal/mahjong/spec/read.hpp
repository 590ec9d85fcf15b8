// Reads a spec: a statement as it was pasted, or a format and constraints as they were typed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/problem/error.hpp"
#include "mahjong/spec/model.hpp"

namespace mahjong::spec {

inline constexpr std::size_t longest_spec = std::size_t{256} << 10U;  // bytes

struct Sample {
  std::string input;
  std::optional<std::string> answer = {};
  std::size_t line = 0;  // where it stands in the statement
};

// A number may be off by either bound.
struct Tolerance {
  std::optional<double> absolute = {};
  std::optional<double> relative = {};
  bool operator==(const Tolerance&) const = default;
};

// Its words are not yet parsed, so one that is not understood stops only the builder of judge data.
struct Subtask {
  std::size_t line = 0;
  std::optional<unsigned> points = {};
  std::string constraints = {};  // as --where takes them; empty if it has those of the whole problem
};

// What a statement says besides the format and constraints.
struct Remarks {
  std::vector<Sample> samples = {};
  Tolerance tolerance = {};
  bool ignores_case = false;
  std::string several_answers = {};  // the place and words that allow more than one; empty if none do
  std::string time_limit = {};       // as in "2s"; empty if it is not stated
  std::string memory_limit = {};
  std::vector<std::string> left_to_validator = {};  // each with its place
  std::vector<std::string> assumptions = {};        // such as "105 is read as 10^5"
  std::vector<std::string> unread = {};  // sentences of the story that may constrain the input in free words
  std::vector<Subtask> subtasks = {};
  bool is_interactive = false;  // so the model is that of the hidden input
};

// A sentence of the Input or Constraints section, or a promise that stands elsewhere.
struct Sentence {
  // One that is refused stops the reading, unless it is left to a validator.
  enum class Fate : std::uint8_t { used, harmless, refused };
  std::size_t line = 0;
  std::string text;
  Fate fate = Fate::used;
};

struct Spec {
  Model model;
  Remarks remarks;
  std::vector<Sentence> sentences = {};  // in the order of their lines
};

struct ReadOptions {
  std::vector<std::string> where = {};  // more constraints
  bool has_validator = false;           // so a constraint that is not understood is left to it
  std::vector<Sample> samples = {};     // that stand outside the statement, as a package's do
};

// A spec that cannot be used as it is.
class Refusal : public InputError {
 public:
  Refusal(const std::string& message, std::string draft)
      : InputError(message), draft_(std::make_shared<const std::string>(std::move(draft))) {}
  // Returns a typed spec of all that was understood, with a mark on each sentence that was not.
  const std::string& draft() const { return *draft_; }

 private:
  std::shared_ptr<const std::string> draft_;
};

// Throws InputError, with the line and a way out, unless every line is understood, every sample is legal and
// some input can be generated.
Spec read_spec(std::string_view bytes, const std::string& file, const ReadOptions& options = {});

}  // namespace mahjong::spec
