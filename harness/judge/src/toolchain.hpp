// Finding and running compilers, and the cache of what they built.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "languages.hpp"

namespace mahjong::judge {

using Words = std::vector<std::string>;

Words operator+(Words left, const Words& right);

// The command in the environment `variable`, else the first of `names` on PATH. Throws InputError.
Words find_tool(const Source& source, const char* variable, const Words& names);

process::Outcome run_tool(const Source& source, const Words& command);
// Throws InputError with the tool's messages, unless it succeeded.
void require_compiled(const Source& source, const process::Outcome& outcome);

// The folder that `build` filled for this tool and key, now or in an earlier run.
support::Path cached_build(const Source& source, const Words& tool, const std::string& key,
                           const std::function<void(const support::Path& folder)>& build);

}  // namespace mahjong::judge
