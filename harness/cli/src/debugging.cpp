#include "debugging.hpp"

#include <fmt/format.h>

#include "mahjong/support/shell.hpp"

namespace mahjong::cli {
namespace {

using engine::Program;

// The runner keeps only the ends of standard error, so it goes straight to a file.
bool keep_streams(const Program& program, const engine::Test& test, std::uint64_t runs,
                  const support::Path& folder, engine::Workbench& bench) {
  const toolchain::Executable& executable = *std::get<Program::Executable>(program.body);
  const support::TemporaryFolder scratch;
  const support::Path errors = scratch.path() / "errors";
  process::Runner runner;
  engine::Execution execution;
  bool has_failed = false;
  for (; runs > 0 && !has_failed; --runs) {
    execution = {executable.run(runner, test.text(), executable.limits(), {.errors_file = errors})};
    has_failed = engine::judge(program, test, *bench.referee, execution, {}).failed();
  }
  support::write_atomically(folder / "output.txt", execution.outcome.output);
  support::write_atomically(folder / "stderr.txt", support::read_file(errors));
  return has_failed;
}

std::string command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + support::shell_word(word);
  return line;
}

}  // namespace

std::string keep_for_debugging(const Program& program, const Loader& load, const engine::Test& test,
                               std::uint64_t runs, const support::Path& folder, engine::Workbench& bench) {
  support::make_folders(folder);
  support::write_atomically(folder / "input.txt", test.text());
  support::write_atomically(folder / "expected.txt", test.answers());
  const std::string shown = support::printable(folder.string());
  if (!std::holds_alternative<Program::Executable>(program.body))
    return fmt::format("Kept in {}: input.txt and expected.txt.\n", shown);
  const bool has_failed = keep_streams(program, test, runs, folder, bench);
  std::string text = fmt::format("Kept in {}: input.txt, expected.txt, output.txt and stderr.txt.\n", shown);
  const Program debug_build = load(folder);
  const toolchain::Executable& executable = *std::get<Program::Executable>(debug_build.body);
  if (executable.debug_command().empty()) return text + "Only C and C++ sources get a debug build.\n";
  if (!executable.input_file().empty())
    support::write_atomically(folder / executable.input_file(), test.text());
  text += fmt::format(
      "It was built for a debugger by:\n  {}\nTo debug it:\n  (cd {} && ulimit -s {} && gdb -q -ex 'run "
      "<input.txt' ./program)\n",
      command_line(executable.debug_command()), support::shell_path(folder),
      executable.limits().stack / 1024);
  if (has_failed && !engine::judge(debug_build, test, bench).failed())
    text +=
        "That build passes, so the optimiser matters. This suggests undefined behaviour: try --sanitize.\n";
  return text;
}

}  // namespace mahjong::cli
