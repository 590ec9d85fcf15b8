// Shrinks a test on its spec's model.
#pragma once

#include <string>
#include <vector>

#include "mahjong/engine/problem.hpp"
#include "source.hpp"

namespace mahjong::given {

class SpecPasses final : public engine::Passes {
 public:
  // The references must outlive the passes.
  SpecPasses(const spec::Model& model, const Source& source, const engine::TestLoader& loader)
      : model_(model), source_(source), loader_(loader) {}

  void shrink(engine::Gate& gate) const override;
  std::vector<std::string> what_matters(const engine::Failure& failure,
                                        const engine::Variation& fails) const override;

 private:
  void edit(engine::Gate& gate) const;

  const spec::Model& model_;
  const Source& source_;
  const engine::TestLoader& loader_;
};

}  // namespace mahjong::given
