// The one way that a pass can change the result.
#pragma once

#include <algorithm>
#include <functional>

#include "mahjong/shrink/shrinker.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::shrink {

// Thrown through the passes when the budget ends.
struct OutOfTime {};
// Thrown out of one pass when it has used its `tries_left`.
struct OutOfTries {};

class Gate {
 public:
  Gate(Failure failure, const Probe& probe, Shrinker::Memory& memory, const Options& options)
      : signature_(std::move(failure.signature)), probe_(probe), memory_(memory), options_(options) {
    result.input = std::move(failure.input);
    seconds = options.seconds;
  }

  // A successful offer invalidates references into this.
  const Input& best() const { return result.input; }
  const Limits& limits() const { return options_.limits; }
  std::size_t cases_in_a_file() const { return std::min<std::uint64_t>(limits().max_cases, 20); }
  bool shares_files() const { return options_.share_files; }
  const std::string& signature() const { return signature_; }

  // Adopts `candidate` if it is valid, simpler than the best, and fails in the same way.
  bool offer(const Input& candidate);
  bool offer(std::size_t case_index, const Case& replacement);

  // Offers candidate(0), candidate(1), ... until one is adopted, and says which. Those that pass in a file
  // shared with others get no run of their own.
  std::optional<std::size_t> offer_first(std::size_t count,
                                         const std::function<Input(std::size_t)>& candidate);

  Input best_with(std::size_t case_index, Case replacement) const;

  // Probes any valid input, once, and keeps failures of other kinds.
  const std::vector<Symptom>& observe(const Input& input);

  std::string_view pass;
  double seconds = 0;  // from the start, until OutOfTime
  std::uint64_t tries_left = ~std::uint64_t{0};
  Result result;

 private:
  bool admits(const Input& candidate) const;
  std::optional<std::size_t> offer_first_alone(const Input& file, std::size_t begin, std::size_t end);

  std::string signature_;
  const Probe& probe_;
  Shrinker::Memory& memory_;
  const Options& options_;
  support::Stopwatch clock_;
};

Input slice(const Input& input, std::size_t begin, std::size_t end);

// The least value in [low, high) that `accept` takes, found by halving; `high` if none is.
std::uint64_t least_accepted(std::uint64_t low, std::uint64_t high,
                             const std::function<bool(std::uint64_t)>& accept);

// Calls attempt(begin, end) on all of count() items, then on halves, quarters, ... down to single items or
// `most_chunks`. A success must have removed those items, or at least some, from the count.
void for_each_chunk(const std::function<std::size_t()>& count, std::size_t most_chunks,
                    const std::function<bool(std::size_t, std::size_t)>& attempt);

}  // namespace mahjong::shrink
