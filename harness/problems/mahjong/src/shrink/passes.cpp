#include "mahjong/boards/passes.hpp"

#include "mahjong/boards/order.hpp"
#include "mahjong/boards/slowness.hpp"
#include "mahjong/gen/generate.hpp"
#include "passes.hpp"

namespace mahjong::boards {
namespace {

struct Pass {
  std::string_view name;
  void (*run)(shrink::Gate&);
  bool changes_size;
};

constexpr auto pass_table = std::to_array<Pass>({
    {"drop cases", shrink::drop_cases, true},
    {"rebuild smaller", shrink::rebuild_smaller, true},
    {"keep trades", shrink::keep_trades, true},
    {"crop boards", shrink::crop_boards, true},
    {"cut routes", shrink::cut_routes, true},
    {"lower costs", shrink::lower_costs, false},
    {"lower colours", shrink::lower_colours, false},
    {"settle tiles", shrink::settle_tiles, false},
    {"split twins", shrink::split_twins, false},
    {"rearrange", shrink::rearrange, false},
});

constexpr std::string_view catalogue_pass = "try tiny cases";

bool is_readable(const Input& input) { return largest_n(input) <= 12; }

// Nobody reads a large board, so its detail gets a fixed effort and not all the time there is. That
// also keeps the result from depending on the speed of the machine.
bool run_round(engine::Gate& gate, const Limits& limits) {
  constexpr std::uint64_t tries_on_a_large_board = 150;
  shrink::Gate board_gate(gate, limits);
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
  shrink::Gate board_gate(gate, limits_);
  if (largest_n(board_gate.best()) <= shrink::largest_tiny_n) return;
  gate.pass = "regenerate smaller";
  if (const Regenerate regenerate = regenerator(gate.rules())) regenerate_smaller(board_gate, regenerate);
  if (is_readable(board_gate.best()) || !gate.rules().share_files) return;
  gate.pass = "drop cases";
  drop_cases(board_gate);
  gate.pass = "rebuild smaller";
  if (board_gate.best().size() == 1) rebuild_above_tiny(board_gate);
}

BoardPasses::Regenerate BoardPasses::regenerator(const engine::Gate::Rules& rules) {
  if (rules.origin.empty()) return nullptr;
  gen::Id id = gen::parse_id(rules.origin);
  if (id.part != 0) return nullptr;  // under another limit it is another file
  // A slow file is better off with fewer cases, and there is time for few runs of it.
  if (!rules.share_files && id.cases > 1) return nullptr;
  return [id](Index n) mutable {
    id.n = n;
    id.min_n = std::min(id.min_n, n);
    return gen::generate(id).input;
  };
}

std::optional<engine::Failure> BoardPasses::search_catalogue(
    engine::Gate& gate, const std::function<bool(const engine::Signature&)>& wanted) const {
  gate.pass = catalogue_pass;
  shrink::Gate board_gate(gate, limits_);
  return shrink::search_catalogue(board_gate, wanted);
}

engine::TestPointer BoardPasses::find_slow_test(const engine::Test& bound, const std::string& origin,
                                                const engine::Timer& timer, double too_slow, double seconds,
                                                const engine::Clock& clock) const {
  std::optional<Input> slow = shrink::small_slow_input(
      input_of(bound), [&](const Input& input, double patience) { return timer(test_of(input), patience); },
      {limits_, too_slow, seconds, origin.empty() ? std::nullopt : std::optional(gen::parse_id(origin))},
      clock);
  return slow ? test_of(std::move(*slow)) : nullptr;
}

}  // namespace mahjong::boards
