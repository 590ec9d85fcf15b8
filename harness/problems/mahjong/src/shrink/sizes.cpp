// Shrinking passes that drop cases, or rebuild the same shape on a smaller board.
#include <algorithm>

#include "mahjong/gen/generate.hpp"
#include "passes.hpp"

namespace mahjong::boards {
namespace {

using Shape = gen::Id;  // a family at one end of the twins and colours axes

constexpr std::array trial_sizes{1U, 2U, 3U, 4U, 6U, 8U, 12U, 16U, 32U, 64U};

// Rebuilds `model` from `shape` at size n, keeping its costs and its number of cases.
Input rebuilt(const Input& model, Shape shape, Index n) {
  shape.n = n;
  Input input(model.size());
  for (Index i = 0; i < model.size(); ++i) {
    gen::generate_case(shape, i, input[i]);
    input[i].row_cost = model[i].row_cost;
    input[i].column_cost = model[i].column_cost;
  }
  return input;
}

// Finds a shape that fails at size n, and then its threshold above `too_small`.
bool try_shapes(Gate& gate, std::vector<Shape> shapes, Index too_small, Index n) {
  std::erase_if(shapes, [&](const Shape& shape) { return n < shape.family->smallest_n; });
  // A failure that needs a large board exhausts some resource, and the last shapes use the most.
  if (n > trial_sizes.back()) std::reverse(shapes.begin(), shapes.end());
  const std::optional<std::size_t> taken =
      gate.offer_first(shapes.size(), [&](std::size_t i) { return rebuilt(gate.best(), shapes[i], n); });
  if (!taken) return false;
  least_accepted(too_small + 1, n, [&](std::uint64_t size) {
    return gate.offer(rebuilt(gate.best(), shapes[*taken], static_cast<Index>(size)));
  });
  return true;
}

// Small boards are cheap to try, so climb before descending. Returns the last size that no shape failed at.
Index climb(Gate& gate, const std::vector<Shape>& shapes, Index too_small) {
  for (const Index size : trial_sizes) {
    if (size <= too_small) continue;
    if (size >= largest_n(gate.best()) || try_shapes(gate, shapes, too_small, size)) break;
    too_small = size;
  }
  return too_small;
}

// Returns every shape that a failure can be rebuilt from at another size, simplest first.
std::vector<Shape> all_shapes(const Limits& limits) {
  std::vector<Shape> shapes;
  for (const auto& [twins, colours] :
       {std::pair{gen::Twins::none, gen::Colours::built}, {gen::Twins::all, gen::Colours::limit}}) {
    for (const gen::Family* family : gen::families()) {
      if (family->build == nullptr) continue;
      shapes.push_back(
          {.family = family, .colours = colours, .twins = twins, .max_colour = limits.max_colour});
    }
  }
  return shapes;
}

}  // namespace

void drop_cases(Gate& gate) {
  if (gate.best().size() == 1) return;
  if (const std::optional<std::size_t> at = blamed_case(gate.observe(gate.best()))) {
    if (*at < gate.best().size() && !gate.offer(slice(gate.best(), *at, *at + 1)))
      gate.offer(slice(gate.best(), 0, *at + 1));
  }
  for_each_chunk([&] { return gate.best().size(); }, 64,
                 [&](std::size_t begin, std::size_t end) {
                   Input rest = gate.best();
                   rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(begin),
                              rest.begin() + static_cast<std::ptrdiff_t>(end));
                   return gate.offer(rest);
                 });
}

void regenerate_smaller(Gate& gate, gen::Id id) {
  if (id.part != 0) return;  // under another limit it is another file
  // A slow file is better off with fewer cases, and there is time for few runs of it.
  if (!gate.shares_files() && id.cases > 1) return;
  // Many large cases make each step costly, and often the first is enough.
  if (largest_n(gate.best()) > trial_sizes.back()) gate.offer(slice(gate.best(), 0, 1));
  least_accepted(largest_tiny_n + 1, largest_n(gate.best()), [&](std::uint64_t n) {
    id.n = static_cast<Index>(n);
    id.min_n = std::min(id.min_n, id.n);
    return gate.offer(slice(gen::generate(id).input, 0, gate.best().size()));
  });
}

void rebuild_above_tiny(Gate& gate) { climb(gate, all_shapes(gate.limits()), largest_tiny_n); }

void rebuild_smaller(Gate& gate) {
  const std::vector<Shape> shapes = all_shapes(gate.limits());
  const auto size = [&] { return largest_n(gate.best()); };
  const Index too_small = climb(gate, shapes, 0);
  // Cores and chains come in even sizes, so a failure can skip one.
  while (size() > too_small + 1 && (try_shapes(gate, shapes, too_small, size() - 1) ||
                                    (size() <= trial_sizes.back() && size() > too_small + 2 &&
                                     try_shapes(gate, shapes, too_small, size() - 2)))) {
  }
  // Take the simplest shape that fails at this size, so that different starts meet.
  if (gate.best().size() > 1 || (size() > trial_sizes.back() && !gate.shares_files())) return;
  std::vector<Input> candidates;
  candidates.reserve(shapes.size());
  for (const Shape& shape : shapes) candidates.push_back(rebuilt(gate.best(), shape, size()));
  std::sort(candidates.begin(), candidates.end(), simpler);
  gate.offer_first(candidates.size(), [&](std::size_t i) { return candidates[i]; });
}

}  // namespace mahjong::boards
