#include <algorithm>
#include <map>
#include <set>

#include "text_gate.hpp"

namespace mahjong::given {
namespace {

using Places = std::vector<std::size_t>;

// The most numbers, or different ones, that are lowered one by one.
constexpr std::size_t most_lowered_singly = 64;

// Word numbers stay as they are when a value changes, so one set of groups serves throughout.
class NumberLowerer {
 public:
  explicit NumberLowerer(TextGate& text_gate) : text_gate_(text_gate) {}

  bool run() {
    const std::string before = layout_.text;
    std::map<std::int64_t, Places> by_size;
    Places all;
    for (std::size_t word = 0; word < layout_.words.size(); ++word) {
      if (size_at(word) == 0) continue;
      by_size[size_at(word)].push_back(word);
      all.push_back(word);
    }
    if (by_size.size() > most_lowered_singly) return false;
    for (const auto& [size, equals] : by_size) {
      if (equals.size() > 1) lower(equals);
      if (equals.size() > 2) lower({equals.begin() + 1, equals.end()});  // the first may be a count
    }
    for (std::size_t i = 0; i < all.size() && all.size() <= most_lowered_singly; ++i) {
      lower({all[i]});
      if (layout_.words[all[i]].number < 0) offer({all[i]}, [](std::int64_t number) { return -number; });
    }
    // All numbers from one size up move together, which keeps their order and their differences.
    for (auto from = by_size.begin(); from != by_size.end(); ++from) {
      Places group;
      for (auto at = from; at != by_size.end(); ++at)
        group.insert(group.end(), at->second.begin(), at->second.end());
      if (least_in(group) > largest_small && group.size() > from->second.size()) lower(group);
    }
    std::erase_if(all, [&](std::size_t word) { return size_at(word) <= largest_small; });
    for (std::size_t i = 0; i < all.size() && all.size() <= most_in_pairs && text_gate_.is_last_round; ++i) {
      for (std::size_t j = 0; j < i; ++j) lower({all[j], all[i]});
    }
    return layout_.text != before;
  }

 private:
  static constexpr std::int64_t largest_small = 10;
  static constexpr std::size_t most_in_pairs = 6;

  std::int64_t size_at(std::size_t word) const { return std::abs(layout_.number_at(word)); }

  bool offer(const Places& group, const std::function<std::int64_t(std::int64_t)>& change) {
    Edit edit(layout_);
    for (const std::size_t word : group) edit.set_number(word, change(layout_.number_at(word)));
    if (!text_gate_.offer(edit.result())) return false;
    layout_ = Layout(text_gate_.best());
    return true;
  }

  std::int64_t least_in(const Places& group) const {
    return size_at(std::ranges::min(group, {}, [&](std::size_t word) { return size_at(word); }));
  }

  // Moves the group's numbers towards zero by the same amount, until the least of them is `size`.
  bool move_to(const Places& group, std::int64_t size) {
    const std::int64_t step = least_in(group) - size;
    return step > 0 &&
           offer(group, [&](std::int64_t number) { return number < 0 ? number + step : number - step; });
  }

  // Returns values to try: small numbers, those already in the text, and one above the next lower.
  std::set<std::int64_t> goals_below(std::int64_t size) const {
    constexpr std::size_t most_reused = 4;
    std::set<std::int64_t> there;
    for (std::size_t word = 0; word < layout_.words.size(); ++word) {
      if (size_at(word) < size) there.insert(size_at(word));
    }
    while (there.size() > most_reused) there.erase(there.begin());
    if (!there.empty()) there.insert(*there.rbegin() + 1);
    for (std::int64_t small = 0; small <= largest_small; ++small) there.insert(small);
    there.insert(size % 100);
    return there;
  }

  void lower(const Places& group) {
    const std::int64_t start = least_in(group);
    for (const std::int64_t goal : goals_below(start)) {
      if (move_to(group, goal)) return;
    }
    // Bisecting pays only where there is a threshold, and then a near number fails too.
    if (start == 0 || (!move_to(group, start / 2) && !move_to(group, start - 1))) return;
    for (std::int64_t passes = 0; passes + 1 < least_in(group);) {
      const std::int64_t middle = passes + (least_in(group) - passes) / 2;
      if (!move_to(group, middle)) passes = middle;
    }
  }

  TextGate& text_gate_;
  Layout layout_{text_gate_.best()};
};

bool is_real(std::string_view word) {
  return std::ranges::count(word, '.') == 1 && word.size() > 2 && word.back() != '.' &&
         word.find_first_not_of("0123456789.", word.starts_with('-') ? 1 : 0) == std::string_view::npos &&
         word.find_first_of("0123456789") < word.find('.');
}

// Returns the positions of the characters of strings. Characters beyond ASCII are left whole.
std::vector<std::size_t> characters_in(const Layout& layout) {
  std::vector<std::size_t> places;
  for (std::size_t word = 0; word < layout.words.size(); ++word) {
    if (layout.words[word].number || is_real(layout.spelling(word))) continue;
    for (std::size_t at = layout.words[word].begin; at < layout.words[word].end; ++at) {
      if (static_cast<unsigned char>(layout.text[at]) < 128) places.push_back(at);
    }
  }
  return places;
}

bool rename_characters(TextGate& text_gate, const std::vector<std::size_t>& places) {
  std::set<char> used;
  for (const std::size_t at : places) used.insert(text_gate.best()[at]);
  bool has_changed = false;
  char last = 0;
  for (const char old : used) {
    const char first = std::islower(old) != 0   ? 'a'
                       : std::isupper(old) != 0 ? 'A'
                       : std::isdigit(old) != 0 ? '0'
                                                : old;
    const char next = std::max(first, static_cast<char>(std::min<int>(last + 1, old)));
    last = old;
    for (const char name : {first, next}) {
      std::string text = text_gate.best();
      for (const std::size_t at : places) text[at] = text[at] == old ? name : text[at];
      if (!text_gate.offer(std::move(text))) continue;
      has_changed = true;
      last = name == first ? static_cast<char>(std::max<int>(next - 1, first)) : name;
      break;
    }
  }
  return has_changed;
}

}  // namespace

bool flatten_numbers(TextGate& text_gate) {
  bool has_changed = false;
  for (const std::int64_t goal : {0, 1}) {
    const Layout layout(text_gate.best());
    Places words;
    for (std::size_t word = 0; word < layout.words.size(); ++word) {
      if (std::abs(layout.number_at(word)) > goal) words.push_back(word);
    }
    has_changed |= words.size() > most_lowered_singly / 4 &&
                   text_gate.reduce(words.size(), [&](const std::vector<bool>& kept) {
                     Edit edit(layout);
                     for (std::size_t i = 0; i < words.size(); ++i) {
                       if (!kept[i]) edit.set_number(words[i], goal);
                     }
                     return edit.result();
                   });
  }
  return has_changed;
}

bool lower_numbers(TextGate& text_gate) { return NumberLowerer(text_gate).run(); }

// A validator may ask for a fixed number of decimals, so zeros are tried as well as fewer digits.
bool shorten_reals(TextGate& text_gate) {
  bool has_changed = false;
  Layout layout(text_gate.best());
  for (std::size_t word = 0; word < std::min(layout.words.size(), most_lowered_singly); ++word) {
    const std::string real(layout.spelling(word));
    if (!is_real(real)) continue;
    const std::size_t point = real.find('.');
    const std::string whole = real.substr(0, point);
    const std::string zeros = '.' + std::string(real.size() - point - 1, '0');
    for (const std::string& simpler :
         {std::string("0"), std::string("1"), whole, '0' + zeros, '1' + zeros, whole + zeros,
          real.substr(0, point + 2), '0' + real.substr(point), real.substr(0, real.size() - 1)}) {
      Edit edit(layout);
      edit.replace_word(word, simpler);
      if (!text_gate.offer(edit.result())) continue;
      layout = Layout(text_gate.best());
      has_changed = true;
      break;
    }
  }
  return has_changed;
}

bool simplify_characters(TextGate& text_gate) {
  std::vector<std::size_t> places = characters_in(Layout(text_gate.best()));
  if (places.empty()) return false;
  const bool has_renamed = rename_characters(text_gate, places);
  const std::string text = text_gate.best();
  const char least = text[std::ranges::min(places, {}, [&](std::size_t at) { return text[at]; })];
  std::erase_if(places, [&](std::size_t at) { return text[at] == least; });
  return text_gate.reduce(places.size(), [&](const std::vector<bool>& kept) {
    std::string changed = text;
    for (std::size_t i = 0; i < places.size(); ++i) changed[places[i]] = kept[i] ? text[places[i]] : least;
    return changed;
  }) || has_renamed;
}

}  // namespace mahjong::given
