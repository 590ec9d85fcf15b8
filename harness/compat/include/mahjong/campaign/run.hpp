// Everything that a run has done: what its checkpoint holds, and what its reports show.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mahjong/campaign/coverage.hpp"
#include "mahjong/campaign/finding.hpp"
#include "mahjong/campaign/schedule.hpp"

namespace mahjong::engine {
struct Run;
}

namespace mahjong::campaign {

// Whichever ends first. Both count from the end of the replay, across resumes.
struct Budget {
  std::optional<std::uint64_t> inputs;  // of all shards together
  std::optional<double> seconds;
};

// The first input on which a program failed with some signature, and all that came of it.
struct Investigation {
  std::size_t program = 0;
  std::string signature;
  std::optional<std::uint64_t> position;  // in the schedule; nothing for a replayed regression
  std::vector<Finding> findings;
};

enum class Status : std::uint8_t {
  running,
  complete,  // used its budget, or stopped at a failure as asked
  interrupted,
  fault,       // of the harness or the machine
  incomplete,  // merged with shards missing or unfinished
};

std::string_view name_of(Status status);

struct Run {
  Scope scope;
  bool keep_going = false;
  bool replay = true;
  std::vector<judge::Identity> programs;  // our own solver first
  Shard shard;
  bool merged = false;  // from shard.count shards
  Budget budget;
  std::string corpus;

  Status status = Status::running;
  std::vector<std::string> problems;  // printable: damaged regressions, missing shards, the fault
  std::vector<std::string> corpus_at_start;
  std::optional<std::uint64_t> replayed;  // regressions, once the replay is over
  std::uint64_t inputs = 0;               // so also the shard's next turn
  std::uint64_t unconfirmed_timeouts = 0;
  double seconds = 0;
  Coverage coverage;
  std::vector<Moment> timeline;
  std::vector<std::map<std::string, std::uint64_t>> hits;  // by program and signature
  std::vector<Investigation> investigations;
  std::vector<Finding> fixed;
  double replay_seconds = 0;  // of `seconds`; the budget does not count them
  // Of the checklist, in schedule 3 and later.
  bool thorough = false;
  std::vector<bool> situations_reached = {};
  std::uint64_t planned_inputs_tried = 0;
  std::shared_ptr<const engine::Run> rest = {};  // opaque: what later releases record, so that it is kept
};

// One for each program and signature, from the earliest input that showed it; then the fixed ones.
std::vector<Finding> findings_of(const Run& run);

bool has_failures(const Run& run);

// The first setting that makes `a` and `b` different runs, in words; shard and budget aside.
std::optional<std::string> first_difference(const Run& a, const Run& b);

}  // namespace mahjong::campaign
