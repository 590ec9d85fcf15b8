// Decides how each constant from the programs' sources is used.
#include "mahjong/gen/constants.hpp"

#include <algorithm>
#include <set>

#include "mahjong/boards/planned.hpp"

namespace mahjong::boards {
namespace {

using gen::Use;

// A program with a narrow type depends on these numbers without naming them.
constexpr std::array<std::uint64_t, 6> widths{32, 64, 128, 256, 32'768, 65'536};
// The rest of the schedule meets smaller numbers all the time.
constexpr std::uint64_t least_constant = 5;

bool fits(Use use, std::uint64_t constant, const Scope& scope) {
  const Limits& limits = scope.limits;
  if (use == Use::value)
    return constant - 1 <= std::max<std::uint64_t>(limits.max_colour, 3 * limits.max_cost);
  if (use == Use::buckets) return constant >= limits.max_n / 2 && constant <= 8 * limits.max_n;
  if (use == Use::hash) return constant + 4 < limits.max_colour;
  if (use == Use::cell_distance && constant < limits.max_n) return false;  // it is then one of lines
  return gen::least_n_for(use, constant) <= limits.max_n && (use != Use::size || constant + 1 >= scope.min_n);
}

PlannedFile file_for(Use use, std::uint64_t constant, const Scope& scope) {
  // At the contest's largest n, a file has each class once, or a few cases where they are all alike.
  const std::uint64_t most_cells = use == Use::buckets ? 1 : use >= Use::crowd ? 500'000 : 900'000;
  const Index wanted = use == Use::value     ? 6
                       : use == Use::buckets ? scope.limits.max_n
                                             : gen::least_n_for(use, constant) + 2;
  PlannedFile file =
      file_of(scope, gen::family_named(gen::constant_families[static_cast<std::size_t>(use)], 1),
              std::clamp(wanted, scope.min_n, scope.limits.max_n), most_cells);
  file.id.min_n = scope.min_n;
  file.id.constant = constant;
  return file;
}

// A base that no two colours are apart by can still be matched against a modulus.
void add_large_bases(std::vector<PlannedFile>& files, const std::set<std::uint64_t>& constants,
                     const Scope& scope) {
  constexpr std::size_t most_bases = 8;
  constexpr std::size_t most_moduli = 3;
  std::vector<std::uint64_t> large;
  std::copy_if(constants.rbegin(), constants.rend(), std::back_inserter(large), [&](std::uint64_t constant) {
    return constant % 2 == 1 && !fits(Use::hash, constant, scope);
  });
  large.resize(std::min(large.size(), most_bases));
  std::vector<std::uint64_t> moduli = large;
  moduli.resize(std::min(moduli.size(), most_moduli));
  moduli.push_back(std::uint64_t{1} << 32U);
  for (const std::uint64_t base : large) {
    for (const std::uint64_t modulus : moduli) {
      if (base != modulus) files.emplace_back(file_for(Use::hash, base, scope)).id.modulus = modulus;
    }
  }
}

}  // namespace

std::vector<PlannedFile> files_for_constants(const Scope& scope) {
  std::vector<PlannedFile> files;
  if (!scope.families.empty()) return files;
  std::set<std::uint64_t> constants(widths.begin(), widths.end());
  std::copy_if(
      scope.constants.begin(), scope.constants.end(), std::inserter(constants, constants.end()),
      [](std::uint64_t constant) { return constant >= least_constant && constant <= gen::largest_constant; });
  for (const std::uint64_t constant : constants) {
    for (std::size_t i = 0; i < gen::constant_families.size(); ++i) {
      if (const auto use = static_cast<Use>(i); fits(use, constant, scope))
        files.push_back(file_for(use, constant, scope));
    }
  }
  // A number gains a digit at each power of these bases.
  for (const std::uint64_t base : {2U, 10U}) {
    for (std::uint64_t power = base; fits(Use::value, power, scope); power *= base) {
      if (power >= least_constant && !constants.contains(power))
        files.push_back(file_for(Use::value, power, scope));
    }
  }
  add_large_bases(files, constants, scope);
  return files;
}

}  // namespace mahjong::boards
