// Keeps the reports in a run's folder true when a command cannot start.
#pragma once

#include "command.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::cli {

// Takes away the reports in --out before `work`, so that no earlier verdict stands. If `work` fails before it
// has written its own, they say why, with `programs` and the seed as it then is. A mistake in the command
// makes no new folder.
Exit replacing_reports(const Arguments& arguments, const std::vector<std::string>& programs,
                       const std::uint64_t& seed, const std::function<Exit()>& work);

}  // namespace mahjong::cli
