// A user's problem at work: a description, with its programs built.
#pragma once

#include "mahjong/data/subject.hpp"
#include "mahjong/engine/run.hpp"
#include "mahjong/report/console.hpp"
#include "mahjong/spec/generate.hpp"

namespace mahjong::given {

// Builds the problem's own programs, and the user's `programs` beside them. For one of its own it throws as
// engine::Runner::load does.
std::shared_ptr<const description::OpenProblem> open(description::Description problem,
                                                     const description::Words& programs = {});

// Opens a stored run's problem, which can judge the run's findings from `folder` alone.
std::shared_ptr<const description::OpenProblem> open_run(const engine::Run& run, const support::Path& folder,
                                                         const toolchain::Options& running);

struct BuildTarget {
  support::Path out;
  bool keeps_layout = false;  // of the problem's package
  unsigned jobs = 1;
};

// Opens the problem for the builder of judge data. Throws InputError if the target cannot hold it.
std::unique_ptr<data::Subject> subject(description::Description problem, const BuildTarget& target,
                                       report::Console& console);

// Returns the scope of a problem whose programs are not built.
engine::Scope scope_of(const description::Description& problem);

// Returns a problem that runs none of its programs, for reading and merging stored runs. Throws InputError if
// the scope is damaged, or from a newer release.
engine::ProblemPointer stored_problem(const engine::Scope& scope);

// Returns the ID of an input that the spec generates with these caps on its lengths and cases.
std::string id_of(const description::Statement& statement, const spec::Draw& draw);

}  // namespace mahjong::given
