// The bounds of boards, as options and test sets state them.
#include <fmt/format.h>

#include <algorithm>

#include "mahjong/formats/rule_lines.hpp"
#include "mahjong/gen/id.hpp"
#include "parts.hpp"

namespace mahjong::board_data {

std::uint64_t bound_or(const Options& options, const std::string& name, std::uint64_t otherwise) {
  return options.bounds.contains(name) ? options.bounds.at(name) : otherwise;
}

Rules contest_rules() { return {{2, 32 * support::mebibyte}, bounds_text(contest_limits)}; }

std::string bounds_text(const Limits& limits) {
  return fmt::format("max-cases={} max-n={} max-colour={} max-cost={}", limits.max_cases, limits.max_n,
                     limits.max_colour, limits.max_cost);
}

Limits limits_in(const std::string& bounds) {
  const formats::Fields fields(bounds);
  if (fields.has("spec")) throw InputError("this data is of a problem of your own; give its --spec");
  return {.max_cases = fields.number("max-cases"),
          .max_n = static_cast<Index>(fields.number("max-n", widest_limits.max_n)),
          .max_colour = static_cast<Colour>(fields.number("max-colour", widest_limits.max_colour)),
          .max_cost = fields.number("max-cost", widest_limits.max_cost)};
}

Limits limits_from(const Options& options, Limits limits) {
  for (const char* const name : {"min-n", "max-n"}) {
    if (const std::uint64_t n = bound_or(options, name, 1); n < 1 || n > widest_limits.max_n)
      throw InputError(fmt::format("--{} is \"{}\"; it must be a whole number from 1 to {}", name, n,
                                   widest_limits.max_n));
  }
  const Index stated_n = limits.max_n;
  limits.max_n = static_cast<Index>(bound_or(options, "max-n", limits.max_n));
  if (limits.max_n > stated_n) limits.max_colour = std::max(limits.max_colour, limits.max_n * limits.max_n);
  limits.max_colour = static_cast<Colour>(bound_or(options, "max-colour", limits.max_colour));
  limits.max_cost = bound_or(options, "max-cost", limits.max_cost);
  limits.max_cases = bound_or(options, "max-cases", limits.max_cases);
  return limits;
}

Limits search_limits(const Options& options, const std::string& bounds) {
  Limits limits = bounds.empty() ? limits_from(options) : limits_in(bounds);
  limits.max_cases = std::min(limits.max_cases, contest_limits.max_cases);
  if (!bounds.empty() || !options.bounds.contains("max-n"))
    limits.max_n = std::min(limits.max_n, gen::largest_n_for(limits.max_colour));
  return limits;
}

// What options say holds for every test, so the subtasks' own bounds then give way.
Rules rules_for(const description::TestSet& data, const Options& options) {
  const Rules rules = data.own_rules.value_or(contest_rules());
  Limits stated;
  try {
    stated = limits_in(rules.bounds);
  } catch (const InputError& error) {
    throw InputError(data.own_rules_file + ": " + error.what());
  }
  const Limits limits = limits_from(options, stated);
  return limits == stated ? rules : Rules{rules.limits, bounds_text(limits)};
}

}  // namespace mahjong::board_data
