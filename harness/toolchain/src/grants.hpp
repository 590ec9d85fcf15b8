// Decides what one program, and its compiler, may read and write.
#pragma once

#include "mahjong/toolchain/executable.hpp"

namespace mahjong::toolchain {

// The paths that a program may use. Granting one that holds the tests or another submission throws Exposure.
class Grants {
 public:
  // `program` is the file or the command line. It grants the folders in the flags and the passed variables.
  Grants(const std::string& program, const Options& options);

  bool is_foreign() const { return is_foreign_; }

  // Returns whether `file` may be built into a program whose sources lie below `folder`.
  bool may_use(const support::Path& file, const support::Path& folder) const;

  // Grants a path that the command line names. Returns false if those words are not the user's.
  bool add_named(const support::Path& path);
  // Grants a compiler or an interpreter, with the installation that it needs, and what its arguments name.
  void add_tool(const std::vector<std::string>& command);
  // Grants what a script may call: the tools of each folder on PATH that exposes nothing.
  void add_tools_on_path();

  // Grants the compiler a source, and the usable files that it names as headers or modules.
  void add_source(const support::Path& file);
  // Grants the compiler a folder of ours.
  void add_library(const support::Path& folder) { sources_.insert(folder); }
  void add_build_folder(const support::Path& folder) { build_folders_.push_back(folder); }

  process::Confinement for_compiler() const;
  process::Confinement for_program(const std::vector<support::Path>& its_files = {}) const;

 private:
  void add(const support::Path& path);
  void add_paths_in(const std::vector<std::string>& words);
  void add_installation(const support::Path& executable);

  const Options& options_;
  bool is_foreign_;
  std::string name_;
  support::Path file_;        // the program's real path
  support::Path own_folder_;  // its real path, or empty
  std::set<support::Path> readable_;
  std::set<support::Path> sources_;
  std::vector<std::string> build_folders_;
};

}  // namespace mahjong::toolchain
