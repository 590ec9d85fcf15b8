#include "mahjong/spec/shrink.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "evaluate.hpp"
#include "shrink/edits.hpp"

namespace mahjong::spec {
namespace {

using Cells = std::vector<Cell>;

// A round gives up on a size after this many cuts in a row have failed.
constexpr std::array<Int, 3> patience_by_round{8, 64, 1024};
constexpr std::size_t most_lists_to_cut = 32;
constexpr std::size_t most_cells_singly = 200;
constexpr std::size_t most_cells_in_pairs = 16;

class Shrinker {
 public:
  Shrinker(const Model& model, Input input, const Shrinking& shrinking)
      : model_(model), best_(std::move(input)), shrinking_(shrinking) {}

  void run() {
    for (const Int patience : patience_by_round) {
      patience_ = patience;
      for (bool has_changed = true; has_changed;) {
        has_changed = cut_sizes();
        if (!shrinking_.sizes_only) has_changed |= lower_values();
      }
    }
  }

 private:
  bool offer(std::optional<Input> candidate) {
    shrinking_.check_in(pass_);
    if (!candidate || !shrinking_.offer(input_text(model_, *candidate))) return false;
    best_ = std::move(*candidate);
    return true;
  }

  // Every size is halved before any is quartered, so that the biggest cuts come first.
  bool cut_sizes() {
    pass_ = "drop rows";
    bool has_changed = false;
    for (Int parts = 2; parts <= 4 * patience_;) {
      bool has_cut = false;
      for (std::size_t id = 0; id < model_.variables.size(); ++id) {
        if (!model_.variables[id].is_count && !model_.variables[id].is_pointed_at) continue;
        for (std::size_t row = 0; row < std::min(best_.columns[id].size(), most_lists_to_cut); ++row)
          has_cut |= cut_parts({id, row}, parts);
      }
      has_changed |= has_cut;
      parts = has_cut ? parts : 2 * parts;
    }
    return has_changed;
  }

  bool cut_parts(Cell cell, Int parts) {
    const Variable& variable = model_.variables[cell.variable];
    const auto size = [&] { return is_there(cell) ? value_at(cell) : 0; };
    // A size that counts nothing may be huge, and lowering values serves it better.
    if (size() < 1 || (parts > 2 && parts >= 2 * size()) || (!variable.is_length && parts > 8)) return false;
    const Int length = (size() + parts - 1) / parts;
    bool has_cut = false;
    for (Int end = size(), misses = 0; end > 0 && misses < patience_; end = std::min(end - length, size())) {
      const Int begin = std::max(end - length, end - (size() - variable.range.least));
      if (begin >= end) break;
      const auto offer_cut = [&](Orphans orphans) {
        return offer(cut(model_, best_, cell, std::max(begin, Int{0}), end, orphans));
      };
      const bool is_cut =
          offer_cut(Orphans::dropped) || (variable.is_pointed_at && offer_cut(Orphans::moved));
      misses = is_cut ? 0 : misses + 1;
      has_cut |= is_cut;
    }
    return has_cut;
  }

  // A repair may drop rows, so a cell may be absent by the time that it is used.
  Int value_at(Cell cell) const {
    const std::vector<Int>& column = best_.columns[cell.variable];
    return cell.row < column.size() ? column[cell.row] : absent;
  }
  bool is_there(Cell cell) const { return value_at(cell) != absent; }
  Int simplest_at(Cell cell) const { return simplest_of(model_.variables[cell.variable]); }

  // Returns the cells of one variable, or with none, those of all that are numbers.
  Cells cells_of(std::optional<std::size_t> only) const {
    Cells cells;
    for (std::size_t id = 0; id < model_.variables.size(); ++id) {
      if (!is_free(model_, id) || (only ? id != *only : !model_.variables[id].members.empty())) continue;
      for (std::size_t row = 0; row < best_.columns[id].size(); ++row) {
        if (best_.columns[id][row] != absent) cells.push_back({id, row});
      }
    }
    return cells;
  }

  template <class Change>
  bool offer_changed(const Cells& cells, const Change& change) {
    if (!std::ranges::all_of(cells, [&](Cell cell) { return is_there(cell); })) return false;
    Input candidate = best_;
    for (const Cell cell : cells) {
      const Range& range = model_.variables[cell.variable].range;
      Int& value = candidate.columns[cell.variable][cell.row];
      value = std::clamp<Int>(change(cell, value), range.least, range.most);
    }
    return candidate.columns != best_.columns && offer(repaired(model_, std::move(candidate)));
  }

  // Looks for the least number below `now` that is kept. A failure often sits on a threshold, so it bisects.
  static bool least_kept(Int now, const std::function<bool(Int)>& is_kept) {
    for (Int small = 0; small < std::min(now, Int{3}); ++small) {
      if (is_kept(small)) return true;
    }
    const Int start = now;
    while (now > 20 && is_kept(now / 10)) now /= 10;
    if (now > 3 && !is_kept((now + 2) / 2) && (now == 4 || !is_kept(now - 1))) return now < start;
    for (Int failed = 2; failed + 1 < now;) {
      const Int middle = (failed + now) / 2;
      (is_kept(middle) ? now : failed) = middle;
    }
    return start > 3;
  }

  bool lower_together(const Cells& cells) {
    if (cells.empty()) return false;
    bool has_changed = offer_changed(cells, [&](Cell cell, Int) { return simplest_at(cell); });
    // By rank, the values keep their order. Wider steps also keep which of them are neighbours, or odd.
    const Variable& variable = model_.variables[cells[0].variable];
    for (const Int widest : {1, 2, 3, 10}) {
      std::vector<Int> old;
      for (const Cell cell : cells) old.push_back(is_there(cell) ? value_at(cell) : 0);
      std::ranges::sort(old);
      old.erase(std::unique(old.begin(), old.end()), old.end());
      std::vector<Int> fresh{std::max(simplest_of(variable), std::min(old[0], Int{1}))};
      for (std::size_t i = 1; i < old.size(); ++i) {
        const Int step = old[i] - old[i - 1];
        fresh.push_back(variable.members.empty()
                            ? fresh.back() + std::min(step, widest + (widest > 1 ? (step + widest) % 2 : 0))
                            : variable.members[std::min(i, variable.members.size() - 1)]);
      }
      has_changed |= offer_changed(cells, [&](Cell, Int value) {
        return fresh[static_cast<std::size_t>(std::ranges::lower_bound(old, value) - old.begin())];
      });
      if (!variable.members.empty()) return has_changed;
    }
    for (const Int divisor : {1'000'000, 1000, 10, 2}) {
      while (offer_changed(cells, [&](Cell, Int value) { return value / divisor; })) has_changed = true;
    }
    for (const Int modulus : {2, 10, 1000})
      has_changed |= offer_changed(cells, [&](Cell, Int value) { return value % modulus; });
    return offer_changed(cells, [](Cell, Int value) { return magnitude(value); }) || has_changed;
  }

  // Long runs of a list are set to its simplest value, or made like their first.
  bool make_alike(const Cells& cells) {
    bool has_changed = false;
    for (std::size_t length = cells.size() / 2; length > 1 && cells.size() / length <= patience_;
         length /= 2) {
      for (std::size_t begin = 0; begin < cells.size(); begin += length) {
        const Cells run(cells.data() + begin, cells.data() + std::min(begin + length, cells.size()));
        has_changed |= offer_changed(run, [&](Cell cell, Int) { return simplest_at(cell); }) ||
                       offer_changed(run, [&](Cell, Int) { return value_at(run[0]); });
      }
    }
    return has_changed;
  }

  // The cells have one value, and keep one.
  bool lower_value(const Cells& cells) {
    if (!is_there(cells[0])) return false;
    const Variable& variable = model_.variables[cells[0].variable];
    const Int value = value_at(cells[0]);
    const auto offer_value = [&](Int lower) {
      return offer_changed(cells, [&](Cell, Int) { return lower; });
    };
    if (!variable.members.empty()) {
      return least_kept(
          std::ranges::lower_bound(variable.members, value) - variable.members.begin(),
          [&](Int place) { return offer_value(variable.members[static_cast<std::size_t>(place)]); });
    }
    const Int simplest = simplest_of(variable);
    if (value < 0 && offer_value(-value)) return true;
    return least_kept(magnitude(value - simplest), [&](Int away) {
      return offer_value(value < simplest ? simplest - away : simplest + away);
    });
  }

  // Two values keep their difference, or their sum, or change places.
  bool lower_pair(Cell first, Cell second) {
    if (!is_there(first) || !is_there(second)) return false;
    const Int a = value_at(first);
    const Int b = value_at(second);
    const auto offer_pair = [&](Int one, Int other) {
      return offer_changed({first, second}, [&](Cell cell, Int) {
        return cell.variable == first.variable && cell.row == first.row ? one : other;
      });
    };
    const Int spare = a - simplest_at(first);
    const Int least = std::min(spare, b - simplest_at(second));
    return least_kept(least, [&](Int left) { return offer_pair(a - least + left, b - least + left); }) ||
           (spare > 0 && offer_pair(a - spare, b + spare)) || (b < a && offer_pair(b, a));
  }

  bool lower_values() {
    pass_ = "lower values together";
    bool has_changed = lower_together(cells_of({}));
    Cells all;
    for (std::size_t id = 0; id < model_.variables.size(); ++id) {
      has_changed |= lower_together(cells_of(id));
      has_changed |= make_alike(cells_of(id));
      for (const Cell cell : all.size() <= most_cells_singly ? cells_of(id) : Cells{}) all.push_back(cell);
    }
    // Values that are simpler often let more rows go, which is worth more.
    if (all.size() > most_cells_singly || (has_changed && all.size() > most_cells_in_pairs))
      return has_changed;
    pass_ = "lower each value";
    std::map<Int, Cells> by_value;
    for (const Cell cell : all) by_value[value_at(cell)].push_back(cell);
    for (const auto& [value, cells] : by_value) has_changed |= cells.size() > 1 && lower_value(cells);
    for (const Cell cell : all) has_changed |= lower_value({cell});
    const Cells numbers = cells_of({});
    for (std::size_t i = 0; i < numbers.size() && numbers.size() <= most_cells_in_pairs; ++i) {
      for (std::size_t j = i + 1; j < numbers.size(); ++j) has_changed |= lower_pair(numbers[i], numbers[j]);
    }
    return has_changed;
  }

  const Model& model_;
  Input best_;
  const Shrinking& shrinking_;
  std::string_view pass_;
  Int patience_ = 0;
};

}  // namespace

void shrink(const Model& model, Input input, const Shrinking& shrinking) {
  Shrinker(model, std::move(input), shrinking).run();
}

}  // namespace mahjong::spec
