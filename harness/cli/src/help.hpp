#pragma once

#include <string>

#include "command.hpp"

namespace mahjong::cli {

inline constexpr std::string_view about_mahjong =
    "Stress-tests solutions to contest problems, shrinks what breaks them, and builds judge data.";
inline constexpr std::string_view about_programs =
    "PROGRAM is a C, C++, Rust, Go, Python, JavaScript or Java source, an executable, or a quoted command "
    "line. "
    "Name the problem with --spec, --problem or --gen; otherwise it is HDU 4306, and with no PROGRAM a "
    "command tests our own solver.";
inline constexpr std::string_view about_exit_status =
    "Exit status: 0 nothing wrong; 1 a failure was found; 2 bad usage or input, or a PROGRAM that does not "
    "compile; 3 a fault of the harness or the machine; 130 interrupted.";
inline constexpr std::string_view about_environment =
    "CXX, CC, RUSTC, GO, PYTHON, NODE, JAVAC, KOTLINC and JAVA choose the toolchains. Compiled programs are "
    "kept in MAHJONG_CACHE, by default ~/.cache/mahjong, which can be deleted between runs. Scratch folders "
    "go in TMPDIR. NO_COLOR turns colour off.";

std::string version_line();

// Lists the commands whose names start with `prefix`.
std::string overview(const std::string& prefix = "");
std::string help_for(const Command& command);

// Returns an option as help spells it, such as "--time DURATION".
std::string spelling_of(const Option& option);
std::string usage_of(const Command& command);

std::string wrapped(std::string_view text, std::size_t width);

}  // namespace mahjong::cli
