#include <algorithm>
#include <bit>

#include "package/edits.hpp"
#include "shrink/layout.hpp"

namespace mahjong::given {
namespace {

// Makes one change to a text. Words that play one role lend each other their values.
class Change {
 public:
  Change(const Layout& layout, std::int64_t largest, Draws& draws)
      : layout_(layout), largest_(largest), draws_(draws) {}

  std::string result() {
    const std::uint64_t kind = draws_.below(12);
    if (kind == 0) {
      repeat_item();
    } else if (kind == 1) {
      swap_lines();
    } else if (kind == 2) {  // a whole column or list
      const std::uint64_t style = draws_.below(3);
      const std::size_t model = peer();
      for (const std::size_t word : peers_)
        edit_.replace_word(word, style == 0 ? std::string(layout_.spelling(model)) : redrawn(word));
    } else if (kind == 3) {
      const std::size_t other = peer();
      edit_.replace_word(word_, std::string(layout_.spelling(other)));
      if (other != word_) edit_.replace_word(other, std::string(layout_.spelling(word_)));
    } else {
      edit_.replace_word(word_, kind < 9 ? redrawn(word_) : nudged());
    }
    return edit_.result();
  }

 private:
  // Returns the first line of the run of lines that have as many words as the chosen word's.
  std::size_t table_start() const {
    std::size_t first = layout_.words[word_].line;
    while (first > 1 && layout_.lines[first - 1].alike_until == line_.alike_until) --first;
    return first;
  }

  // The first line of a file is a header, unless it is long.
  std::vector<std::size_t> find_peers() const {
    constexpr std::size_t widest_table = 4;
    const bool is_header = layout_.words[word_].line == 0;
    std::vector<std::size_t> peers;
    if (!is_header && line_.alike_until - first_line_ > 1 && line_.words <= widest_table) {
      for (std::size_t at = first_line_; at < line_.alike_until; ++at)
        peers.push_back(layout_.lines[at].first_word + word_ - line_.first_word);
    } else if (!is_header || line_.words > widest_table) {
      for (std::size_t i = 0; i < line_.words; ++i) peers.push_back(line_.first_word + i);
    }
    return peers.empty() ? std::vector{word_} : peers;
  }

  std::size_t peer() { return peers_[draws_.below(peers_.size())]; }

  std::int64_t between(std::int64_t low, std::int64_t high) {
    constexpr std::uint64_t half = 1U << 24U;
    const std::uint64_t wide = draws_.below(half * half) * half + draws_.below(half);
    return low + static_cast<std::int64_t>(wide % (static_cast<std::uint64_t>(high - low) + 1));
  }

  std::string redrawn(std::size_t word) {
    if (layout_.words[word].number && low_ < high_) return std::to_string(between(low_, high_));
    if (layout_.words[word].number) {
      const auto bits = static_cast<std::uint64_t>(std::bit_width(static_cast<std::uint64_t>(largest_) | 1U));
      return std::to_string(between(0, largest_ >> draws_.below(bits)));
    }
    std::string text(layout_.spelling(word));
    const std::uint64_t changes = draws_.below(2) == 0 ? 1 : text.size();
    for (std::uint64_t done = 0; done < changes; ++done) {
      const std::string_view model = layout_.spelling(peer());
      text[draws_.below(text.size())] = model[draws_.below(model.size())];
    }
    return text;
  }

  std::string nudged() {
    const std::optional<std::int64_t> number = layout_.words[word_].number;
    const std::uint64_t kind = draws_.below(4);
    if (!number || kind == 0) return std::string(layout_.spelling(draws_.below(layout_.words.size())));
    return std::to_string(kind == 1 ? *number + 1 : kind == 2 ? *number - 1 : between(0, 2));
  }

  std::string line_text(std::size_t at) const {
    return layout_.text.substr(layout_.lines[at].begin, layout_.lines[at].end - layout_.lines[at].begin);
  }

  void swap_lines() {
    const std::size_t own = layout_.words[word_].line;
    const std::size_t other = layout_.words[peer()].line;
    if (own == other) return;
    edit_.replace_bytes(line_.begin, line_.end, line_text(other));
    edit_.replace_bytes(layout_.lines[other].begin, layout_.lines[other].end, line_text(own));
  }

  // Adds a row to a table or a word to a list, and raises an earlier number that may count them.
  void repeat_item() {
    std::vector<std::size_t> counts;
    for (std::size_t word = 0; word < peers_.front(); ++word) {
      if (layout_.count_at(word) == peers_.size()) counts.push_back(word);
    }
    if (!counts.empty())
      edit_.set_number(counts[draws_.below(counts.size())], static_cast<std::int64_t>(peers_.size()) + 1);
    const Layout::Word& word = layout_.words[word_];
    if (layout_.words[peers_.front()].line == layout_.words[peers_.back()].line)
      return edit_.replace_bytes(word.end, word.end, ' ' + redrawn(word_));
    edit_.replace_bytes(line_.end, line_.end,
                        layout_.text.substr(line_.begin, word.begin - line_.begin) + redrawn(word_) +
                            layout_.text.substr(word.end, line_.end - word.end));
  }

  const Layout& layout_;
  const std::int64_t largest_;
  Draws& draws_;
  Edit edit_{layout_};
  const std::size_t word_ = draws_.below(layout_.words.size());
  const Layout::Line& line_ = layout_.lines[layout_.words[word_].line];
  const std::size_t first_line_ = table_start();
  const std::vector<std::size_t> peers_ = find_peers();
  const std::int64_t low_ = layout_.number_at(
      std::ranges::min(peers_, {}, [&](std::size_t word) { return layout_.number_at(word); }));
  const std::int64_t high_ = layout_.number_at(
      std::ranges::max(peers_, {}, [&](std::size_t word) { return layout_.number_at(word); }));
};

}  // namespace

std::string varied(std::string text, std::int64_t largest, const Legality& is_legal, Draws& draws) {
  constexpr std::size_t most_bytes = 100'000;  // of all the tries
  const std::uint64_t tries =
      std::min<std::uint64_t>(4U << draws.below(4), 2 + most_bytes / (text.size() + 1));
  for (std::uint64_t done = 0; done < tries; ++done) {
    const Layout layout(text);
    if (layout.words.empty()) break;
    if (std::string changed = Change(layout, largest, draws).result(); changed != text && is_legal(changed))
      text = std::move(changed);
  }
  return text;
}

}  // namespace mahjong::given
