// The words for a fault of one of a problem's own programs.
#pragma once

#include "mahjong/engine/problem.hpp"

namespace mahjong::given {

process::Limits limits_of(const engine::Program& helper);

// Returns a heading and its indented text, on lines of their own; or "" for no text.
std::string quoted_block(std::string_view heading, std::string_view text);
// Joins parts that are whole lines into a message, which has no line end of its own.
std::string as_message(const std::string& parts);
// Returns the last few lines that the program printed, made printable.
std::string words_of(const process::Outcome& outcome);

// Returns "the reference a.py is at fault: it ended with exit status 1 WHERE", and the standard error.
std::string fault_text(std::string_view role, const engine::Program& helper,
                       const engine::Execution& execution, const std::string& where);
// Returns how a run ended, as in "was killed by SIGSEGV".
std::string ending_text(const engine::Program& helper, const engine::Execution& execution);

}  // namespace mahjong::given
