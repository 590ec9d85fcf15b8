// Shell completions, made from the command table.
#pragma once

#include <string>

namespace mahjong::cli {

std::string bash_completion();
std::string zsh_completion();

}  // namespace mahjong::cli
