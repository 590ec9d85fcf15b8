// A fuzz run: what it was asked to do, and what it has done. Its checkpoint holds both, and reports show
// both.
#pragma once

#include <map>

#include "mahjong/engine/coverage.hpp"
#include "mahjong/engine/failure.hpp"
#include "mahjong/engine/scope.hpp"

namespace mahjong::engine {

// One of `count` parts of a seed's tests, counted from 1.
struct Shard {
  unsigned index = 1;
  unsigned count = 1;
  bool operator==(const Shard&) const = default;
};

// Returns the position of a shard's `turn`-th test. Each block of `count` positions is divided among the
// shards afresh, so that no pattern in the schedule sends all large tests to one shard.
std::uint64_t position_of(Shard shard, std::uint64_t turn);
// Returns how many of the first `inputs` positions belong to the shard.
std::uint64_t turns_within(Shard shard, std::uint64_t inputs);

// A run stops at the first of these limits. Both count from the end of the replay, across resumes.
struct Budget {
  std::optional<std::uint64_t> inputs = {};  // of all shards together
  std::optional<double> seconds = {};
  bool thorough = false;  // neither ends it before the planned tests are done

  bool is_given() const { return inputs || seconds || thorough; }
};

struct Settings {
  Scope scope;
  std::vector<Identity> programs = {};
  bool keep_going = false;
  bool replay = true;
  Shard shard = {};
  Budget budget = {};
  std::string corpus = "corpus";
  unsigned jobs = 1;                            // no result depends on it, so no checkpoint holds it
  std::optional<toolchain::Copy> checker = {};  // in the run's folder, to judge its findings again
  std::optional<toolchain::Copy> interactor = {};
  std::vector<support::Path> related_corpora = {};  // as in store::Entries; no checkpoint holds them
};

enum class Status : std::uint8_t {
  running,
  complete,  // used its budget, or stopped at a failure as asked
  interrupted,
  fault,       // it could not go on
  incomplete,  // merged with shards missing or unfinished
};
inline constexpr std::array<std::string_view, 5> status_names{"running", "complete", "interrupted", "fault",
                                                              "incomplete"};

inline std::string_view name_of(Status status) { return status_names[static_cast<std::size_t>(status)]; }

// What a run has done so far. While the run is under way, only its Recorder writes this.
struct State {
  Coverage coverage;
  Status status = Status::running;
  bool is_merged = false;                  // from all of its shards
  std::vector<std::string> problems = {};  // printable: damaged regressions, missing shards, the fault
  std::vector<std::string> corpus_at_start = {};
  std::optional<std::uint64_t> replayed = {};  // regressions, once the replay is over
  std::uint64_t inputs = 0;                    // so also the shard's next turn
  std::uint64_t unconfirmed_timeouts = 0;
  double seconds = 0;
  double replay_seconds = 0;  // of those
  Timeline timeline = {};
  std::map<std::pair<std::size_t, Signature>, std::uint64_t> hits = {};  // by program and signature
  std::map<std::size_t, Resources> peaks = {};  // by program, of those that ran as processes
  std::vector<Finding> findings = {};           // as they were made; findings_of() chooses among them
  std::vector<std::string> history_at_start = {};
  // These three texts are printable. They are empty for a run that release 1.0 began.
  std::string started_at = {};
  std::string host = {};
  std::string version = {};
  std::uint64_t joined_inputs = 0;       // that some program passed only as part of a longer file
  std::uint64_t unread_regressions = 0;  // damaged or too new, so that the run cannot pass
  std::string run_key = {};              // shared by the shards of one run; empty without shards
  Tally tally = {};
  std::size_t merged_shards = 0;
  std::map<std::uint64_t, std::string> unsanitized = {};  // the IDs that wait for the sanitizers, by position
  std::uint64_t sanitized_inputs = 0;
  std::map<std::size_t, Growth> slowest = {};  // by program: what the search for slow inputs found

  // Returns whether answers were to be compared, and none could be.
  bool has_compared_nothing() const {
    return (tally.uncompared > 0 && tally.compared == 0) || (inputs > 0 && tally.spared == inputs);
  }
};

struct Run {
  Run(ProblemPointer of, Settings asked);

  ProblemPointer problem;
  Settings settings;
  State state;
};

// Sets when, where and by which version the run begins.
void note_start(State& state);

// Returns the earliest test's finding for each program and signature, then the non-failures.
std::vector<Finding> findings_of(const State& state);
// Returns whether `a` is likely `b`'s bug: same program and verdict, and no other crash by name or line.
bool is_repeat(const Finding& a, const Finding& b);
// Returns, for each finding, the index of the leader that it is folded under (its own, if it leads). Among
// repeats, the leader is a new or regressed one if there is any, and then the smallest.
std::vector<std::size_t> leaders_of(const std::vector<Finding>& findings);
// Returns whether the finding is about this one of the run's programs. A tie is about all that take a side.
bool concerns(const Finding& finding, const Settings& settings, std::size_t program);
bool has_failures(const State& state);
inline std::vector<Finding> findings_of(const Run& run) { return findings_of(run.state); }
inline bool has_failures(const Run& run) { return has_failures(run.state); }
// Returns whether the run has met a failure, and was not asked to go on.
inline bool should_stop(const Run& run) { return !run.settings.keep_going && has_failures(run); }
// Returns which part of the run's own work is missing, or "". That is one cause for why_unknown().
std::string missing_work(const State& state);
// Returns why the run cannot pass even with no failure, or "".
std::string why_unknown(const Run& run);
// Returns whether any finding is new or regressed.
bool has_news(const State& state);

// Returns the options that would start this run again, leaving out its programs and corpus.
std::string options_text(const Run& run);

// Describes the first setting, other than shard and budget, that makes `a` and `b` different runs.
std::optional<std::string> first_difference(const Settings& a, const Settings& b);

}  // namespace mahjong::engine
