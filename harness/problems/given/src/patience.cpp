#include "patience.hpp"

#include <algorithm>

namespace mahjong::given {
namespace {

constexpr double first_credit = 3;  // seconds
constexpr double credit_for_a_second = 0.2;
constexpr double least_seconds = 0.1;  // on top of a start

bool is_within(const spec::Weight& light, const spec::Weight& heavy) {
  return light.longest <= heavy.longest && light.values <= heavy.values && light.bits <= heavy.bits;
}

}  // namespace

std::optional<double> Patience::seconds_for(const spec::Weight& weight, double start_up_seconds) {
  const std::lock_guard lock(mutex_);
  const double credit = first_credit + credit_for_a_second * clock_.seconds() - lost_seconds_;
  const double seconds = start_up_seconds + std::max(least_seconds, credit / 3);
  const auto is_too_heavy = [&](const Run& timeout) {
    return is_within(timeout.weight, weight) && seconds < 2 * timeout.seconds;
  };
  if (std::ranges::any_of(timeouts_, is_too_heavy)) return std::nullopt;
  const auto heavier =
      std::ranges::find_if(answers_, [&](const Run& answer) { return is_within(weight, answer.weight); });
  if (heavier != answers_.end()) return std::max(seconds, 2 * heavier->seconds);
  return credit > 0 ? std::optional(seconds) : std::nullopt;
}

std::optional<double> Patience::seconds_when_waiting(const spec::Weight& weight, double whole_limit,
                                                     double least) {
  const std::lock_guard lock(mutex_);
  const bool is_brute_force =
      std::ranges::any_of(timeouts_, [&](const Run& run) { return run.seconds >= whole_limit; });
  const double seconds = is_brute_force ? std::min(least, whole_limit) : whole_limit;
  const auto is_too_heavy = [&](const Run& timeout) {
    return is_within(timeout.weight, weight) && timeout.seconds >= seconds;
  };
  return std::ranges::any_of(timeouts_, is_too_heavy) ? std::nullopt : std::optional(seconds);
}

double Patience::seconds_when_shrinking(double start_up_seconds) {
  const std::lock_guard lock(mutex_);
  return start_up_seconds + least_seconds + 2 * slowest_answer_;
}

bool Patience::has_timed_out() {
  const std::lock_guard lock(mutex_);
  return !timeouts_.empty();
}

void Patience::add_answer(const spec::Weight& weight, double seconds) {
  const std::lock_guard lock(mutex_);
  slowest_answer_ = std::max(slowest_answer_, seconds);
  std::erase_if(timeouts_, [&](const Run& timeout) {
    return is_within(timeout.weight, weight) && timeout.seconds < seconds;
  });
  if (std::ranges::any_of(answers_, [&](const Run& answer) { return is_within(weight, answer.weight); }))
    return;
  std::erase_if(answers_, [&](const Run& answer) { return is_within(answer.weight, weight); });
  answers_.push_back({weight, seconds});
}

void Patience::add_timeout(const spec::Weight& weight, double seconds) {
  const std::lock_guard lock(mutex_);
  lost_seconds_ += seconds;
  std::erase_if(timeouts_, [&](const Run& timeout) {
    return is_within(weight, timeout.weight) && timeout.seconds <= seconds;
  });
  timeouts_.push_back({weight, seconds});
}

}  // namespace mahjong::given
