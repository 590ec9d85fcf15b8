#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "mahjong/problem/case.hpp"

namespace mahjong::gen {

class Draft;

struct Family {
  std::string_view name;
  unsigned version;
  Index smallest_n;              // smaller boards are plain shuffles
  std::optional<Class> planted;  // the class it guarantees by construction
  void (*build)(Draft&);         // null if its cases come from other families
  std::string_view summary;
};

// The newest version of each family, but for those whose IDs need a part or a constant.
std::span<const Family* const> families();
// Families are only ever appended, so these are the ones that there were when `last` was added.
std::span<const Family* const> families_up_to(std::string_view last);

// Both throw InputError, with the nearest name.
const Family& family_named(std::string_view name);
const Family& family_named(std::string_view name, unsigned version);

}  // namespace mahjong::gen
