// Searches for the inputs that cost a program the most time and memory. It follows measured times, so a seed
// does not repeat its result. It needs no answers.
#pragma once

#include "mahjong/engine/judge.hpp"

namespace mahjong::engine {

struct SlownessSettings {
  std::uint64_t seed = 0;
  double seconds = 0;
  unsigned jobs = 1;
  Allowance allowance = {};
  bool is_within_a_run = false;  // so it may end early, and with no input at all
  std::function<void(const std::string&)> status = [](const std::string&) {};
  std::string lead = {};  // the ID of an input that is known to be slow
};

struct Heaviest {
  struct Input {
    std::string id;
    Resources used;
  };
  std::vector<Input> inputs = {};  // of the largest size, unless the search was interrupted before any
  Growth slowest = {};
  std::uint64_t shapes_tried = 0;
  std::optional<Failure> failure = {};             // the search ended there; a timeout has come twice
  std::map<std::string, std::string> doubts = {};  // as in Tally
  bool is_interrupted = false;
};

// The problem must have heavy_inputs(). Throws what its first input throws.
Heaviest find_heaviest(const Program& program, const ProblemPointer& problem,
                       const SlownessSettings& settings, const Machine& machine = {});

// Returns the seconds that a test takes, or nothing if it outlasts `patience`.
using Timer = std::function<std::optional<double>(const TestPointer&, double patience)>;

// Appends a timing, and takes the power from it and one before. `start_up` is the part of a time that never
// grows.
void add_timing(Growth& growth, Timing timing, double start_up);

// Times one case of the shape of `id` at rising sizes, and then more cases, while its inputs are simpler than
// `bound`. Returns that, and the first that outlasts `too_slow`, or null.
std::pair<Growth, TestPointer> measure_growth(const Problem& problem, const std::string& id,
                                              const Test& bound, const Timer& timer, double too_slow,
                                              const std::function<double()>& seconds_left);

}  // namespace mahjong::engine
