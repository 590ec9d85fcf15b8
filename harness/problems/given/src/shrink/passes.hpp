// Shrinks a test on its spec's model if it has one, and else as plain text.
#pragma once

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
  std::vector<std::string> what_matters(const engine::Failure& failure,
                                        const engine::Variation& fails) const override;

 private:
  void edit(engine::Gate& gate) const;
  // This and what_matters() are defined in spec_passes.cpp.
  void shrink_on(const spec::Model& model, engine::Gate& gate) const;

  const Description& description_;
  const Source& source_;
  const engine::Problem& problem_;
};

}  // namespace mahjong::given
