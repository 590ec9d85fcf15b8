#include "mahjong/engine/reproduce.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "mahjong/engine/sanitizer.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/replacing.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

namespace fs = std::filesystem;

// Nothing in the kept files shows that they are ours, so this file beside them lists their digests.
constexpr const char* digests_name = ".mahjong-kept";

// The runner keeps only the ends of standard error, so it goes straight to a file.
bool keep_streams(const Program& program, const Test& test, std::uint64_t runs, const support::Path& folder,
                  Workbench& bench) {
  const toolchain::Executable& executable = *program.executable();
  const bool is_interactive = bench.problem->interactor() != nullptr;
  const support::Path errors = folder / "stderr.txt";
  support::write_atomically(errors, "");
  process::Runner runner;
  Execution execution;
  bool has_failed = false;
  for (; runs > 0 && !has_failed; --runs) {
    execution =
        is_interactive
            ? bench.run(program, test, {.records = true})
            : Execution{executable.run(runner, test.text(), executable.limits(), {.errors_file = errors})};
    has_failed = judge(program, test, *bench.referee, execution, {}).failed();
  }
  if (!is_interactive) {
    support::write_atomically(folder / "output.txt", execution.outcome.output);
    return has_failed;
  }
  // A debugger gives the program what the interactor said in the last pass.
  std::string replies;
  for (const std::string_view line : support::split_lines(execution.transcript)) {
    if (line == "---") replies.clear();
    if (line.starts_with('<')) replies += fmt::format("{}\n", line.substr(1));
  }
  support::write_atomically(folder / "transcript.txt", execution.transcript);
  support::write_atomically(folder / "replies.txt", replies);
  support::write_atomically(errors, execution.outcome.errors);
  return has_failed;
}

// Copies all of the files, or none.
void copy_into(const support::Path& folder, const support::Path& staging) {
  std::string digests = fs::exists(folder / digests_name) ? support::read_file(folder / digests_name) : "";
  const auto digest_of = [](const support::Path& file) {
    return support::sha256(support::read_file(file)) + '\n';
  };
  const auto is_listed = [&](const support::Path& file) {
    return digests.find(digest_of(file)) != std::string::npos;
  };
  const std::set<support::Path> files{fs::directory_iterator(staging), fs::directory_iterator()};
  for (const support::Path& file : files) {
    if (!is_listed(file)) digests += digest_of(file);
  }
  for (const support::Path& file : files) support::require_replaceable(folder / file.filename(), is_listed);
  support::make_folders(folder);
  support::write_atomically(folder / digests_name, digests);
  for (const support::Path& file : files) {
    support::AtomicFile copy(folder / file.filename(), fs::status(file).permissions());
    copy.write(support::read_file(file));
    copy.commit();
  }
}

std::string command_line(const std::vector<std::string>& words, const std::string& staging,
                         const std::string& folder) {
  std::string line;
  for (const std::string& word : words)
    line += (line.empty() ? "" : " ") + support::shell_word(boost::replace_all_copy(word, staging, folder));
  return line;
}

// Writes the files in `staging`, and tells of them as they will be in `folder`.
std::string stage_files(const Program& program, const Loader& load, const Test& test, std::uint64_t runs,
                        const support::Path& staging, const support::Path& folder, Workbench& bench) {
  support::write_atomically(staging / "input.txt", test.text());
  const bool is_interactive = bench.problem->interactor() != nullptr;
  if (!is_interactive) support::write_atomically(staging / "expected.txt", test.answers());
  const std::string shown = support::printable(folder.string());
  if (!program.executable()) return fmt::format("Kept in {}: input.txt and expected.txt.\n", shown);
  const bool has_failed = keep_streams(program, test, runs, staging, bench);
  std::string text = fmt::format("Kept in {}: input.txt, {} and stderr.txt.\n", shown,
                                 is_interactive ? "transcript.txt, replies.txt" : "expected.txt, output.txt");
  const Program debug_build = load(staging);
  const toolchain::Executable& executable = *debug_build.executable();
  if (executable.debug_command().empty()) return text + "Only C and C++ sources get a debug build.\n";
  fs::remove(staging / "program.prelude.h");
  if (!executable.input_file().empty())
    support::write_atomically(staging / executable.input_file(), test.text());
  text += fmt::format(
      "It was built for a debugger by:\n  {}\nTo debug it:\n  (cd {} && ulimit -s {} && gdb -q -ex 'run "
      "<{}' ./program)\n",
      command_line(executable.debug_command(), staging, fs::absolute(folder)), support::shell_path(folder),
      executable.limits().stack / 1024, is_interactive ? "replies.txt" : "input.txt");
  if (has_failed && !judge(debug_build, test, bench).failed())
    text +=
        "That build passes, so the optimiser matters. This suggests undefined behaviour: try --sanitize.\n";
  return text;
}

}  // namespace

Reproduction reproduce(const Program& program, const TestPointer& test, std::uint64_t runs,
                       Workbench& bench) {
  bench.referee->solve(*test, Solving::with_proof);
  Reproduction result{{.input = test, .judgement = {}, .failures = 0, .runs = 0}, {}};
  for (; result.shown.runs < runs; ++result.shown.runs) {
    const Judgement judgement = judge_with_sanitizers(program, *test, bench);
    if (result.shown.failures == 0) result.shown.judgement = judgement;
    result.shown.failures += judgement.failed() ? 1U : 0U;
    result.peak.raise_to({judgement.cpu_seconds, judgement.memory});
  }
  return result;
}

std::string keep_for_debugging(const Program& program, const Loader& load, const Test& test,
                               std::uint64_t runs, const support::Path& folder, Workbench& bench) {
  // No program or compiler gets to write in the user's folder.
  const support::TemporaryFolder staging;
  std::string text = stage_files(program, load, test, runs, staging.path(), folder, bench);
  copy_into(folder, staging.path());
  return text;
}

}  // namespace mahjong::engine
