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

}  // namespace

Result Shrinker::shrink(Failure failure, const Options& options) {
  Gate gate(std::move(failure), probe_, memory_, options);
  try {
    // First, while the input is still large enough for any tiny one to beat it.
    gate.pass = catalogue_pass;
    const auto same = [&](const std::string& signature) { return signature == gate.signature(); };
    if (const std::optional<Failure> tiny = search_catalogue(gate, same)) gate.offer(tiny->input);
    for (Input before; before != gate.best();) {
      before = gate.best();
      for (const Pass& pass : passes) {
        gate.pass = pass.name;
        if (pass.changes_size || !options.sizes_only) pass.run(gate);
      }
    }
  } catch (const OutOfTime&) {
    gate.result.stop = Stop::out_of_time;
  } catch (const support::Interrupted&) {
    gate.result.stop = Stop::interrupted;
  }
  return std::move(gate.result);
}

std::optional<Failure> Shrinker::first_tiny_failure(const Input& bound,
                                                    const std::function<bool(const std::string&)>& wanted,
                                                    const Options& options) {
  Gate gate({bound, ""}, probe_, memory_, options);
  gate.pass = catalogue_pass;
  try {
    return search_catalogue(gate, wanted);
  } catch (const OutOfTime&) {
    return std::nullopt;
  } catch (const support::Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace mahjong::shrink
