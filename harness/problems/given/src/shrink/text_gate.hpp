// How the passes try a text: the validator first, and then whoever wants a simpler one.
#pragma once

#include <functional>
#include <unordered_map>

#include "layout.hpp"

namespace mahjong::given {

// A text is simpler if it is shorter, or else earlier in the order of bytes.
inline bool is_simpler_text(const std::string& a, const std::string& b) {
  return a.size() != b.size() ? a.size() < b.size() : a < b;
}

class TextGate {
 public:
  // Returns the text that is left with only the kept items.
  using Render = std::function<std::string(const std::vector<bool>& kept)>;

  struct Goal {
    std::function<const std::string&()> best;
    std::function<void()> check_in;  // it ends the pass by throwing
    std::function<bool(const std::string&)> is_legal;
    std::function<bool(std::string)> keeps;  // it is given a legal text that is simpler than the best
  };

  explicit TextGate(Goal goal) : goal_(std::move(goal)) {}

  const std::string& best() const { return goal_.best(); }
  bool is_legal(const std::string& text);
  // Offers a text, and returns whether it is now the best.
  bool offer(std::string text);

  // Removes as many of `items` as it can, in ever shorter runs. Returns whether it removed any.
  bool reduce(std::size_t items, const Render& render);

  // The failures in a row after which a pass leaves a thing alone, until the others have had their turn.
  std::size_t patience = 0;
  bool is_last_round = false;

 private:
  bool can_wait(std::size_t items, const Render& render) const;
  bool has_legal_cut(std::size_t items, const Render& render);

  const Goal goal_;
  std::unordered_map<std::string, bool> legal_;  // by digest
};

// Each of these returns whether it made the best simpler.

// These drop items, and lower the number that counts them: cases, lines, words, columns, characters.
bool drop_cases(TextGate& text_gate);    // cases.cpp
bool drop_counted(TextGate& text_gate);  // drops.cpp
// Drops items that other numbers point at, and renumbers those to match.
bool drop_and_renumber(TextGate& text_gate);
// Drops a row with any column, or an item of one list with any item of another.
bool drop_out_of_line(TextGate& text_gate);
bool drop_uncounted(TextGate& text_gate);
// Drops a line or two and decrements any number before them, for a text too short to show what counts what.
bool drop_by_guess(TextGate& text_gate);

// These passes keep the number of words.
bool flatten_numbers(TextGate& text_gate);  // values.cpp
bool lower_numbers(TextGate& text_gate);
bool shorten_reals(TextGate& text_gate);
bool simplify_characters(TextGate& text_gate);

}  // namespace mahjong::given
