#include "mahjong/testing/sandbox.hpp"

#include <algorithm>

namespace mahjong::testing {

namespace fs = std::filesystem;

std::string Sandbox::write(const std::string& name, std::string_view text) const {
  support::write_with_folders(path(name), text);
  return path(name);
}

std::string Sandbox::write_script(const std::string& name, const std::string& sh_body) const {
  std::string file = write(name, "#!/bin/sh\n" + sh_body + '\n');
  fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  return file;
}

std::vector<std::string> Sandbox::list(const std::string& name) const {
  std::vector<std::string> names;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(path(name), missing))
    names.push_back(entry.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

process::Outcome Sandbox::shell(const std::string& script, std::string_view input) {
  constexpr std::uint64_t mebibyte = support::mebibyte;
  process::Command command{{process::find_executable("bash"), "-o", "pipefail", "-c", script}, {}, path()};
  command.confinement.kind = process::Confinement::Kind::none;
  command.environment = environment;
  for (const char* const name : {"MAHJONG_CACHE", "ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
    if (const char* const value = std::getenv(name))
      command.environment.push_back(std::string(name) + '=' + value);
  }
  process::Outcome outcome =
      runner_.run(command, input, {900, 8192 * mebibyte, 8 * mebibyte, 256 * mebibyte});
  if (outcome.ending == process::Ending::signalled || outcome.ending == process::Ending::too_slow)
    outcome.code += 128;
  return outcome;
}

}  // namespace mahjong::testing
