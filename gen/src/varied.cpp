// The `varied` family: any structure, on all of the board or a part, with its deciding cells and colours
// anywhere.
#include "cases.hpp"
#include "checklist/aims.hpp"
#include "checklist/placing.hpp"
#include "structures.hpp"

namespace mahjong::gen {

Origin build_varied(Index n, const Id& id, Random& random, Case& problem) {
  Origin origin;
  const std::optional<Features> aim =
      random.one_in(3) ? draw_structure(n, id.max_colour, random) : std::nullopt;
  if (aim) {
    build_aimed(*aim, id, random, problem);
    origin = {id.family, aim->kind};
  } else {
    Draft& draft = start_draft(random.one_in(4) ? random_magnitude(n, random) : n, id, random);
    origin = build_family(draft, draw_varied_family(draft.n, random));
    if (draft.n < n) draft.pad_to(n);
    origin = finish_draft(draft, id, problem, origin);
    if (random.one_in(2)) return origin;
  }
  Analysis analysis = analyse(problem);
  if (n > 2) move_deciders(problem, analysis, any_value_of<Where>(Feature::where, random), random);
  if (random.one_in(2))
    reach_ends(problem, analysis, any_value_of<Ends>(Feature::colours, random), id.max_colour);
  if (random.one_in(2))
    rank_deciders(problem, analysis, any_value_of<Rank>(Feature::deciding_colours, random));
  return origin;
}

}  // namespace mahjong::gen
