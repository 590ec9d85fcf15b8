#include "shapes.hpp"

namespace mahjong::shrink {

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

}  // namespace mahjong::shrink
