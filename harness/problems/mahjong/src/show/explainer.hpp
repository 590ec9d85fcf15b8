#pragma once

#include "mahjong/boards/test.hpp"

namespace mahjong::boards {

std::string_view embedded_style();
std::string_view embedded_script();

class BoardExplainer final : public engine::Explainer {
 public:
  // Describes the boards, and the expected and the given answer with the reason.
  std::string text(const engine::Failure& failure) const override;
  std::string html(const engine::Failure& failure, double& page_room) const override;
  std::string_view page_style() const override { return embedded_style(); }
  std::string_view page_script() const override { return embedded_script(); }
};

// Returns HTML for the right answer to a case and why; if `drawn`, also the data to draw it and its proof.
// `wrong` is the program's line for this case, if that was wrong.
std::string html_proof(const Case& problem, const engine::Mismatch* wrong, bool drawn);

}  // namespace mahjong::boards
