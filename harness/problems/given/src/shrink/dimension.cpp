#include "dimension.hpp"

#include <algorithm>
#include <set>

namespace mahjong::given {
namespace {

constexpr std::size_t nowhere = ~std::size_t{0};

void cut_items(Edit& edit, const Run& run, const std::vector<bool>& kept, std::size_t first_kept) {
  const std::size_t lacking = kept.size() - run.items;
  const auto stays = [&](std::size_t item) {
    const std::size_t owner = (item + lacking + run.rotation) % kept.size();
    return kept[owner] && (lacking == 0 || owner != first_kept);
  };
  for (std::size_t item = 0; item < run.items; ++item) {
    const std::size_t first = run.first + item * run.width;
    while (item < run.items && !stays(item)) ++item;
    const std::size_t end = run.first + item * run.width;
    if (first == end) continue;
    if (run.kind == Run::Of::lines) edit.cut_lines(first, end);
    if (run.kind == Run::Of::words) edit.cut_words(first, end);
    if (run.kind == Run::Of::characters) edit.replace_bytes(first, end);
  }
}

class Renumberer {
 public:
  Renumberer(const Layout& layout, const Dimension& dimension, const std::vector<bool>& kept, Edit& edit)
      : layout_(layout), dimension_(dimension), kept_(kept), edit_(edit) {
    std::size_t before = 0;
    for (const bool is_kept : kept) places_.push_back(is_kept ? before++ : before);
    for (std::size_t& place : places_) place = std::min(place, before - 1);
    places_.push_back(before);  // the end of a half-open range
  }

  void run() {
    if (dimension_.renumbering == Renumbering::contract) contract();
    const bool drops_lines =
        dimension_.renumbering == Renumbering::drop || dimension_.renumbering == Renumbering::contract;
    for (const Part& table : dimension_.tables) {
      if (drops_lines) drop_lines_of(table);
    }
    const bool ranks = dimension_.renumbering == Renumbering::rank;
    if (ranks) rank_pointers();
    for (const std::size_t word : dimension_.indices) {
      if (item_at(word) != nowhere && !(ranks && std::ranges::binary_search(dimension_.pointers, word)))
        set_place(word, places_[item_at(word)]);
    }
  }

 private:
  std::size_t item_at(std::size_t word) const {
    const auto item =
        static_cast<std::size_t>(layout_.words[word].number.value_or(-1) - dimension_.first_index);
    return item <= kept_.size() ? item : nowhere;
  }
  std::size_t owner_of_pointer(std::size_t place) const {
    return kept_.size() - dimension_.pointers.size() + place;
  }
  void set_place(std::size_t word, std::size_t place) {
    edit_.set_number(word, static_cast<std::int64_t>(place) + dimension_.first_index);
  }

  std::vector<std::size_t> items_in(std::size_t line) const {
    std::vector<std::size_t> items;
    for (auto word = std::ranges::lower_bound(dimension_.indices, layout_.lines[line].first_word);
         word != dimension_.indices.end() && layout_.words[*word].line == line; ++word) {
      if (item_at(*word) < kept_.size()) items.push_back(item_at(*word));
    }
    return items;
  }

  // Each kept item takes in the dropped ones that are nearest to it, so what was connected stays so.
  void contract() {
    std::vector<std::vector<std::size_t>> followers(kept_.size());
    for (std::size_t i = 0; i < dimension_.pointers.size(); ++i) {
      if (item_at(dimension_.pointers[i]) < kept_.size())
        followers[item_at(dimension_.pointers[i])].push_back(owner_of_pointer(i));
    }
    if (dimension_.pointers.empty() && !dimension_.tables.empty()) edges_ = &dimension_.tables.front();
    for (std::size_t i = 0; edges_ != nullptr && i < edges_->lines; ++i) {
      const std::vector<std::size_t> ends = items_in(edges_->first_line + i);
      if (ends.size() < 2) continue;
      followers[ends[0]].push_back(ends[1]);
      followers[ends[1]].push_back(ends[0]);
    }
    std::vector<bool> is_placed = kept_;
    std::vector<std::size_t> queue;
    for (std::size_t item = 0; item < kept_.size(); ++item) {
      if (kept_[item]) queue.push_back(item);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const std::size_t follower : followers[queue[next]]) {
        if (is_placed[follower]) continue;
        is_placed[follower] = true;
        places_[follower] = places_[queue[next]];
        queue.push_back(follower);
      }
    }
  }

  void drop_lines_of(const Part& table) {
    if (dimension_.renumbering == Renumbering::contract && &table != edges_) return;
    const auto is_whole = [&](std::size_t line) {
      return std::ranges::all_of(items_in(line), [&](std::size_t item) -> bool { return kept_[item]; });
    };
    std::set<std::pair<std::size_t, std::size_t>> edges;
    const auto is_new_edge = [&](std::size_t line) {
      const std::vector<std::size_t> ends = items_in(line);
      return ends.size() < 2 || (places_[ends[0]] != places_[ends[1]] &&
                                 edges.insert(std::minmax(places_[ends[0]], places_[ends[1]])).second);
    };
    for (std::size_t line = table.first_line; &table == edges_ && line < table.end_line(); ++line) {
      if (is_whole(line)) is_new_edge(line);
    }
    std::int64_t dropped = 0;
    for (std::size_t line = table.first_line; line < table.end_line(); ++line) {
      if (is_whole(line) || (&table == edges_ && is_new_edge(line))) continue;
      edit_.cut_lines(line, line + 1);
      ++dropped;
    }
    if (table.count && table.count != dimension_.count)
      edit_.set_number(*table.count, layout_.number_at(*table.count) - dropped);
  }

  void rank_pointers() {
    std::vector<std::size_t> used;
    for (std::size_t i = 0; i < dimension_.pointers.size(); ++i) {
      if (kept_[owner_of_pointer(i)]) used.push_back(item_at(dimension_.pointers[i]));
    }
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (const std::size_t word : dimension_.pointers) {
      if (item_at(word) != nowhere)
        set_place(word,
                  static_cast<std::size_t>(std::ranges::lower_bound(used, item_at(word)) - used.begin()));
    }
  }

  const Layout& layout_;
  const Dimension& dimension_;
  const std::vector<bool>& kept_;
  Edit& edit_;
  std::vector<std::size_t> places_;  // where each item is, or has gone, among the kept
  const Part* edges_ = nullptr;
};

}  // namespace

std::string with_only(const Layout& layout, const Dimension& dimension, const std::vector<bool>& kept) {
  Edit edit(layout);
  const auto first_kept = static_cast<std::size_t>(std::find(kept.begin(), kept.end(), true) - kept.begin());
  for (const Run& run : dimension.runs) cut_items(edit, run, kept, first_kept);
  if (dimension.count) edit.set_number(*dimension.count, std::count(kept.begin(), kept.end(), true));
  if (!dimension.indices.empty() && first_kept < kept.size()) Renumberer(layout, dimension, kept, edit).run();
  return edit.result();
}

}  // namespace mahjong::given
