#include "mahjong/gen/generate.hpp"

#include "cases.hpp"
#include "checklist/aims.hpp"
#include "mahjong/gen/checklist.hpp"
#include "structures.hpp"

namespace mahjong::gen {
namespace {

Index size_of_case(const Id& id, Index index, Random& random) {
  if (id.cases == 1 || id.sizes == Sizes::same) return id.n;
  if (id.sizes == Sizes::random) return index == id.seed % id.cases ? id.n : random.between(id.min_n, id.n);
  const Index step = id.sizes == Sizes::rising ? index : id.cases - 1 - index;
  return id.min_n + static_cast<Index>(std::uint64_t{id.n - id.min_n} * step / (id.cases - 1));
}

}  // namespace

Draft& start_draft(Index n, const Id& id, Random& random) {
  thread_local Draft draft;
  draft.start(n, drawn(id.twins, Twins::aligned, random), id.max_colour, random);
  return draft;
}

Origin build_family(Draft& draft, const Family& family) {
  const bool fits = draft.n >= family.smallest_n;
  (fits ? family.build : build_shuffle)(draft);
  return {&family, fits ? family.planted : std::nullopt};
}

Origin finish_draft(Draft& draft, const Id& id, Case& problem, Origin origin) {
  Random& random = draft.random();
  if (!draft.fit_colours()) origin.planted.reset();
  Colours colours = id.colours != Colours::mixed ? id.colours : draft.colours;
  if (colours == Colours::mixed && draft.order_matters && random.one_in(2))
    colours = random.one_in(2) ? Colours::built : Colours::built_reversed;
  paint(draft, drawn(colours, Colours::boundaries, random), problem);
  set_costs(id.costs, id.max_cost, random, problem);
  return origin;
}

Origin generate_case(const Id& id, Index index, Case& problem) {
  if (id.files != 0) return build_data_case(id, index, problem);
  Random random(id.seed, std::uint64_t{id.n} << 32U | index);
  if (id.part != 0) {
    const Features aim = checklist_of(id)->parts[id.part - 1].aims[index];
    build_aimed(aim, id, random, problem);
    return {id.family, aim.kind};
  }
  if (id.constant != 0) return build_around_constant(id, index, random, problem);
  const std::string_view chooser = id.family->build == nullptr ? id.family->name : "";
  if (chooser == "repeated") return build_repeated(id, index, random, problem);
  const Index n = size_of_case(id, index, random);
  if (chooser == "varied") return build_varied(n, id, random, problem);
  if (chooser == "corner" || chooser == "edge" || chooser == "tour")
    return build_in_series(n, id, index, random, problem);
  const Family& family = id.family->build != nullptr ? *id.family : draw_family(n, random);
  Draft& draft = start_draft(n, id, random);
  return finish_draft(draft, id, problem, build_family(draft, family));
}

Generated generate(const Id& id) {
  Generated file{Input(id.cases), std::vector<Origin>(id.cases)};
  for (Index index = 0; index < id.cases; ++index)
    file.origins[index] = generate_case(id, index, file.input[index]);
  return file;
}

}  // namespace mahjong::gen
