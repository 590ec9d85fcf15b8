#include "screening.hpp"

namespace mahjong::engine {

// The planned tests are few, and aim at a case's place in its file too. A quick starter gets them as they
// are.
bool Screening::wants(std::size_t program, bool is_planned) {
  const std::lock_guard lock(mutex_);
  Record& record = records_[program];
  if (record.single_runs < tuning::runs_before_joining ||
      (is_planned && record.single_seconds < tuning::quick_start_seconds))
    return false;
  if (record.tests_to_wait == 0) return true;
  --record.tests_to_wait;
  return false;
}

double Screening::seconds_for(std::size_t program, std::size_t tests) {
  const std::lock_guard lock(mutex_);
  return records_[program].seconds_singly(tests);
}

void Screening::add_single_run(std::size_t program, const Judgement& judgement) {
  const std::lock_guard lock(mutex_);
  Record& record = records_[program];
  record.single_seconds = record.single_runs == 0 ? judgement.wall_seconds
                                                  : std::min(record.single_seconds, judgement.wall_seconds);
  record.single_runs = std::min(record.single_runs + 1, tuning::runs_before_joining);
}

void Screening::add_joined_run(std::size_t program, double time_limit, std::size_t tests,
                               const Judgement& judgement) {
  const std::lock_guard lock(mutex_);
  Record& record = records_[program];
  const double seconds = judgement.wall_seconds;
  const bool is_full = 2 * tests > tests_to_join_;
  if (judgement.failed() || (is_full && seconds > record.seconds_singly(tests))) {
    record.setbacks = std::min(record.setbacks + 1, tuning::most_setbacks);
    record.tests_to_wait = tuning::fewest_joined << (2 * record.setbacks);
  } else if (is_full) {
    record.setbacks = 0;
  }
  if (judgement.failed() || seconds > tuning::joined_share_of_limit * time_limit) {
    tests_to_join_ = std::max(tuning::fewest_joined, tests_to_join_ / 2);
  } else if (is_full && 2 * seconds < tuning::joined_share_of_limit * time_limit) {
    tests_to_join_ = std::min(tuning::most_joined, 2 * tests_to_join_);
  }
}

}  // namespace mahjong::engine
