// A program that hangs would cost a whole time limit on each test. So it gets a short limit, but only on
// sizes where it has used up the whole one, and never less than it has been seen to need. Thread-safe.
#pragma once

#include <bit>
#include <map>
#include <mutex>

#include "mahjong/engine/program.hpp"
#include "mahjong/engine/tuning.hpp"
#include "mahjong/engine/verdict.hpp"

namespace mahjong::engine {

class HangLimits {
 public:
  // Returns the short limit, or (ever more rarely, to see what that hides) nothing for the whole one.
  std::optional<double> seconds_for(const Program& program, const Size& size) {
    const std::lock_guard lock(mutex_);
    if (!bands_[band_of(size)].has_hung || std::has_single_bit(++short_runs_)) return std::nullopt;
    double seconds = program.short_time_limit(size);
    for (const auto& [band, seen] : bands_) {
      if (band <= band_of(size)) seconds = std::max(seconds, tuning::patience_after_a_hang * seen.longest);
    }
    return std::min(seconds, program.time_limit);
  }

  void add(const Size& size, const Judgement& judgement) {
    const std::lock_guard lock(mutex_);
    Band& band = bands_[band_of(size)];
    if (judgement.verdict() == Verdict::TLE) {
      band.has_hung = true;
    } else {
      band.longest = std::max(band.longest, judgement.wall_seconds);
    }
  }

 private:
  struct Band {
    bool has_hung = false;
    double longest = 0;  // of the runs that ended
  };

  static std::uint64_t band_of(const Size& size) {
    return size.scale <= 4 ? size.scale : std::bit_ceil(size.scale);
  }

  std::mutex mutex_;
  std::map<std::uint64_t, Band> bands_;
  std::uint64_t short_runs_ = 1;
};

}  // namespace mahjong::engine
