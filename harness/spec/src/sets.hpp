#pragma once

#include <boost/pending/disjoint_sets.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "mahjong/spec/expression.hpp"

namespace mahjong::spec {

using Components = boost::disjoint_sets_with_storage<>;

// A set of numbers that are not negative. An input may put millions in, so it is one flat table.
class NumberSet {
 public:
  std::size_t size() const { return size_; }
  bool contains(Int value) const { return slots_[slot_of(value)] == value; }

  // Returns whether the value is new.
  bool insert(Int value) {
    Int& slot = slots_[slot_of(value)];
    if (slot == value) return false;
    slot = value;
    if (++size_ * 2 <= slots_.size()) return true;
    std::vector<Int> old(4 * slots_.size(), free);
    old.swap(slots_);
    for (const Int kept : old) {
      if (kept != free) slots_[slot_of(kept)] = kept;
    }
    return true;
  }

 private:
  static constexpr Int free = -1;

  std::size_t slot_of(Int value) const {
    const auto bits = static_cast<std::uint64_t>(value ^ value >> 64) * 0x9E3779B97F4A7C15U;
    std::size_t slot = (bits ^ bits >> 32U) & (slots_.size() - 1);
    while (slots_[slot] != free && slots_[slot] != value) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  std::vector<Int> slots_ = std::vector<Int>(16, free);
  std::size_t size_ = 0;
};

}  // namespace mahjong::spec
