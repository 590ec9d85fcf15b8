#include "mahjong/shrink/shrinker.hpp"

#include "mahjong/support/stop.hpp"
#include "passes.hpp"

namespace mahjong::shrink {
namespace {

struct Pass {
  std::string_view name;
  void (*run)(Gate&);
  bool changes_size;
};

constexpr auto passes = std::to_array<Pass>({
    {"drop cases", drop_cases, true},
    {"rebuild smaller", rebuild_smaller, true},
    {"crop boards", crop_boards, true},
    {"cut routes", cut_routes, true},
    {"lower costs", lower_costs, false},
    {"lower colours", lower_colours, false},
    {"settle tiles", settle_tiles, false},
    {"split twins", split_twins, false},
    {"rearrange", rearrange, false},
});

constexpr std::string_view catalogue_pass = "try tiny cases";

// Before the passes, while the input is still large enough for any tiny one to beat it.
void try_tiny_cases(Gate& gate, const Options& options) {
  gate.pass = catalogue_pass;
  // A slow program must have time left for the passes.
  gate.seconds = options.seconds / 3;
  try {
    const auto same = [&](const std::string& signature) { return signature == gate.signature(); };
    if (const std::optional<Failure> tiny = search_catalogue(gate, same)) gate.offer(tiny->input);
  } catch (const OutOfTime&) {
    gate.result.stop = Stop::out_of_time;
  }
  gate.seconds = options.seconds;
}

bool is_readable(const Input& input) { return largest_n(input) <= 12; }

// Nobody reads a large board, so its detail gets a fixed effort and not all the time there is. That
// also keeps the result from depending on the speed of the machine.
bool run_round(Gate& gate, bool sizes_only) {
  constexpr std::uint64_t tries_on_a_large_board = 150;
  const Input before = gate.best();
  for (const Pass& pass : passes) {
    if (sizes_only && !pass.changes_size) continue;
    gate.pass = pass.name;
    gate.tries_left =
        pass.changes_size || is_readable(gate.best()) ? ~std::uint64_t{0} : tries_on_a_large_board;
    try {
      pass.run(gate);
    } catch (const OutOfTries&) {
      continue;
    }
  }
  const Input& after = gate.best();
  return is_readable(after) ? after != before
                            : after.size() < before.size() || largest_n(after) < largest_n(before);
}

// Few runs, so that even a program that is slow to start gets this far.
void take_first_cuts(Gate& gate, const Options& options) {
  if (largest_n(gate.best()) <= largest_tiny_n) return;
  gate.pass = "regenerate smaller";
  if (options.regenerate) regenerate_smaller(gate, options.regenerate);
  if (is_readable(gate.best()) || !options.share_files) return;
  gate.pass = "drop cases";
  drop_cases(gate);
  gate.pass = "rebuild smaller";
  if (gate.best().size() == 1) rebuild_above_tiny(gate);
}

Result until_stopped(Gate& gate, const std::function<void()>& work) {
  try {
    work();
  } catch (const OutOfTime&) {
    gate.result.stop = Stop::out_of_time;
  } catch (const support::Interrupted&) {
    gate.result.stop = Stop::interrupted;
  }
  return std::move(gate.result);
}

}  // namespace

Result Shrinker::shrink(Failure failure, const Options& options) {
  Gate gate(std::move(failure), probe_, memory_, options);
  return until_stopped(gate, [&] {
    take_first_cuts(gate, options);
    try_tiny_cases(gate, options);
    while (run_round(gate, options.sizes_only)) {
    }
  });
}

Result Shrinker::cut_down(Failure failure, const Options& options) {
  Gate gate(std::move(failure), probe_, memory_, options);
  return until_stopped(gate, [&] { take_first_cuts(gate, options); });
}

std::optional<Failure> Shrinker::first_tiny_failure(const Input& bound,
                                                    const std::function<bool(const std::string&)>& wanted,
                                                    const Options& options) {
  Gate gate({bound, ""}, probe_, memory_, options);
  gate.pass = catalogue_pass;
  std::optional<Failure> found;
  until_stopped(gate, [&] { found = search_catalogue(gate, wanted); });
  return found;
}

}  // namespace mahjong::shrink
