#include "toolchain.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>

#include "mahjong/problem/error.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::judge {
namespace {

namespace fs = std::filesystem;

std::string environment_value(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

support::Path cache_folder() {
  if (const std::string chosen = environment_value("MAHJONG_CACHE"); !chosen.empty()) {
    support::make_folders(chosen);
    return fs::absolute(chosen);
  }
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "mahjong"}, {"HOME", ".cache/mahjong"}}) {
    support::Path folder = support::Path(environment_value(variable)) / below;
    if (folder.is_relative()) continue;
    std::error_code unusable;
    fs::create_directories(folder, unusable);
    if (access(folder.c_str(), W_OK) == 0) return folder;
  }
  // A shared folder is no place to keep executables between runs.
  static const support::TemporaryFolder for_this_run;
  return for_this_run.path();
}

}  // namespace

Words operator+(Words left, const Words& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Words find_tool(const Source& source, const char* variable, const Words& names) {
  Words command = support::split_words(environment_value(variable));
  const Words wanted = command.empty() ? names : Words{command.front()};
  command.resize(std::max<std::size_t>(command.size(), 1));
  for (const std::string& name : wanted) {
    command.front() = process::find_executable(name);
    if (!command.front().empty()) return command;
  }
  throw InputError(fmt::format("{} needs {}, which is not on PATH; install it, or set {} to the one to use",
                               source.name, wanted.front(), variable));
}

process::Outcome run_tool(const Source& source, const Words& command) {
  const process::Limits generous{300, 8192 * support::mebibyte, 64 * support::mebibyte};
  return source.runner.run({command, {}, fs::current_path()}, "", generous);
}

void require_compiled(const Source& source, const process::Outcome& outcome) {
  if (outcome.succeeded()) return;
  if (outcome.ending == process::Ending::not_started) {
    throw InputError(
        fmt::format("the tool for {} cannot be started: {}", source.name, std::strerror(outcome.code)));
  }
  const std::string text = outcome.errors + outcome.output;
  if (text.find(std::strerror(ENOSPC)) != std::string::npos) {
    throw std::system_error(ENOSPC, std::generic_category(), "cannot compile " + source.name);
  }
  std::vector<std::string_view> lines = support::split_lines(text);
  lines.resize(std::min<std::size_t>(lines.size(), 30));
  throw InputError(fmt::format("{} does not compile:\n{}", source.name, fmt::join(lines, "\n")));
}

support::Path cached_build(const Source& source, const Words& tool, const std::string& key,
                           const std::function<void(const support::Path&)>& build) {
  struct stat compiler {};
  stat(tool.front().c_str(), &compiler);  // an upgrade changes these
  const support::Path cache = cache_folder();
  support::Path entry = cache / support::sha256(fmt::format("{}\n{} {}\n{}", fmt::join(tool, " "),
                                                            compiler.st_size, compiler.st_mtime, key))
                                    .substr(0, 32);
  std::error_code absent;
  if (fs::is_directory(entry, absent) && !fs::is_empty(entry, absent)) return entry;
  if (source.options.note) source.options.note("compiling " + source.name);
  const support::TemporaryFolder staging(cache);
  build(staging.path());
  fs::rename(staging.path(), entry, absent);  // losing a race is fine: the winner built the same
  if (!fs::is_directory(entry))
    throw std::system_error(absent, "cannot add to the cache at " + cache.string());
  return entry;
}

}  // namespace mahjong::judge
