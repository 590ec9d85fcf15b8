// The folder that a launcher's programs run in, and keep their temporary files in.
#pragma once

#include <optional>
#include <string>

#include "mahjong/process/runner.hpp"

namespace mahjong::process {

inline constexpr std::uint64_t largest_scratch_file = 1024 * support::mebibyte;

class Scratch {
 public:
  Scratch();

  const support::Path& path() const { return folder_.path(); }

  // Leaves in the folder only the command's start files and a copy of `input` as its input file.
  void prepare(const Command& command, int input);

  // After a run, returns the shortage that the program's files ran into, or "".
  std::string shortage() const;

  bool is_touched() const;
  // Removes what the program left.
  void clear();

 private:
  void empty();

  support::TemporaryFolder folder_;
  std::vector<support::Path> copies_;      // the plain files of the start folder
  std::optional<std::string> started_as_;  // the folder that it is a copy of, while it is untouched
};

}  // namespace mahjong::process
