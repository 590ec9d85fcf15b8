// Shrinks one confirmed failure, in the way that its verdict calls for.
#pragma once

#include "confirmer.hpp"
#include "mahjong/campaign/investigator.hpp"
#include "mahjong/shrink/shrinker.hpp"

namespace mahjong::campaign {

struct Brief {
  Pursue pursue;
  double seconds;
  std::optional<gen::Id> origin = std::nullopt;  // if the input is exactly that ID's file
};

struct Reduction {
  Sighting smallest;
  std::vector<shrink::Failure> others;  // met on the way, and not confirmed
  std::uint64_t runs = 0;
  bool finished = true;
};

std::string verdict_in(const std::string& signature);
double cells_in(const Input& input);

class Reducer {
 public:
  Reducer(Confirmer& confirmer, Limits limits, Observer observer)
      : confirmer_(confirmer), limits_(limits), observer_(std::move(observer)) {}
  Reducer(const Reducer&) = delete;
  Reducer& operator=(const Reducer&) = delete;

  // After a stop request it returns the best so far.
  Reduction reduce(Sighting confirmed, const Brief& brief);

 private:
  // How candidates are run.
  struct Probing {
    bool short_limit = true;
    double least_seconds = 0;
    double memory_factor = 1;
    unsigned tries = 1;
  };

  std::vector<shrink::Symptom> probe(const Input& input);
  shrink::Shrinker new_shrinker();
  shrink::Options options(double seconds, bool sizes_only) const;
  void show_progress(const Input& best, std::string_view pass) const;
  double seconds_left() const { return brief_.seconds - clock_.seconds(); }

  bool adopt(shrink::Result result);
  bool improve(shrink::Shrinker& shrinker, const shrink::Options& how);
  void measure_slowness();
  void reduce_timeout();
  void move_to_tiny_failure(shrink::Shrinker& shrinker);
  void reduce_other_failure();

  Confirmer& confirmer_;
  Limits limits_;
  Observer observer_;
  // Shared by all of this program's steady failures, whose probes mean the same.
  shrink::Shrinker steady_shrinker_ = new_shrinker();

  // Of the reduction under way.
  Brief brief_{Pursue::every_signature, 0};
  support::Stopwatch clock_;
  Probing probing_;
  Reduction done_;  // its `smallest` has failed under the real limits
  Sighting best_;   // what an interrupt keeps
};

}  // namespace mahjong::campaign
