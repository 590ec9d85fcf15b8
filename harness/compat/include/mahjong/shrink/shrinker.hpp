// Makes a failing input small. It knows failures only by their signatures, never what is run.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "mahjong/problem/limits.hpp"

namespace mahjong::shrink {

struct Symptom {
  std::string signature;
  std::optional<std::size_t> case_index;  // if the failure points at one case
};

// Empty when the input passes. The first symptom is the failure of the file as a whole.
using Probe = std::function<std::vector<Symptom>(const Input&)>;

struct Progress {
  std::string_view pass;
  const Input& best;
  std::uint64_t probes;
};

struct Options {
  Limits limits;  // no input beyond them is tried
  double seconds = 30;
  bool sizes_only = false;  // for a failure that is slow to show, or that sits on a threshold
  std::function<void(const Progress&)> progress = nullptr;
  // If the input was generated: the same file for another n.
  std::function<Input(Index n)> regenerate = nullptr;
  // Whether candidates may be screened many to a file. That saves most runs, but would add up their time.
  bool share_files = true;
};

struct Failure {
  Input input;
  std::string signature;
};

enum class Stop : std::uint8_t { fixed_point, out_of_time, interrupted };

struct Result {
  Input input;
  std::map<std::string, Input> others;  // the simplest input seen for each other signature
  std::uint64_t probes = 0;
  Stop stop = Stop::fixed_point;
};

// Remembers every probe's result, so reuse one for all the failures of one program.
class Shrinker {
 public:
  explicit Shrinker(Probe probe);

  // `failure` must fail as it says. So does the result, which is never less simple.
  Result shrink(Failure failure, const Options& options);

  // Only the start of shrink(): the few runs that take most off a large input. It leaves boards above the
  // sizes of the tiny inputs.
  Result cut_down(Failure failure, const Options& options);

  // The first of a fixed list of tiny inputs that is simpler than `bound` and fails in a way that is
  // `wanted`. Whatever input a bug was found on, this leads to the same one.
  std::optional<Failure> first_tiny_failure(const Input& bound,
                                            const std::function<bool(const std::string&)>& wanted,
                                            const Options& options);

  using Memory = std::unordered_map<std::string, std::vector<Symptom>>;

 private:
  struct Adapter;
  std::shared_ptr<Adapter> adapter_;
};

}  // namespace mahjong::shrink
