#include "tools.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <cstring>

#include "mahjong/process/blame.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/support/machine.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::toolchain {
namespace {

using support::mebibyte;

constexpr process::Limits tool_limits{300, 8192 * mebibyte, 64 * mebibyte, 64 * mebibyte};

bool is_error(std::string_view line) {
  return line.starts_with("error") || support::contains_any(line, {"error: ", "undefined reference"});
}

// Returns a short message whole, or a long one's first errors, each with the lines that show its place.
std::string first_errors(std::string_view text) {
  constexpr std::size_t most_lines = 12;
  constexpr std::size_t most_errors = 3;
  constexpr std::size_t lines_of_an_error = 4;
  const std::size_t cut = text.find("\n...\n");  // where the runner left out the middle
  const std::vector<std::string_view> lines = support::split_lines(text.substr(0, cut));
  const bool whole = lines.size() <= most_lines || std::none_of(lines.begin(), lines.end(), is_error);
  std::string shown;
  std::size_t errors = 0;
  std::size_t lines_left = whole ? most_lines : 0;
  for (const std::string_view line : lines) {
    if (!whole && is_error(line)) {
      lines_left = ++errors <= most_errors ? lines_of_an_error : 0;
    } else if (!whole && support::contains_any(line, {"note: ", "warning", "In "})) {
      lines_left = 0;
    }
    if (lines_left == 0) continue;
    --lines_left;
    shown += '\n' + support::last_lines(line, 1);  // which shortens a long line
    if (!line.empty()) shown.pop_back();
  }
  return errors > most_errors || cut != std::string_view::npos ? shown + "\n... and more" : shown;
}

}  // namespace

Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

bool is_name_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || byte == '_' || byte == '$' || code > 127;
}

std::string read_source(const Path& file) {
  return support::read_file_within(file, 64 * mebibyte, "a source");
}

std::string read_named(const Path& name, const Options& options, std::string (*read)(const Path&)) try {
  return read(options.locate(name));
} catch (const InputError& error) {
  throw InputError(
      boost::replace_first_copy(std::string(error.what()), options.locate(name).string(), name.string()));
}

bool add_file(Files& files, const Path& file) {
  if (!is_file(file)) return false;
  const auto [entry, is_new] = files.try_emplace(std::filesystem::canonical(file));
  if (is_new) entry->second = support::read_file(file);
  return is_new;
}

std::string text_of(const Files& files) {
  // The texts are sorted by content, so that the result is the same wherever the files lie.
  std::vector<std::string> texts;
  for (const auto& [path, text] : files) texts.push_back(path.filename().string() + '\n' + text);
  std::sort(texts.begin(), texts.end());
  return fmt::format("{}", fmt::join(texts, ""));
}

std::vector<Path> dependencies_in(std::string rule, const Source& source) {
  rule = boost::replace_all_copy(rule, "\\\n", " ");
  std::vector<Path> files;
  std::string path;
  for (std::size_t i = 0; i < rule.size(); ++i) {
    if (rule[i] == ' ' || rule[i] == '\n') {
      if (const Path file = source.options.locate(path); is_file(file)) files.push_back(file);
      path.clear();
    } else {
      path += rule[i] == '\\' || rule[i] == '$' ? rule[++i] : rule[i];
    }
  }
  return files;
}

Words user_flags(const Source& source) { return support::split_words(source.options.flags); }

void note(const Source& source, const std::string& text) {
  if (source.options.note) source.options.note(text);
}

Words find_tool(const Source& source, const char* variable, const Words& names) {
  Words command = support::split_words(support::environment_value(variable));
  const Words wanted = command.empty() ? names : Words{command.front()};
  command.resize(std::max<std::size_t>(command.size(), 1));
  for (const std::string& name : wanted) {
    command.front() = process::find_executable(name, source.options.folder);
    if (command.front().empty()) continue;
    source.grants.add_tool(command);
    return command;
  }
  throw MissingTool(fmt::format("{} needs {}, which is not on PATH; install it, or set {} to the one to use",
                                source.name, wanted.front(), variable));
}

bool tells_of_refusal(std::string_view errors) {
  return process::is_confining() &&
         support::contains_any(errors, {"ermission denied", "PermissionDenied", "AccessDenied", "EACCES",
                                        "peration not permitted"});
}

std::string confinement_hint(bool is_foreign) {
  return fmt::format("Without --unconfined, {} only in its scratch folder",
                     is_foreign
                         ? "someone else's program reads only its own code, the system and the folders in "
                           "--flags, and writes"
                         : "a program writes");
}

void drop_withheld(const Source& source, const Path& folder, Files& files) {
  std::erase_if(files, [&](const auto& file) {
    if (source.grants.may_use(file.first, folder)) return false;
    note(source, fmt::format("{} is not given {}: it is a test, another program, or not in its folder",
                             source.name, support::printable(file.first.string())));
    return true;
  });
}

process::Outcome run_tool(const Source& source, const Words& command, const Words& environment,
                          const std::optional<process::Confinement>& confinement) {
  // ccache could not write to its cache, and we have our own.
  process::Outcome outcome =
      source.runner.run({.arguments = command,
                         .environment = environment + Words{"CCACHE_DISABLE=1"},
                         .folder = source.options.folder,
                         .confinement = confinement.value_or(source.grants.for_compiler())},
                        "", tool_limits);
  if (outcome.ending == process::Ending::not_started)
    throw InputError(
        fmt::format("the tool for {} cannot be started: {}", source.name, std::strerror(outcome.code)));
  // A tool was promised no amount of memory or stack, so only its own words count.
  std::optional<std::string> cause = process::machine_cause(outcome, {.memory = 0, .stack = 0});
  if (!cause && process::was_killed(outcome)) cause = "it was killed";
  if (!cause || outcome.succeeded()) return outcome;
  throw support::MachineFault(fmt::format("{} cannot finish its work on {}: {}{}", command.front(),
                                          source.name, *cause, first_errors(outcome.errors)));
}

void require_compiled(const Source& source, const process::Outcome& outcome) {
  if (outcome.succeeded()) return;
  const bool stopped =
      outcome.ending != process::Ending::exited && outcome.ending != process::Ending::signalled;
  const std::string cause = stopped ? "\nthe compiler passed its limit of 300 s, 8 GiB, or 64 MiB of output"
                            : tells_of_refusal(outcome.errors)
                                ? '\n' + confinement_hint(source.grants.is_foreign())
                                : "";
  throw CompileError(fmt::format("{} does not compile:{}{}", source.name,
                                 first_errors(outcome.errors + outcome.output), cause));
}

void require_runtime_works(const Source& source, const Words& command, const Words& environment) {
  process::Limits limits = tool_limits;
  limits.stack = source.limits.stack;
  const process::Outcome outcome = source.runner.run({.arguments = command,
                                                      .environment = environment,
                                                      .folder = "",
                                                      .confinement = source.grants.for_program()},
                                                     "", limits);
  if (outcome.succeeded() && outcome.output.empty()) return;
  throw support::MachineFault(fmt::format("{} {} before it is given {}:{}{}", command.front(),
                                          outcome.succeeded() ? "prints to standard output" : "fails",
                                          source.name, first_errors(outcome.output + outcome.errors),
                                          source.grants.is_foreign() || tells_of_refusal(outcome.errors)
                                              ? '\n' + confinement_hint(source.grants.is_foreign())
                                              : ""));
}

}  // namespace mahjong::toolchain
