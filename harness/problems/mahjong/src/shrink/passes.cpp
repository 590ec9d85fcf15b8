#include "passes.hpp"

namespace mahjong::boards {
namespace {

struct Pass {
  std::string_view name;
  void (*run)(Gate&);
  bool changes_size;
};

constexpr auto pass_table = std::to_array<Pass>({
    {"drop cases", drop_cases, true},
    {"rebuild smaller", rebuild_smaller, true},
    {"keep trades", keep_trades, true},
    {"crop boards", on_each_case<crop_boards>, true},
    {"cut routes", on_each_case<cut_routes>, true},
    {"lower costs", on_each_case<lower_costs>, false},
    {"lower colours", lower_colours, false},
    {"settle tiles", on_each_case<settle_tiles>, false},
    {"split twins", on_each_case<split_twins>, false},
    {"rearrange", on_each_case<rearrange>, false},
});

bool is_readable(const Input& input) { return largest_n(input) <= 12; }

// Nobody reads a large board, so its detail gets a fixed effort and not all the time there is. That
// also keeps the result from depending on the speed of the machine.
bool run_round(engine::Gate& gate, const Limits& limits) {
  constexpr std::uint64_t tries_on_a_large_board = 150;
  Gate board_gate(gate, limits);
  const Input before = board_gate.best();
  for (const Pass& pass : pass_table) {
    if (gate.rules().sizes_only && !pass.changes_size) continue;
    gate.pass = pass.name;
    gate.tries_left =
        pass.changes_size || is_readable(board_gate.best()) ? ~std::uint64_t{0} : tries_on_a_large_board;
    try {
      pass.run(board_gate);
    } catch (const engine::OutOfTries&) {
      continue;
    }
  }
  const Input& after = board_gate.best();
  return is_readable(after) ? after != before
                            : after.size() < before.size() || largest_n(after) < largest_n(before);
}

}  // namespace

void BoardPasses::shrink(engine::Gate& gate) const {
  cut_down(gate);
  // This runs while any tiny input would still beat the best one; a slow program must have time left.
  gate.run_within(1.0 / 3, [&] {
    const auto same = [&](const engine::Signature& signature) {
      return signature == gate.best().judgement.signature;
    };
    if (const std::optional<engine::Failure> tiny = search_catalogue(gate, same)) gate.offer(tiny->input);
  });
  while (run_round(gate, limits_)) {
  }
}

// Cutting down takes few runs, so that even a program that is slow to start gets this far.
void BoardPasses::cut_down(engine::Gate& gate) const {
  Gate board_gate(gate, limits_);
  if (largest_n(board_gate.best()) <= largest_tiny_n) return;
  gate.pass = "regenerate smaller";
  if (!gate.rules().origin.empty()) regenerate_smaller(board_gate, gen::parse_id(gate.rules().origin));
  if (is_readable(board_gate.best()) || !gate.rules().share_files) return;
  gate.pass = "drop cases";
  drop_cases(board_gate);
  gate.pass = "rebuild smaller";
  if (board_gate.best().size() == 1) rebuild_above_tiny(board_gate);
}

}  // namespace mahjong::boards
