// The solutions of a package, ours and the setter's: each must get what it is listed for.
#pragma once

#include "mahjong/data/grader.hpp"
#include "mahjong/data/subject.hpp"
#include "mahjong/formats/format.hpp"

namespace mahjong::data {

using formats::Draft;
using formats::Format;
using formats::PackedSolution;

class Solutions {
 public:
  // Builds the solutions for a draft with all its tests. Throws InputError if the setter's cannot be built.
  Solutions(const Subject& subject, const OwnFiles& own, const Draft& draft, const Format& format,
            unsigned jobs, report::Console& console);

  // The grader runs the solutions with time to spare, to show how far from the limit they are.
  Grader& grader() { return *grader_; }

  // Call this after the solutions have run on every test. Returns advice on the time limit, if the setter has
  // solutions. Throws InputError if one that should pass fails, or one that should fail passes.
  std::string add_to(Draft& draft) const;

 private:
  support::TemporaryFolder folder_;
  std::vector<PackedSolution> packed_;  // the setter's accepted ones, ours, and the wrong ones
  std::size_t accepted_;                // how many of them
  std::size_t ours_ = ~std::size_t{0};  // its place, if the problem has a solution
  const Format& format_;

  std::unique_ptr<Grader> grader_;
};

}  // namespace mahjong::data
