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

// Returns the newest version of each family, except families whose IDs need a part or a constant.
std::span<const Family* const> families();
// Returns the families that existed when `last` was added. Families are only ever appended.
std::span<const Family* const> families_up_to(std::string_view last);

// Both lookups throw InputError for an unknown family, and suggest the nearest name.
const Family& family_named(std::string_view name);
const Family& family_named(std::string_view name, unsigned version);

}  // namespace mahjong::gen
