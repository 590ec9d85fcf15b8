// Fewer cases, and the same shape on a smaller board.
#include <algorithm>

#include "mahjong/gen/generate.hpp"
#include "mahjong/shrink/order.hpp"
#include "passes.hpp"

namespace mahjong::shrink {
namespace {

// A family at one end of the twins and colours axes.
using Shape = gen::Id;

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

// Keeps the costs, and the number of cases.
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
bool try_shapes(Gate& gate, const std::vector<Shape>& shapes, Index too_small, Index n) {
  for (const Shape& shape : shapes) {
    if (n < shape.family->smallest_n || !gate.offer(rebuilt(gate.best(), shape, n))) continue;
    least_accepted(too_small + 1, n, [&](std::uint64_t size) {
      return gate.offer(rebuilt(gate.best(), shape, static_cast<Index>(size)));
    });
    return true;
  }
  return false;
}

}  // namespace

void drop_cases(Gate& gate) {
  const auto slice = [&](std::size_t begin, std::size_t end) {
    return Input(gate.best().begin() + static_cast<std::ptrdiff_t>(begin),
                 gate.best().begin() + static_cast<std::ptrdiff_t>(end));
  };
  if (gate.best().size() == 1) return;
  const std::vector<Symptom>& symptoms = gate.observe(gate.best());
  if (const std::optional<std::size_t> at = symptoms.empty() ? std::nullopt : symptoms.front().case_index) {
    if (!gate.offer(slice(*at, *at + 1))) gate.offer(slice(0, *at + 1));
  }
  for_each_chunk([&] { return gate.best().size(); }, 64,
                 [&](std::size_t begin, std::size_t end) {
                   Input rest = gate.best();
                   rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(begin),
                              rest.begin() + static_cast<std::ptrdiff_t>(end));
                   return gate.offer(rest);
                 });
}

// Stays above the tiny sizes, which belong to the fixed list.
void regenerate_smaller(Gate& gate, const std::function<Input(Index)>& regenerate) {
  least_accepted(5, largest_n(gate.best()),
                 [&](std::uint64_t n) { return gate.offer(regenerate(static_cast<Index>(n))); });
}

void rebuild_smaller(Gate& gate) {
  const std::vector<Shape> shapes = all_shapes(gate.limits());
  const auto size = [&] { return largest_n(gate.best()); };
  // Small boards are cheap to try, so climb before descending.
  constexpr std::array rungs{1U, 2U, 3U, 4U, 6U, 8U, 12U, 16U, 32U, 64U};
  Index too_small = 0;
  for (const Index rung : rungs) {
    if (rung >= size() || try_shapes(gate, shapes, too_small, rung)) break;
    too_small = rung;
  }
  // Cores and chains come in even sizes, so a failure can skip one.
  while (size() > too_small + 1 && (try_shapes(gate, shapes, too_small, size() - 1) ||
                                    (size() <= rungs.back() && size() > too_small + 2 &&
                                     try_shapes(gate, shapes, too_small, size() - 2)))) {
  }
  // Of the shapes that fail at this size, the simplest, so that different starts meet.
  if (gate.best().size() > 1 || size() > rungs.back()) return;
  std::vector<Input> candidates;
  candidates.reserve(shapes.size());
  for (const Shape& shape : shapes) candidates.push_back(rebuilt(gate.best(), shape, size()));
  std::sort(candidates.begin(), candidates.end(), simpler);
  for (const Input& candidate : candidates) {
    if (gate.offer(candidate)) return;
  }
}

}  // namespace mahjong::shrink
