// What an Executable holds. executable.cpp builds it, execution.cpp runs it, and copy.cpp copies its files.
#pragma once

#include <mutex>

#include "languages.hpp"
#include "snapshot.hpp"

namespace mahjong::toolchain {

struct Executable::State {
  // The constructor's arguments are kept for the build with sanitizers.
  std::string given_as;
  Options given_with;
  bool can_sanitize = false;

  std::optional<support::TemporaryFolder> together;  // holds the source with its included files

  Identity identity;
  Built built;
  Copy origin;        // the folder from which a copy of it is loaded, and its name from there
  std::string stamp;  // of built.files
  process::Limits limits;
  double start_up_seconds = 0.2;
  bool opens_files = false;
  bool opens_files_elsewhere = false;
  bool uses_system_tmp = false;
  Literals literals;
  // The source's name is used to find the faulting line in a build with sanitizers.
  std::string source_name;
  std::string source_text;
  mutable std::mutex mutex;
  mutable std::map<std::string, std::vector<Execution>> reports_by_stacks;

  void build(const std::string& program, const Language& language, process::Runner& runner, Grants& grants);
  // Changes the options to build the program with the included files, and returns the source to build.
  std::string with_included_files(const std::string& program);
  Copy find_origin() const;

  // Returns a stamp that changes when one of the built files is cut short or removed.
  std::string stamp_now() const;
  bool is_foreign() const {
    return built.command.confinement.kind == process::Confinement::Kind::foreign_program;
  }
  void require_no_outside_cause(const process::Outcome& outcome, const process::Limits& held_to) const;
  void find_faulting_line(Execution& execution) const;
  std::string hint_for(const Execution& execution) const;
};

}  // namespace mahjong::toolchain
