// How each language's sources become a command.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "grants.hpp"

namespace mahjong::toolchain {

using support::Path;
using Words = std::vector<std::string>;
using Files = std::map<Path, std::string>;  // absolute paths, and what each held when it was read

class Snapshot;

struct Source {
  std::string name;  // as the user gave it
  Path path;         // absolute
  std::string text;
  const Options& options;
  process::Limits limits;
  process::Runner& runner;
  Grants& grants;
};

struct Built {
  process::Command command;
  // `content` and `more_content` hold all of the user's text that decides the program's behaviour.
  // Checkpoints of release 1.0 hold a digest of `content` alone, so that part must stay as it is.
  std::string content;
  std::string more_content = {};
  std::vector<Path> files = {};                   // of ours, that the command needs
  std::shared_ptr<const Snapshot> snapshot = {};  // that holds them, if they are not in the cache
  Files own = {};  // the user's, as they were read; a source itself may be left out
  Words debug_command = {};
  Portability portability = {};
  Path folder = {};  // that holds `files`, if there is no snapshot
};

struct Language {
  std::string_view code;  // as the ICPC's package format has it
  std::vector<std::string_view> extensions;
  Built (*build)(const Source&);
  std::string_view empty_program;  // if even this does not build, no source is at fault
  double time_factor;              // on the default time limit
  unsigned memory_factor;          // on the default memory limit
  double start_up_seconds;         // ample for a tiny input
  std::uint64_t runtime_memory;    // on top of the memory limit
  bool can_sanitize;
  // Returns the user's modules that a script on a command line imports. `command` is that line.
  Files (*modules)(const Source&, const Words& command) = nullptr;
  std::string_view line_comment = "//";
};

std::span<const Language> languages();
// Finds a file's language by its extension, in any letter case. Returns null for an unknown one.
const Language* language_of(const Path& file);

struct Literals {
  std::vector<std::uint64_t> numbers;
  std::vector<std::string> words;
};

// Returns the first distinct whole numbers and words in a source of any of our languages, outside comments.
// Sums, products, shifts and powers of two literals count as well: 1e9 + 7, 1 << 20, 10 ** 5.
Literals literals_in(std::string_view source, std::string_view line_comment);

Built build_c(const Source& source);  // c_family.cpp
Built build_cpp(const Source& source);
Built build_java(const Source& source);  // java.cpp
Built build_kotlin(const Source& source);
Built build_go(const Source& source);  // rust_and_go.cpp
Built build_rust(const Source& source);
Built build_javascript(const Source& source);  // interpreted.cpp
Built build_python(const Source& source);
Files javascript_modules(const Source& source, const Words& command);
Files python_modules(const Source& source, const Words& command);

// Returns the command of a fork server for the script, or nothing if its `code` does not suit one.
Words python_server(const Words& interpreter, const Path& script, const Files& code);  // python_server.cpp

// Starts the real interpreter where a command, or the #! line in the source, names a shim.
void pass_over_python_shim(const Source& source, process::Command& command);  // interpreted.cpp

// Returns the variable that makes Node.js write all of its output before it exits.
std::string node_options(const Snapshot& snapshot);  // interpreted.cpp

// Splits `program` into words. Returns none if it is not a source, or is a line that a shell could run.
Words source_and_arguments(const std::string& program, const Options& options);  // command.cpp
// Resolves an executable file or a command line. Throws InputError if there is no such thing.
Built find_command(const std::string& program, const Options& options, process::Runner& runner,
                   Grants& grants);
// Gives a generator the start folder that the options ask for.
void start_among_links(const Options& options, Built& built);

}  // namespace mahjong::toolchain
