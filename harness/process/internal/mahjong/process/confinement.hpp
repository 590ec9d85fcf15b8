// What confinement leaves to every program, and whether this machine has any.
#pragma once

#include <string>
#include <vector>

namespace mahjong::process {

// The files and folders that a foreign program may always read.
const std::vector<std::string>& system_paths();

// The folders of code that the passed variables name, such as those of PYTHONPATH.
std::vector<std::string> folders_in_variables();

// Makes every later command of this process run unconfined.
void stop_confining();
bool is_confining();

// Throws support::MachineFault if other people's code cannot be confined, unless stop_confining() was called.
void require_confinement();

}  // namespace mahjong::process
