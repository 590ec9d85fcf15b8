#include "joining.hpp"

#include <algorithm>

namespace mahjong::engine {

// Planned tests are few, and also aim at a case's place in its file. A quick starter gets them unjoined.
bool Joining::wants(std::size_t program, bool is_planned) {
  const std::lock_guard lock(mutex_);
  Record& record = records_[program];
  if (record.singles.tests < tuning::runs_before_joining ||
      (is_planned && record.least_seconds < tuning::quick_start_seconds))
    return false;
  if (record.tests_to_wait == 0) return true;
  --record.tests_to_wait;
  return false;
}

double Joining::Record::seconds_singly(Batch batch) const {
  const double working = seconds - least_seconds * static_cast<double>(singles.tests);
  return least_seconds * static_cast<double>(batch.tests) +
         working * static_cast<double>(batch.cases) /
             static_cast<double>(std::max<std::size_t>(singles.cases, 1));
}

double Joining::seconds_for(std::size_t program, Batch batch) {
  const std::lock_guard lock(mutex_);
  return tuning::joined_patience * records_[program].seconds_singly(batch);
}

void Joining::add_single_run(std::size_t program, std::size_t cases, const Judgement& judgement) {
  const std::lock_guard lock(mutex_);
  Record& record = records_[program];
  const double seconds = judgement.wall_seconds;
  record.least_seconds = record.singles.tests == 0 ? seconds : std::min(record.least_seconds, seconds);
  record.seconds += seconds;
  record.singles = {record.singles.tests + 1, record.singles.cases + cases};
}

void Joining::add_joined_run(std::size_t program, double time_limit, Batch batch,
                             const Judgement& judgement) {
  const std::lock_guard lock(mutex_);
  Record& record = records_[program];
  const double seconds = judgement.wall_seconds;
  const bool is_full = 2 * batch.tests > tests_to_join_;
  if (judgement.failed() || (is_full && seconds > record.seconds_singly(batch))) {
    record.setbacks = std::min(record.setbacks + 1, tuning::most_setbacks);
    record.tests_to_wait = tuning::fewest_joined << (2 * record.setbacks);
  } else if (is_full) {
    record.setbacks = 0;
  }
  const double longest = std::min(tuning::joined_share_of_limit * time_limit, tuning::longest_joined_seconds);
  record.cases_to_join =
      judgement.failed() || seconds <= 0 ? any_number : static_cast<double>(batch.cases) * longest / seconds;
  cases_to_join_ = std::ranges::min(records_, {}, &Record::cases_to_join).cases_to_join;
  if (judgement.failed()) {
    tests_to_join_ = std::max(tuning::fewest_joined, tests_to_join_ / 2);
  } else if (is_full) {
    tests_to_join_ = std::min(tuning::most_joined, 2 * tests_to_join_);
  }
}

}  // namespace mahjong::engine
