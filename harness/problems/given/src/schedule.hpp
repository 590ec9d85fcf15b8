// Which generator is called with what, at each position of a run; and the IDs that say so.
#pragma once

#include "helpers.hpp"
#include "mahjong/engine/coverage.hpp"

namespace mahjong::given {

// The newest version of the schedule. A released version never changes, since runs resume in it.
inline constexpr unsigned newest_schedule = 2;

// Numbers that depend only on the seed and the position.
class Draws {
 public:
  Draws(std::uint64_t seed, std::uint64_t position);
  std::uint64_t below(std::uint64_t bound);

 private:
  std::string digits_;
  std::size_t used_ = 0;
};

// Returns a seed for a generator or a spec, from 1 up.
inline std::uint64_t fresh_seed(std::uint64_t seed, std::uint64_t turn) {
  return 1 + Draws(seed, turn).below(largest_argument);
}

// One call of a generator. An argument that the generator does not take is 0.
struct Call {
  std::size_t generator = 0;
  std::uint64_t n = 0;
  std::uint64_t seed = 0;
  bool is_reseeded = false;  // a word such as seed=5 would override `seed`, so it takes that too
};

Call call_of(const Description& problem, std::size_t generator, std::uint64_t n, std::uint64_t seed);
Call call_at(const Description& problem, std::uint64_t seed, std::uint64_t position);

// Returns `words` with the call's numbers in place of {n} and {seed}.
std::string filled_in(const std::string& words, const Call& call);

// Returns an ID such as "gen.n5.s123".
std::string id_of(const Description& problem, const Call& call);
// Returns the number after a mark such as ".n" in an ID.
std::optional<std::uint64_t> field_of(std::string_view id, std::string_view mark);
// Returns whether `word` starts with the name of one of the generators, as their IDs do.
bool names_a_generator(const Description& problem, std::string_view word);
// Returns the call that an ID names. Throws InputError.
Call parse_id(const Description& problem, const std::string& id);

bool has_sizes(const Description& problem);
// Returns the sizes of a legend whose n goes from `least` to `most`.
engine::Legend legend_between(std::uint64_t least, std::uint64_t most);
engine::Legend legend_of(const Description& problem);
engine::CountedCase counted_case(const Description& problem, const engine::Legend& legend, const Call& call);

}  // namespace mahjong::given
