// A run's scope, in the engine's terms and in the schedule's.
#include "mahjong/boards/problem.hpp"

namespace mahjong::boards {
namespace {

constexpr std::string_view problem_name = "hdu4306";

std::uint64_t bound_within(const engine::Scope& scope, std::string_view name, std::uint64_t most) {
  const std::uint64_t bound = scope.bound(name).value_or(0);
  if (bound < 1 || bound > most)
    throw InputError(std::string(name) + " must be from 1 to " + std::to_string(most));
  return bound;
}

}  // namespace

engine::Scope to_engine(const Scope& scope) {
  const Limits& limits = scope.limits;
  engine::Scope result{std::string(problem_name), scope.schedule, scope.seed};
  result.bounds = {{"min-n", scope.min_n},
                   {"max-n", limits.max_n},
                   {"max-colour", limits.max_colour},
                   {"max-cost", limits.max_cost}};
  if (limits.max_cases != contest_limits.max_cases) result.bounds.emplace_back("max-cases", limits.max_cases);
  // A bare name is version 1, for ever.
  for (const gen::Family* family : scope.families)
    result.families.push_back(std::string(family->name) +
                              (family->version > 1 ? ".v" + std::to_string(family->version) : ""));
  result.constants = scope.constants;
  result.starts_slowly = scope.starts_slowly;
  return result;
}

Scope from_engine(const engine::Scope& scope) {
  if (scope.problem != problem_name) throw InputError("the problem \"" + scope.problem + "\" is unknown");
  if (scope.schedule < 1 || scope.schedule > newest_schedule)
    throw InputError("schedule " + std::to_string(scope.schedule) +
                     " is unknown; it may be from a newer release");
  Scope result{.seed = scope.seed,
               .schedule = scope.schedule,
               .constants = scope.constants,
               .starts_slowly = scope.starts_slowly};
  result.min_n = static_cast<Index>(bound_within(scope, "min-n", widest_limits.max_n));
  Limits& limits = result.limits;
  if (scope.bound("max-cases")) limits.max_cases = bound_within(scope, "max-cases", widest_limits.max_cases);
  limits.max_n = static_cast<Index>(bound_within(scope, "max-n", widest_limits.max_n));
  limits.max_colour = static_cast<Colour>(bound_within(scope, "max-colour", widest_limits.max_colour));
  limits.max_cost = bound_within(scope, "max-cost", widest_limits.max_cost);
  for (const std::string& family : scope.families) {
    const std::size_t mark = family.find(".v");
    const auto version = mark == std::string::npos ? 1 : std::strtoul(family.c_str() + mark + 2, nullptr, 10);
    result.families.push_back(&gen::family_named(family.substr(0, mark), static_cast<unsigned>(version)));
  }
  return result;
}

}  // namespace mahjong::boards
