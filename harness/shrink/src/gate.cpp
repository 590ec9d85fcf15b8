#include "gate.hpp"

#include <algorithm>

#include "mahjong/problem/writer.hpp"
#include "mahjong/shrink/order.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::shrink {

const std::vector<Symptom>& Gate::observe(const Input& input) {
  support::throw_if_stopped();
  if (clock_.seconds() > seconds) throw OutOfTime{};
  if (tries_left == 0) throw OutOfTries{};
  --tries_left;
  const std::string key = support::sha256(input_text(input));
  auto known = memory_.find(key);
  if (known == memory_.end()) {
    if (options_.progress) options_.progress({pass, best(), result.probes});
    known = memory_.emplace(key, probe_(input)).first;
    ++result.probes;
  }
  const std::vector<Symptom>& symptoms = known->second;
  if (!symptoms.empty() && symptoms.front().signature != signature_) {
    const auto [other, is_first] = result.others.try_emplace(symptoms.front().signature, input);
    if (!is_first && simpler(input, other->second)) other->second = input;
  }
  return symptoms;
}

bool Gate::offer(const Input& candidate) {
  if (!is_within(candidate, limits()) || !simpler(candidate, best())) return false;
  const std::vector<Symptom>& symptoms = observe(candidate);
  if (symptoms.empty() || symptoms.front().signature != signature_) return false;
  result.input = candidate;
  return true;
}

bool Gate::offer(std::size_t case_index, const Case& replacement) {
  Input candidate = best();
  candidate[case_index] = replacement;
  return offer(candidate);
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

}  // namespace mahjong::shrink
