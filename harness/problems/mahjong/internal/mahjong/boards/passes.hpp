// The passes that make a failing input small.
#pragma once

#include "mahjong/boards/test.hpp"
#include "mahjong/engine/gate.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::boards {

// Orders inputs strictly and totally: fewer cases, fewer cells, fewer cells that differ between the boards,
// fewer twins, smaller colours, smaller costs, and last the numbers as they are written.
bool simpler(const Input& a, const Input& b);

class BoardPasses final : public engine::Passes {
 public:
  explicit BoardPasses(const Limits& limits) : limits_(limits) {}

  void shrink(engine::Gate& gate) const override;
  // This cut leaves the boards larger than the cases of the tiny catalogue.
  void cut_down(engine::Gate& gate) const override;
  std::optional<engine::Failure> search_catalogue(
      engine::Gate& engine_gate, const std::function<bool(const engine::Signature&)>& wanted) const override;

  std::vector<std::string> what_matters(const engine::Failure& failure,
                                        const engine::Variation& fails) const override;

 private:
  Limits limits_;
};

}  // namespace mahjong::boards
