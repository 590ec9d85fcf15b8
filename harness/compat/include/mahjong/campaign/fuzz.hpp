// A run: catch the canary, replay the corpus, then explore until the budget ends.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "mahjong/campaign/run.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::campaign {

inline constexpr double default_fuzz_seconds = 10;
inline constexpr double default_shrink_seconds = 30;

struct Settings {
  Scope scope;
  Budget budget;  // default_fuzz_seconds if empty
  Shard shard;
  bool keep_going = false;
  bool replay = true;
  unsigned jobs = 1;  // candidates in this process must be thread-safe for more
  double shrink_seconds = default_shrink_seconds;
  support::Path corpus = "corpus";
  std::optional<support::Path> out;  // for the checkpoint
  bool resume = false;               // from it, if it is there
  judge::MethodMaker make_fast = judge::make_fast_method;
  // Called, with `out` locked, when the run starts and however it ends.
  std::function<void(const Run&)> write_reports = nullptr;
};

// Tests our own solver, and with it each of `programs`. A stop request ends it as Status::interrupted.
// Throws InputError for settings that cannot be used; anything else thrown is a fault of the harness.
Run fuzz(const std::vector<judge::CandidatePointer>& programs, const Settings& settings,
         const Observer& observer = {});

}  // namespace mahjong::campaign
