// Turns a source with any arguments, an executable file or a command line into something that can be run
// again and again.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "mahjong/problem/error.hpp"
#include "mahjong/process/runner.hpp"

namespace mahjong::toolchain {

// The dialect of C or C++. `hdu` is what the contest's Windows compilers took; `automatic` falls back on it.
enum class Dialect : std::uint8_t { automatic, modern, hdu };
inline constexpr std::array<std::string_view, 3> dialect_names{"auto", "modern", "hdu"};

// What a program finds in the folder that it starts in.
enum class Start : std::uint8_t {
  nothing,
  named_files,  // for a command line: the code in Options::folder, and the files that it names
  // The next two are for a generator, whose arguments must reach it unchanged since they may be its seed.
  linked_files,   // a link to each entry of Options::folder
  shared_mirror,  // the same in a folder that all runs share, from which `..` leads up as in a shell
};

// What a submission must not see, as the real paths of files or folders.
struct Surroundings {
  std::set<support::Path> tests = {};
  std::set<support::Path> programs = {};  // the submission itself may be among them
};

struct Options {
  std::string flags;  // for the compiler or interpreter, after ours
  bool sanitize = false;
  // A limit that is set here holds as given. An unset one is the base limit plus the language's allowance.
  std::optional<double> seconds = {};
  std::optional<std::uint64_t> memory = {};
  std::optional<std::uint64_t> stack = {};  // the memory limit, if not given
  std::function<void(const std::string&)> note = nullptr;
  Dialect dialect = Dialect::automatic;
  std::string input_file = {};  // plain names, for a program that uses files
  std::string output_file = {};
  Start start = Start::named_files;
  double base_seconds = process::Limits{}.seconds;
  std::uint64_t base_memory = process::Limits{}.memory;
  support::Path debug_folder = {};  // C and C++ are then built there for a debugger, and not in the cache
  std::string_view flags_option = "--flags";  // that gave `flags`, for messages
  bool falls_back_on_hdu = true;              // whether Dialect::automatic mends old sources
  bool has_allowance = true;                  // whether a slow language gets more than the base limits
  bool defines_online_judge = true;           // the macro, and Java's property
  std::optional<std::uint64_t> output = {};   // a limit that the judge states, whatever the answer's size
  std::string python = {};                    // the interpreter to use, if the source names none of its own
  std::string called_as = {};         // the name by which a compiled program is started, if it goes by that
  bool goes_on_after_report = false;  // with `sanitize`, where it can
  // The remaining fields are for a submission, which is built without sight of the others.
  std::shared_ptr<const Surroundings> surroundings = nullptr;
  support::Path own_folder = {};        // a folder that holds only this person's files
  std::vector<std::string> parts = {};  // its other sources, which a script may import unseen
  bool is_foreign = false;              // it is someone else's code, so it reads only what it is granted
  // This is set if `flags` and the command line are someone else's too. It holds the flags that the user
  // gave.
  std::optional<std::string> user_flags = {};
  // The program's name, its flags, `parts` and `own_folder` are relative to this folder. If it is empty, they
  // are relative to the current one, as `debug_folder` always is.
  support::Path folder = {};
  // A package's include/ folder, whose files go with the source. If it is missing, they lie beside the
  // source.
  support::Path included = {};

  // Returns where a path that is relative to `folder` leads. An empty path stays empty.
  support::Path locate(const support::Path& path) const { return path.empty() ? path : folder / path; }
};

// A source does not compile, and the fault is its own, not a missing tool's.
class CompileError : public InputError {
 public:
  using InputError::InputError;
};

class MissingTool : public InputError {
 public:
  using InputError::InputError;
};

// A folder that a submission would be granted holds the tests or another submission.
class Exposure : public InputError {
 public:
  using InputError::InputError;
};

// Returns whether the file's extension is that of a language that can be built.
bool is_source(const support::Path& file);
// Returns whether `program`, as Executable takes it, is a C or C++ source.
bool is_c_or_cpp(const std::string& program, const support::Path& folder = {});
// Returns whether the file's extension is that of C or C++. The file need not exist.
bool is_c_or_cpp_name(const support::Path& file);
// Returns the options as `mahjong repro` takes them, each after a blank.
std::string option_words(const Options& options);

// Returns whether there is a command of this name on PATH.
bool is_on_path(const std::string& command);

// These two keep a fact in the cache between runs. One that cannot be written there is forgotten.
bool is_remembered(std::string_view fact);
void remember(std::string_view fact);

// Identifies a program in reports and records. Its texts are printable.
struct Identity {
  std::string name;             // as the user gave it
  std::string short_name;       // without its folder
  std::string digest;           // of its content, flags and limits
  std::string arguments;        // what `mahjong repro` needs to run it the same way, quoted for a shell
  std::string folder = {};      // absolute: of its file, or where its command was given
  std::string options = {};     // the end of `arguments`
  std::string digest_1_0 = {};  // as release 1.0 took it, blind to some headers and modules
};

struct Execution {
  process::Outcome outcome;
  std::string fault_site = {};    // "file:line", if a sanitizer named one
  std::string fault_source = {};  // the text of that line
  std::string crash = {};         // the assertion or exception that ended it, and " at file:line" if known
  std::string hint = {};          // worth showing if the run is judged a failure
  std::string refusal = {};       // the part of the hint that is about confinement
  bool was_forked = false;
};

// Whether a Python program may be forked from an interpreter that is kept, where that is quicker.
enum class Forking : std::uint8_t {
  never,
  unless_it_fails,  // an exit status other than 0 or 42 is then a fresh run's
  always,
};

struct RunExtras {
  std::vector<std::string> arguments = {};
  // This file is absolute and exists. It takes all of standard error, and the outcome gets none.
  support::Path errors_file = {};
  support::Path shared_folder = {};  // absolute; the program may read and write in it
  bool starts_in_shared_folder = false;
  // The program may use these files or its standard streams, as it likes.
  std::string optional_input_file = {};
  std::string optional_output_file = {};

  bool operator==(const RunExtras&) const = default;
};

// How to run a copy of a program's own files.
struct Copy {
  std::string folder;   // to load it from, below where the files were put
  std::string program;  // as for Executable
};

// Says whether a source builds as it is on another judge.
struct Portability {
  std::string why_not = {};    // empty if it does
  std::string file_name = {};  // the name that it needs, if its language demands one
};

// A runnable program, fixed when it is made, whatever then happens to the user's files. Thread-safe.
class Executable {
 public:
  // Sources are compiled once and cached by content. Throws InputError if the program is missing or does not
  // compile, and support::MachineFault if the machine is the cause.
  Executable(const std::string& named, const Options& given, process::Runner& runner);
  ~Executable();

  const Identity& identity() const;
  const process::Limits& limits() const;
  // Returns the input file's name, as the options gave it.
  const std::string& input_file() const;
  // Returns a time that is ample for a tiny input.
  double start_up_seconds() const;
  // Returns the whole numbers in the program's source, if it has one.
  const std::vector<std::uint64_t>& constants() const;
  // Returns its string literals that an input could hold: those of 2 to 40 printable bytes, with no blank.
  const std::vector<std::string>& words() const;

  const Portability& portability() const;

  // Returns the command that made the debug build. It is empty for any other build.
  const std::vector<std::string>& debug_command() const;
  // Writes the user's files as they were read. Returns nothing if there are none, or they pass 64 MiB.
  std::optional<Copy> copy_to(const support::Path& folder) const;

  // Returns whether it is C or C++ that was built without the sanitizers.
  bool can_sanitize() const;
  // Builds it again, with sanitizers that go on after a report. Throws as the constructor does.
  std::shared_ptr<const Executable> sanitized() const;
  // Runs such a build, and returns each report on its source as a run that ended there; or nothing, if it
  // neither reports nor finishes. Unless `is_exact`, the reports may be an earlier run's with the same
  // stacks.
  std::optional<std::vector<Execution>> undefined_behaviour_on(process::Runner& runner,
                                                               std::string_view input, bool is_exact) const;
  // Returns whether it runs to its end within its limits. A report that it goes on after does not count.
  bool finishes(process::Runner& runner, std::string_view input) const;

  // Runs the program. Throws support::MachineFault if the machine may have decided the outcome.
  Execution run(process::Runner& runner, std::string_view input, const process::Limits& limits,
                const RunExtras& extras = {}, Forking forking = Forking::never) const;
  // These two are the steps before and after that, for a caller that starts the program itself.
  process::Command command(const RunExtras& extras) const;
  Execution examine(process::Outcome outcome, const process::Limits& limits) const;

 private:
  struct State;
  std::unique_ptr<const State> state_;
};

}  // namespace mahjong::toolchain
