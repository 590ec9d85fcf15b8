#include "mahjong/engine/gate.hpp"

#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::engine {

Gate::Gate(Failure start, Probe probe, Cache& cache, const Problem& problem, const Clock& clock, Rules rules)
    : best_(std::move(start)),
      probe_(std::move(probe)),
      cache_(cache),
      problem_(problem),
      clock_(clock),
      rules_(std::move(rules)) {}

Gate::Stop Gate::run(const std::function<void()>& passes) {
  try {
    run_within(1, passes);
  } catch (const support::Interrupted&) {
    stop_ = Stop::interrupted;
  }
  return stop_;
}

void Gate::run_within(double share, const std::function<void()>& work) {
  const double before = std::exchange(share_, share);
  try {
    work();
  } catch (const OutOfTime&) {
    stop_ = Stop::out_of_time;
  }
  share_ = before;
}

void Gate::require_time() const {
  support::throw_if_stopped();
  if (clock_.now() - start_ > share_ * rules_.seconds) throw OutOfTime{};
}

bool Gate::admits(const Test& candidate) const {
  return problem_.is_in_scope(candidate) && problem_.is_simpler(candidate, *best_.input);
}

bool Gate::offer(const TestPointer& candidate) {
  if (!admits(*candidate)) return false;
  const Judgement& judgement = observe(candidate);
  if (judgement.signature != best_.judgement.signature) return false;
  best_ = {candidate, judgement};
  return true;
}

const Judgement& Gate::observe(const TestPointer& test) {
  require_time();
  if (tries_left == 0) throw OutOfTries{};
  --tries_left;
  const std::string key = support::sha256(test->text());
  auto known = cache_.find(key);
  if (known == cache_.end()) {
    if (rules_.progress) rules_.progress(*this);
    known = cache_.emplace(key, probe_(*test)).first;
  }
  const Judgement& judgement = known->second;
  if (judgement.failed() && judgement.signature != best_.judgement.signature) {
    TestPointer& other = others_[judgement.signature];
    if (!other || problem_.is_simpler(*test, *other)) other = test;
  }
  return judgement;
}

}  // namespace mahjong::engine
