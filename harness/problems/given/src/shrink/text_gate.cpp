#include "text_gate.hpp"

#include <algorithm>
#include <numeric>

#include "mahjong/support/digest.hpp"

namespace mahjong::given {
namespace {

void set_kept(std::vector<bool>& kept, const std::vector<std::size_t>& items, bool value) {
  for (const std::size_t item : items) kept[item] = value;
}

}  // namespace

bool TextGate::is_legal(const std::string& text) {
  goal_.check_in();
  const std::string digest = support::sha256(text);
  if (const auto known = legal_.find(digest); known != legal_.end()) return known->second;
  return legal_[digest] = goal_.is_legal(text);
}

bool TextGate::offer(std::string text) {
  goal_.check_in();
  return is_simpler_text(text, best()) && is_legal(text) && goal_.keeps(std::move(text));
}

// Most guesses at a format are wrong, and a few cuts show it.
bool TextGate::has_legal_cut(std::size_t items, const Render& render) {
  std::vector<std::pair<std::size_t, std::size_t>> cuts{
      {items / 2, items}, {items - 1, items}, {0, items / 2}, {0, 1}};
  for (std::size_t at = 0; is_last_round && at + 2 <= std::min<std::size_t>(items, 8); ++at)
    cuts.insert(cuts.end(), {{at, at + 2}, {at + 1, at + 2}});
  return std::ranges::any_of(cuts, [&](const auto& cut) {
    std::vector<bool> kept(items, true);
    for (std::size_t item = cut.first; item < cut.second; ++item) kept[item] = false;
    return cut.first < cut.second && is_legal(render(kept));
  });
}

// A long text is dear to run, so its small parts wait until the large ones have been cut.
bool TextGate::can_wait(std::size_t items, const Render& render) const {
  constexpr std::size_t shortest_dear_text = 4096;
  if (is_last_round || best().size() < shortest_dear_text) return false;
  std::vector<bool> kept(items, false);
  kept.front() = true;
  return items > 1 && render(kept).size() > best().size() / 10 * 9;
}

bool TextGate::reduce(std::size_t items, const Render& render) {
  if (items == 0 || can_wait(items, render) || !has_legal_cut(items, render)) return false;
  std::vector<bool> kept(items, true);
  std::vector<std::size_t> left(items);
  std::iota(left.begin(), left.end(), 0);
  std::size_t misses = 0;
  bool has_cut_one_legally = false;
  const auto cut = [&](const std::vector<std::size_t>& chosen) {
    set_kept(kept, chosen, false);
    const std::string text = render(kept);
    const bool is_cut = offer(text);
    has_cut_one_legally |= chosen.size() == 1 && is_legal(text);
    misses = is_cut ? 0 : misses + 1;
    if (!is_cut) set_kept(kept, chosen, true);
    if (is_cut) std::erase_if(left, [&](std::size_t item) { return !kept[item]; });
    return is_cut;
  };
  for (std::size_t length = (items + 1) / 2; length > 0 && misses < patience;
       length = length == 1 ? 0 : (length + 1) / 2) {
    for (std::size_t end = left.size(); end > 0 && misses < patience; end -= std::min(end, length)) {
      if (length < left.size() || length == 1)
        cut({left.data() + end - std::min(end, length), left.data() + end});
    }
  }
  // Brackets, and lengths that must be even, go only in pairs.
  const auto cut_with_an_earlier = [&](std::size_t second) {
    constexpr std::size_t most_for_any_pair = 24;
    for (std::size_t first = second; first-- > (left.size() <= most_for_any_pair ? 0 : second - 1);) {
      if (cut({left[first], left[second]})) return true;
    }
    return false;
  };
  const bool needs_pairs = is_last_round && !has_cut_one_legally;
  for (std::size_t end = left.size(); needs_pairs && end >= 2 && misses < patience; --end) {
    if (cut_with_an_earlier(end - 1)) --end;
  }
  return left.size() < items;
}

}  // namespace mahjong::given
