// The rules that come with judge data, ours or anyone's.
#pragma once

#include "mahjong/package/rules.hpp"
#include "mahjong/package/test_folder.hpp"

namespace mahjong::package {

struct StatedRules {
  Rules rules;  // what is not stated is as for any program: the contest's bounds, 2 s, 256 MiB
  std::vector<std::string> notes;  // which file gave what; not yet printable
};

// Bounds and subtasks come from our manifest, or our zip's comment. So do time and memory, unless the judge's
// own files give them. A file that cannot be understood is noted and passed over.
StatedRules stated_rules(const TestFolder& folder);

}  // namespace mahjong::package
