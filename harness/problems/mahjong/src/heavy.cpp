// The boards that the search for slow inputs tries: full files of one family, colouring and share of twins.
#include "heavy.hpp"

#include <fmt/format.h>

#include "mahjong/gen/random.hpp"

namespace mahjong::boards {
namespace {

template <class Value>
void change(Value& axis, gen::Random& random) {
  // The first value is `mixed`.
  axis = static_cast<Value>(1 + random.below(gen::Axis<Value>::values.size() - 1));
}

}  // namespace

// The heavy families come first, in case time runs out.
HeavyBoards::HeavyBoards(const Scope& scope) : scope_(scope), families_(scope.families) {
  if (families_.empty()) families_.assign(gen::families().rbegin(), gen::families().rend());
  std::stable_partition(families_.begin(), families_.end(), is_heavy);
  std::erase_if(families_, [](const gen::Family* family) { return family->build == nullptr; });
}

// Twins make the work, so the first pass over the families has them.
std::string HeavyBoards::drawn(std::uint64_t seed, std::uint64_t turn) const {
  const Limits& limits = scope_.limits;
  const std::uint64_t pass = turn / families_.size();
  gen::Id id = gen::id_within(limits, *families_.at(turn % families_.size()), limits.max_n, limits.max_cases,
                              seed + pass / 2);
  id.colours = gen::Colours::limit;
  id.twins = pass % 2 == 0 ? gen::Twins::all : gen::Twins::none;
  gen::require_possible(id);
  return to_string(id);
}

std::string HeavyBoards::changed(const std::string& word, std::uint64_t seed) const {
  gen::Id id = gen::parse_id(word);
  gen::Random random(seed);
  const auto kind = random.below(4);
  if (kind < 2) change(id.colours, random);
  if (kind == 2) change(id.twins, random);
  if (kind == 3) id.seed = seed;
  return to_string(id);
}

std::string HeavyBoards::resized(const std::string& word, std::uint64_t n) const {
  gen::Id id = gen::parse_id(word);
  if (id.part != 0 || id.family->build == nullptr) return word;
  id.n = static_cast<Index>(std::clamp<std::uint64_t>(n, scope_.min_n, largest_n()));
  id.cases = static_cast<Index>(scope_.limits.max_cases);
  id.sizes = gen::Sizes::same;
  id.min_n = 1;
  id.max_colour = scope_.limits.max_colour;
  return to_string(id);
}

std::string HeavyBoards::with_cases(const std::string& word, std::size_t cases) const {
  gen::Id id = gen::parse_id(word);
  id.cases = static_cast<Index>(std::min(cases, scope_.limits.max_cases));
  return to_string(id);
}

std::string HeavyBoards::shape_of(const std::string& word) const {
  const gen::Id id = gen::parse_id(word);
  if (id.part != 0) return "";
  return fmt::format("{} boards; colours: {}; twins: {}", id.family->name, gen::name_of(id.colours),
                     gen::name_of(id.twins));
}

}  // namespace mahjong::boards
