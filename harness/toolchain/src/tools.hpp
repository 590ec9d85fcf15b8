// Finding and running compilers and interpreters.
#pragma once

#include "languages.hpp"

namespace mahjong::toolchain {

Words operator+(Words left, const Words& right);
std::string_view without_byte_order_mark(std::string_view text);
using support::is_file;
bool is_name_byte(char byte);
// A word with no slash and no extension may be no path at all, as in `java Main`.
inline bool is_bare_name(const Path& word) { return !word.has_parent_path() && !word.has_extension(); }

std::string read_source(const Path& file);
// Reads a file that is named from the options' folder. An error calls it by that name.
std::string read_named(const Path& name, const Options& options,
                       std::string (*read)(const Path&) = support::read_file);
// Adds the file under its absolute path, if there is such a file. Returns whether it was added.
bool add_file(Files& files, const Path& file);
std::string text_of(const Files& files);
// Returns the files that a makefile rule, as compilers write it, depends on.
std::vector<Path> dependencies_in(std::string rule, const Source& source);

Words user_flags(const Source& source);
void note(const Source& source, const std::string& text);

// Returns the command in the environment `variable`, else the first of `names` on PATH, and grants it to the
// source. Throws MissingTool.
Words find_tool(const Source& source, const char* variable, const Words& names);

// Runs a tool in the user's folder, confined as the source's compiler unless `confinement` is given. Throws
// support::MachineFault if the machine made it fail.
process::Outcome run_tool(const Source& source, const Words& command, const Words& environment = {},
                          const std::optional<process::Confinement>& confinement = {});

// Returns whether a program's or a tool's errors tell of something that confinement may have refused.
bool tells_of_refusal(std::string_view errors);
// Returns a sentence that says what confinement allows, and names the way out.
std::string confinement_hint(bool is_foreign);

// Takes out the files that the source may not use, and says so.
void drop_withheld(const Source& source, const Path& folder, Files& files);

// Throws CompileError with the tool's first errors, unless it succeeded.
void require_compiled(const Source& source, const process::Outcome& outcome);

// Runs a command that starts a runtime and does nothing. Throws support::MachineFault, with the runtime's
// words, if that fails or prints, since every program would then be blamed for it.
void require_runtime_works(const Source& source, const Words& command, const Words& environment = {});

}  // namespace mahjong::toolchain
