#pragma once

#include <algorithm>
#include <atomic>

#include "mahjong/engine/coverage.hpp"
#include "mahjong/engine/test.hpp"
#include "mahjong/spec/input.hpp"

namespace mahjong::given {

// A test of which only the text is known.
class TextTest final : public engine::Test {
 public:
  enum class Source : std::uint8_t { generator, edit, spec, file, shrinker, canary };

  // `name` is the test's ID or its file, for messages.
  TextTest(std::string text, Source source, std::string name = "");

  const std::string& text() const override { return text_; }
  std::string answers() const override;
  bool is_answered() const override { return !is_unanswered; }
  std::string id() const override;
  engine::Size size() const override;
  // Another right answer may be longer.
  std::uint64_t extra_output() const override { return answer ? 2 * answer->size() : 0; }

  Source source() const { return source_; }
  const std::string& name() const { return name_; }
  // Returns whether we made the text by changing another, so that only a validator says that it is legal.
  bool is_edited() const { return source_ == Source::edit || source_ == Source::shrinker; }

  void set_answer(std::string_view bytes, const std::string& file = "");
  void set_tie(std::string sides);

  std::optional<std::string> answer;  // as plain text
  // The answer's own bytes, if decoding changed its words. An output is then decoded too.
  std::optional<std::string> encoded_answer;
  std::string answer_file;     // that it came from; empty if the reference has just given it
  bool is_unanswered = false;  // no answer could be had, so any output passes
  std::string tie;             // the sides of a vote that gave no answer
  std::size_t tied_voters = 0;
  bool has_had_whole_limit = false;            // the reference has been given all of its time on it
  mutable bool is_legal = false;               // the validator has said so
  mutable std::optional<spec::Weight> weight;  // once the spec has accepted it
  mutable std::vector<std::uint32_t> situations;
  mutable std::atomic<bool> is_repeatable = false;

 private:
  std::string text_;
  Source source_;
  std::string name_;
  std::uint64_t words_ = 0;
};

// A generator or a package may change, so the ID of its input ends with a hash of that, as in ".h1a2b3c". An
// ID that a user types need not have one.
std::string without_hash(const std::string& id);

// A regression's answer file holds this if the test has no answer.
inline constexpr std::string_view no_answer = "(no answer is known)\n";

// Returns whether a solved test was compared, and its answer if that is one short word, perhaps repeated.
engine::Tally tally_of(const TextTest& test);

// Downcasts a test. That is safe, since the engine hands a problem only the tests that it made.
inline const TextTest& opened(const engine::Test& test) { return static_cast<const TextTest&>(test); }
inline TextTest& opened(engine::Test& test) { return static_cast<TextTest&>(test); }

inline bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
inline bool is_all_blank(std::string_view text) { return std::ranges::all_of(text, is_blank); }

}  // namespace mahjong::given
