// Which of the caller's variables a program gets. docs/programs.md lists them.
#include <array>
#include <cstdlib>
#include <map>
#include <sstream>

#include "mahjong/process/confinement.hpp"
#include "mahjong/support/machine.hpp"
#include "spawn.hpp"

namespace mahjong::process {
namespace {

constexpr std::array tool_variables{"PATH",       "HOME",          "VIRTUAL_ENV",   "CONDA_PREFIX",
                                    "PYENV_ROOT", "PYENV_VERSION", "PYTHONHOME",    "PYTHONUSERBASE",
                                    "JAVA_HOME",  "GOROOT",        "RUSTUP_HOME",   "RUSTUP_TOOLCHAIN",
                                    "CARGO_HOME", "ASDF_DIR",      "ASDF_DATA_DIR", "GCC_EXEC_PREFIX"};
// A compiler runs in the current folder, so a relative path means something only to these.
constexpr std::array compiler_paths{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                                    "COMPILER_PATH"};
constexpr std::array runtime_paths{"LD_LIBRARY_PATH", "PYTHONPATH", "CLASSPATH", "NODE_PATH"};

}  // namespace

void fix_environment(const char* scratch_folder) {
  std::map<std::string, std::string> kept{{"LC_ALL", "C.UTF-8"}, {"TMPDIR", scratch_folder}};
  const auto keep = [&](const auto& names) {
    for (const char* const name : names) {
      if (const char* const value = std::getenv(name)) kept[name] = value;
    }
  };
  keep(tool_variables);
  keep(compiler_paths);
  keep(runtime_paths);
  clearenv();
  for (const auto& [name, value] : kept) setenv(name.c_str(), value.c_str(), 1);
}

std::vector<std::string> folders_in_variables() {
  std::vector<std::string> folders;
  const auto add = [&](const char* name, bool may_be_relative) {
    std::istringstream list(support::environment_value(name));
    for (std::string folder; std::getline(list, folder, ':');) {
      if (folder.starts_with('/') || (may_be_relative && !folder.empty())) folders.push_back(folder);
    }
  };
  for (const char* const name : compiler_paths) add(name, true);
  for (const char* const name : runtime_paths) add(name, false);
  return folders;
}

}  // namespace mahjong::process
