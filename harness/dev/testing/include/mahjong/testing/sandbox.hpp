// For tests: a folder of their own, and a shell in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mahjong/process/runner.hpp"

namespace mahjong::testing {

class Sandbox {
 public:
  support::Path path(const std::string& name = "") const {
    return name.empty() ? folder_.path() : folder_.path() / name;
  }

  // Both create the folders on the way, and return the file's path.
  std::string write(const std::string& name, std::string_view text) const;
  std::string write_script(const std::string& name, const std::string& sh_body) const;

  std::string read(const std::string& name) const { return support::read_file(path(name)); }
  // Sorted; empty if the folder is missing.
  std::vector<std::string> list(const std::string& name) const;

  // Runs bash here. `code` is the exit status, or 128 plus the signal.
  process::Outcome shell(const std::string& script, std::string_view input = "");

  std::vector<std::string> environment;  // NAME=value, for shell()

 private:
  support::TemporaryFolder folder_;
  process::Runner runner_;
};

}  // namespace mahjong::testing
