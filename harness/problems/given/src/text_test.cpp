#include "text_test.hpp"

#include "mahjong/problem/encoding.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "tokens.hpp"

namespace mahjong::given {

TextTest::TextTest(std::string text, Source source, std::string name)
    : text_(std::move(text)), source_(source), name_(std::move(name)) {
  for (std::size_t at = 0; at < text_.size(); ++at)
    words_ += !is_blank(text_[at]) && (at == 0 || is_blank(text_[at - 1])) ? 1U : 0U;
  origin.is_edited = is_edited();
}

std::string TextTest::id() const {
  constexpr std::size_t hash_digits = 6;
  if (source_ > Source::spec) return "";
  return source_ == Source::spec ? name_ : name_ + ".h" + support::sha256(text_).substr(0, hash_digits);
}

std::string without_hash(const std::string& id) { return id.substr(0, id.rfind(".h")); }

// Nothing says how long a small test may fairly take, so even that has a share of the limit.
engine::Size TextTest::size() const {
  constexpr double least_load = 0.05;
  constexpr double heavy_bytes = 100'000;
  constexpr std::size_t small_bytes = 2000;
  return {1, words_, std::max(least_load, static_cast<double>(text_.size()) / heavy_bytes),
          text_.size() <= small_bytes, text_.size()};
}

std::string TextTest::answers() const {
  return is_unanswered ? std::string(no_answer) : encoded_answer ? *encoded_answer : answer.value_or("");
}

void TextTest::set_answer(std::string_view bytes, const std::string& file) {
  is_unanswered = false;
  tie.clear();
  tied_voters = 0;
  answer = as_plain_text(bytes, file);
  encoded_answer.reset();
  if (*answer != bytes && first_difference(*answer, bytes, {})) encoded_answer = bytes;
  answer_file = file;
  is_repeatable = false;
}

void TextTest::set_tie(std::string sides) {
  set_answer("");
  answer.reset();
  is_unanswered = true;
  tie = std::move(sides);
}

engine::Tally tally_of(const TextTest& test) {
  constexpr std::size_t longest_word = 20;
  if (!test.answer) return {.uncompared = 1};
  std::string_view rest = *test.answer;
  const std::string_view word = take_token(rest);
  std::string_view next = word;
  while (!next.empty() && next == word) next = take_token(rest);
  if (word.empty() || word.size() > longest_word || !next.empty()) return {.compared = 1};
  return {.compared = 1, .answers = {{support::printable(word), 1}}};
}

}  // namespace mahjong::given
