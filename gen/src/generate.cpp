#include "mahjong/gen/generate.hpp"

#include "costs.hpp"
#include "paint.hpp"
#include "structures.hpp"

namespace mahjong::gen {
namespace {

Index size_of_case(const Id& id, Index index, Random& random) {
  if (id.cases == 1 || id.sizes == Sizes::same) return id.n;
  if (id.sizes == Sizes::random) return index == id.seed % id.cases ? id.n : random.between(1, id.n);
  const Index step = id.sizes == Sizes::rising ? index : id.cases - 1 - index;
  return 1 + static_cast<Index>(std::uint64_t{id.n - 1} * step / (id.cases - 1));
}

template <class Value>
Value drawn(Value value, Value last, Random& random) {
  return value == Value::mixed ? static_cast<Value>(random.between(1, static_cast<Index>(last))) : value;
}

}  // namespace

Origin generate_case(const Id& id, Index index, Case& problem) {
  Random random(id.seed, std::uint64_t{id.n} << 32U | index);
  const Index n = size_of_case(id, index, random);
  const Family& family = id.family->build != nullptr ? *id.family : draw_family(n, random);
  const bool fits = n >= family.smallest_n;

  thread_local Draft draft;  // for its buffers alone
  draft.start(n, drawn(id.twins, Twins::aligned, random), id.max_colour, random);
  (fits ? family.build : build_shuffle)(draft);
  const bool intact = draft.fit_colours();

  Colours colours = id.colours;
  if (colours == Colours::mixed && draft.order_matters && random.one_in(2)) {
    colours = random.one_in(2) ? Colours::built : Colours::built_reversed;
  }
  paint(draft, drawn(colours, Colours::boundaries, random), problem);
  set_costs(drawn(id.costs, Costs::extreme, random), id.max_cost, random, problem);
  return {&family, fits && intact ? family.planted : std::nullopt};
}

Generated generate(const Id& id) {
  Generated file{Input(id.cases), std::vector<Origin>(id.cases)};
  for (Index index = 0; index < id.cases; ++index)
    file.origins[index] = generate_case(id, index, file.input[index]);
  return file;
}

}  // namespace mahjong::gen
