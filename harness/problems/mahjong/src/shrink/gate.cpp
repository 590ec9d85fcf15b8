#include "gate.hpp"

#include <algorithm>

namespace mahjong::boards {

Input Gate::best_with(std::size_t case_index, Case replacement) const {
  Input candidate = best();
  candidate[case_index] = std::move(replacement);
  return candidate;
}

// Offers each case in [begin, end) as a file of its own, and returns the first that is adopted.
std::optional<std::size_t> Gate::offer_first_alone(const Input& file, std::size_t begin, std::size_t end) {
  if (end - begin <= 1) return begin < end && offer({file[begin]}) ? std::optional(begin) : std::nullopt;
  const engine::Judgement& judgement = observe(slice(file, begin, end));
  if (!judgement.failed()) return std::nullopt;
  const std::size_t blamed = begin + blamed_case(judgement).value_or(end);
  const std::size_t split = blamed < end ? blamed + 1 : (begin + end) / 2;
  const std::optional<std::size_t> taken = offer_first_alone(file, blamed < end ? blamed : begin, split);
  return taken ? taken : offer_first_alone(file, split, end);
}

std::optional<std::size_t> Gate::offer_first(std::size_t count,
                                             const std::function<Input(std::size_t)>& candidate) {
  constexpr std::size_t most_cells = 40'000;  // beyond this, starting the program is no longer the cost
  if (!shares_files() || best().size() != 1) {
    for (std::size_t next = 0; next < count; ++next) {
      if (offer(candidate(next))) return next;
    }
    return std::nullopt;
  }
  for (std::size_t next = 0; next < count;) {
    Input file;
    std::vector<std::size_t> places;
    for (std::size_t cells = 0; next < count && file.size() < cases_in_a_file() && cells < most_cells;
         ++next) {
      Test one(candidate(next));
      if (!gate_.admits(one)) continue;
      cells += one.input().front().source.tiles.size();
      file.push_back(std::move(one.reuse().front()));
      places.push_back(next);
    }
    if (const std::optional<std::size_t> taken = offer_first_alone(file, 0, file.size()))
      return places[*taken];
  }
  return std::nullopt;
}

std::uint64_t least_accepted(std::uint64_t low, std::uint64_t high,
                             const std::function<bool(std::uint64_t)>& accept) {
  while (low < high) {
    const std::uint64_t middle = low + (high - low) / 2;
    if (accept(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return high;
}

void for_each_chunk(const std::function<std::size_t()>& count, std::size_t most_chunks,
                    const std::function<bool(std::size_t, std::size_t)>& attempt) {
  std::size_t items = count();
  for (std::size_t size = items; size > 0 && items <= size * most_chunks;
       size = size == 1 ? 0 : (size + 1) / 2) {
    for (std::size_t begin = 0; begin < items;) {
      const std::size_t before = items;
      if (attempt(begin, std::min(begin + size, items))) items = count();
      if (items >= before) begin += size;
    }
  }
}

}  // namespace mahjong::boards
