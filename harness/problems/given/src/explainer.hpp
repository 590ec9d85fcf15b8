#pragma once

#include "helpers.hpp"
#include "mahjong/engine/problem.hpp"

namespace mahjong::given {

// Returns the problem's name for a report: its package's or its own, its statement's heading, or a file's.
std::string title_of(const Description& problem);
// Returns the file names of a side's solutions.
std::string names_of(const engine::Side& side);

// Shows the input, and both outputs around their first difference.
class TextExplainer final : public engine::Explainer {
 public:
  explicit TextExplainer(const Description& problem)
      : can_edit_(problem.can_check_inputs()),
        has_reference_(!problem.spec || !problem.reference.empty()),
        is_package_(problem.package),
        is_interactive_(!problem.interactor.empty()) {}

  std::string text(const engine::Failure& failure) const override;
  std::string html(const engine::Failure& failure, double& page_room) const override;

 private:
  bool could_shrink_further(const engine::Failure& failure) const;

  std::string_view answer_heading() const {
    return has_reference_ && !is_package_ ? "The reference's output" : "Expected";
  }

  bool can_edit_;
  bool has_reference_;
  bool is_package_;  // its answers may be those of its files, or of a vote
  bool is_interactive_;
};

}  // namespace mahjong::given
