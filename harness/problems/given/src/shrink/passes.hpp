// Shrinks a test whose format is unknown.
#pragma once

#include "helpers.hpp"
#include "mahjong/engine/problem.hpp"
#include "shrink/text_gate.hpp"
#include "source.hpp"

namespace mahjong::given {

class TextPasses final : public engine::Passes {
 public:
  // The references must outlive the passes. The problem's is_in_scope() is the validator.
  TextPasses(const Description& described, const Source& source, const engine::Problem& problem)
      : description_(described), source_(source), problem_(problem) {}

  static bool is_simpler(const engine::Test& a, const engine::Test& b) {
    return is_simpler_text(a.text(), b.text());
  }

  void shrink(engine::Gate& gate) const override;

 private:
  void edit(engine::Gate& gate) const;

  const Description& description_;
  const Source& source_;
  const engine::Problem& problem_;
};

}  // namespace mahjong::given
