// What a problem and its referees share.
#pragma once

#include "source.hpp"

namespace mahjong::given {

struct Parts {
  const Description problem;
  const Helpers helpers;
  const engine::Scope scope;
  Trust trust{.protocol = problem.package.has(problem.checker) ? problem.package.protocol : Protocol::unknown,
              .interactor_protocol =
                  problem.package.has(problem.interactor) ? problem.package.protocol : Protocol::unknown};
  const std::unique_ptr<Source> source = source_for(*this);

  Caller new_caller() { return {problem, helpers, trust}; }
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
