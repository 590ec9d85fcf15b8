// Finding and running compilers and interpreters.
#pragma once

#include "languages.hpp"
#include "mahjong/support/replace.hpp"

namespace mahjong::toolchain {

using support::replace_all;

Words operator+(Words left, const Words& right);
bool contains(std::string_view text, std::string_view part);
std::string_view without_byte_order_mark(std::string_view text);
bool is_file(const Path& path);
bool is_name_byte(char byte);

std::string read_source(const Path& file);
// Adds the file under its absolute path, if there is such a file. True if it was added.
bool add_file(Files& files, const Path& file);
std::string text_of(const Files& files);
// The files that a makefile rule, as compilers write it, depends on.
std::vector<Path> dependencies_in(std::string rule);

Words user_flags(const Source& source);
void note(const Source& source, const std::string& text);

// The command in the environment `variable`, else the first of `names` on PATH. Throws InputError.
Words find_tool(const Source& source, const char* variable, const Words& names);

// In the user's folder. Throws support::MachineFault if the machine made it fail.
process::Outcome run_tool(const Source& source, const Words& command, const Words& environment = {});

// Throws CompileError with the tool's first errors, unless it succeeded.
void require_compiled(const Source& source, const process::Outcome& outcome);

// Runs a command that starts a runtime and does nothing. Throws support::MachineFault, with the runtime's
// words, if that fails or prints, since every program would then be blamed for it.
void require_runtime_works(const Source& source, const Words& command, const Words& environment);

}  // namespace mahjong::toolchain
