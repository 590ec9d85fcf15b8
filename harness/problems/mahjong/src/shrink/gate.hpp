// The engine's gate, in terms of boards, and the searches that passes share.
#pragma once

#include <algorithm>
#include <functional>

#include "mahjong/boards/test.hpp"
#include "mahjong/engine/gate.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::boards {

class Gate {
 public:
  Gate(engine::Gate& gate, const Limits& limits) : gate_(gate), limits_(limits) {}

  // Returns the best input so far. A successful offer invalidates references into it.
  const Input& best() const { return input_of(*gate_.best().input); }
  const Limits& limits() const { return limits_; }
  std::size_t cases_in_a_file() const { return std::min<std::uint64_t>(limits().max_cases, 20); }
  bool shares_files() const { return gate_.rules().share_files; }

  bool offer(Input candidate) { return gate_.offer(test_of(std::move(candidate))); }
  bool offer(std::size_t case_index, const Case& replacement) {
    return offer(best_with(case_index, replacement));
  }
  const engine::Judgement& observe(Input input) { return gate_.observe(test_of(std::move(input))); }

  // Offers candidate(0), candidate(1), ... until one is adopted, and says which. Those that pass in a file
  // shared with others get no run of their own.
  std::optional<std::size_t> offer_first(std::size_t count,
                                         const std::function<Input(std::size_t)>& candidate);

  Input best_with(std::size_t case_index, Case replacement) const;

 private:
  std::optional<std::size_t> offer_first_alone(const Input& file, std::size_t begin, std::size_t end);

  engine::Gate& gate_;
  const Limits& limits_;
};

// Returns the case that a failure points at first, if any.
inline std::optional<std::size_t> blamed_case(const engine::Judgement& judgement) {
  return judgement.mismatches.empty() ? std::nullopt : judgement.mismatches.front().case_index;
}

// Returns the items from `begin` up to `end`, or as many of those as there are.
template <class Item>
std::vector<Item> slice(const std::vector<Item>& items, std::size_t begin, std::size_t end) {
  return {items.data() + begin, items.data() + std::min(end, items.size())};
}

// Returns the least value in [low, high) that `accept` takes, found by halving, or `high` if it takes none.
std::uint64_t least_accepted(std::uint64_t low, std::uint64_t high,
                             const std::function<bool(std::uint64_t)>& accept);

// Calls attempt(begin, end) on all of count() items, then on halves, quarters, ... down to single items or
// `most_chunks`. A success must have removed those items, or at least some, from the count.
void for_each_chunk(const std::function<std::size_t()>& count, std::size_t most_chunks,
                    const std::function<bool(std::size_t, std::size_t)>& attempt);

}  // namespace mahjong::boards
