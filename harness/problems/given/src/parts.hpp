// What a problem and its referees share.
#pragma once

#include <mutex>

#include "mahjong/problem/error.hpp"
#include "source.hpp"

namespace mahjong::given {

// An ID's hash is not that of the input which is made now.
class ChangedInput : public InputError {
 public:
  using InputError::InputError;
};

struct Parts {
  const Description problem;
  const Helpers helpers;
  const engine::Scope scope;
  Trust trust{.protocol = problem.package.has(problem.checker) ? problem.package.protocol : Protocol::unknown,
              .interactor_protocol =
                  problem.package.has(problem.interactor) ? problem.package.protocol : Protocol::unknown};
  std::mutex mutex = {};
  std::vector<std::unique_ptr<Caller>> idle_callers = {};
  const std::unique_ptr<Source> source = source_for(*this);

  Caller new_caller() { return {problem, helpers, trust}; }

  // Starting a caller's launcher takes longer than a small run, so one that is lent is kept for the next use.
  // Thread-safe.
  std::shared_ptr<Caller> lend_caller() {
    const std::lock_guard lock(mutex);
    if (idle_callers.empty()) idle_callers.push_back(std::make_unique<Caller>(problem, helpers, trust));
    Caller* const caller = idle_callers.back().release();
    idle_callers.pop_back();
    return {caller, [this](Caller* used) {
              const std::lock_guard again(mutex);
              idle_callers.emplace_back(used);
            }};
  }
};

// `misreading` is as in engine::Legend.
engine::ProblemPointer make_problem(std::shared_ptr<Parts> parts, const std::string& misreading = "");

// These three are defined in stored.cpp.
engine::Scope scope_of(const Description& problem, const Helpers& helpers);
// Returns a stored run's description. If an earlier release misread its statement, it loses its spec, so that
// the run keeps its findings; `misreading` then says so. Throws InputError.
Description description_in(const engine::Scope& scope, std::string& misreading);
// Throws InputError if the scope is from a newer release.
const engine::Definition& definition_in(const engine::Scope& scope);

}  // namespace mahjong::given
