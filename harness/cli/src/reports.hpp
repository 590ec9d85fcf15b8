// Sees that the reports in --out are of this run, unless the command was mistyped.
#pragma once

#include "command.hpp"
#include "mahjong/engine/run.hpp"

namespace mahjong::cli {

// What a command has learnt so far, for the reports of a run that cannot start.
struct Attempt {
  std::vector<std::string> programs = {};
  std::uint64_t seed = 0;
  // True once bad input would be no slip in the command, but a change in the files that it names.
  bool is_command_sound = false;
  // A contest sets this. It then hears of each run that is reported, and prints the summary itself.
  std::function<void(const engine::Run&)> tell = nullptr;
};

// Moves the folder's reports out of sight, and returns where they were.
std::vector<support::Path> set_reports_aside(const support::Path& folder);

// Runs `work` with the earlier reports out of sight. If it throws before it has written its own, they come
// back for a mistake in the command, and are otherwise replaced by reports that tell of the failure.
Exit replacing_reports(const Arguments& arguments, const Attempt& attempt, const std::function<Exit()>& work);

}  // namespace mahjong::cli
