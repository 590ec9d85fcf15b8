// The passes that make a failing input small.
#pragma once

#include "mahjong/boards/test.hpp"
#include "mahjong/engine/gate.hpp"
#include "mahjong/problem/limits.hpp"

namespace mahjong::boards {

class BoardPasses final : public engine::Passes {
 public:
  // Generates the same input file for another n.
  using Regenerate = std::function<Input(Index n)>;

  explicit BoardPasses(const Limits& limits) : limits_(limits) {}

  void shrink(engine::Gate& gate) const override;
  // This cut leaves the boards larger than the cases of the tiny catalogue.
  void cut_down(engine::Gate& gate) const override;
  std::optional<engine::Failure> search_catalogue(
      engine::Gate& gate, const std::function<bool(const engine::Signature&)>& wanted) const override;
  engine::TestPointer find_slow_test(const engine::Test& bound, const std::string& origin,
                                     const engine::Timer& timer, double too_slow, double seconds,
                                     const engine::Clock& clock) const override;
  std::vector<std::string> what_matters(const engine::Failure& failure,
                                        const engine::Variation& fails) const override;

 private:
  static Regenerate regenerator(const engine::Gate::Rules& rules);

  Limits limits_;
};

}  // namespace mahjong::boards
