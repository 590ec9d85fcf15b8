#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "structures.hpp"

namespace mahjong::gen {
namespace {

constexpr std::nullopt_t any = std::nullopt;

template <void (*build)(Draft&)>
void mirrored(Draft& draft) {
  build(draft);
  draft.mirror();
}

// Append only: `mixed` version 1 draws by position from the first `drawn_by_mixed` rows, and `varied`
// version 1 likewise.
constexpr std::size_t drawn_by_mixed = 37;
constexpr std::size_t drawn_by_varied = 57;
// clang-format off
constexpr auto table = std::to_array<Family>({
  {"equal",                 1, 1, Class::equal,       build_equal,                 "the target is the source"},
  {"rows",                  1, 2, Class::rows,        build_rows,                  "tiles move within their rows"},
  {"columns",               1, 2, Class::columns,     mirrored<build_rows>,        "tiles move within their columns"},
  {"either",                1, 2, Class::either,      build_either,                "twins trade the diagonals of rectangles"},
  {"two",                   1, 2, Class::two,         build_two,                   "two phases, in one order only"},
  {"two-rows-first",        1, 2, Class::two,         build_two_rows_first,        "rows then columns, and not the reverse"},
  {"two-columns-first",     1, 2, Class::two,         mirrored<build_two_rows_first>,"columns then rows, and not the reverse"},
  {"two-both",              1, 2, Class::two,         build_two_both,              "two phases, in either order"},
  {"three",                 1, 2, Class::three,       build_three,                 "two phases but for a clash of single tiles"},
  {"three-twins",           1, 2, Class::three,       build_three_twins,           "two phases but for twins that need one cell"},
  {"unreachable",           1, 1, Class::unreachable, build_unreachable,           "one tile changes colour"},
  {"unreachable-counts",    1, 2, Class::unreachable, build_unreachable_counts,    "the same set of colours, in other numbers"},
  {"unreachable-checksum",  1, 2, Class::unreachable, build_unreachable_checksum,  "other colours with the same sum and XOR"},
  {"unreachable-truncated", 1, 1, Class::unreachable, build_unreachable_truncated, "one colour differs only in a high bit"},
  {"near-equal",            1, 2, any,                build_near_equal,            "one or two swaps of any tiles"},
  {"near-rows",             1, 2, any,                build_near_rows,             "one swap away from rows"},
  {"near-columns",          1, 2, any,                mirrored<build_near_rows>,   "one swap away from columns"},
  {"near-checksum",         1, 2, any,                build_near_checksum,         "two lines trade tiles with the same sum and XOR"},
  {"near-two",              1, 2, any,                build_near_two,              "a swap or a few away from two phases"},
  {"near-core",             1, 2, any,                build_near_core,             "a swap or a few away from a solvable core"},
  {"near-crowded",          1, 2, any,                build_near_crowded,          "a swap or a few away from crowded"},
  {"shuffle",               1, 1, any,                build_shuffle,               "a uniform shuffle"},
  {"transposed",            1, 1, any,                build_transposed,            "the source transposed: n tiles need one cell"},
  {"rotated",               1, 1, any,                build_rotated,               "the source turned, flipped or shifted"},
  {"crowded",               1, 2, Class::two,         build_crowded,               "solvable, with n choices naming each of n cells"},
  {"chain",                 1, 2, Class::two,         build_chain,                 "one chain of forced choices through the whole board"},
  {"chain-broken",          1, 4, Class::three,       build_chain_broken,          "that chain, with two ends that contradict each other"},
  {"lure",                  1, 4, Class::two,         build_lure,                  "many wrong choices that each fail deep in a core"},
  {"core-even",             1, 2, Class::two,         build_core_even,             "one solvable core: nothing is forced"},
  {"core-odd",              1, 4, Class::three,       build_core_odd,              "one core that only parity refutes"},
  {"core-odd-long",         1, 4, Class::three,       build_core_odd_long,         "an odd core whose contradictions are all long"},
  {"core-random",           1, 2, any,                build_core_random,           "a block covered twice with random rectangles"},
  {"cores-even",            1, 2, Class::two,         build_cores_even,            "many small solvable cores"},
  {"cores-odd-first",       1, 4, Class::three,       build_cores_odd_first,       "many cores, of which the first is odd"},
  {"cores-odd-last",        1, 4, Class::three,       build_cores_odd_last,        "many cores, of which the last is odd"},
  {"core-decoy",            1, 4, Class::two,         build_core_decoy,            "an odd core in one order; the other order works"},
  {"core-odd-both",         1, 8, Class::three,       build_core_odd_both,         "an odd core in each order, and no clash in either"},
  {"mixed",                 1, 1, any,                nullptr,                     "each case from one of the families above"},
  {"near-hash",             1, 2, any,                build_near_hash,             "lines trade tiles that a small base, modulus or joined key confuses"},
  {"near-thue-morse",       1, 2, any,                build_near_thue_morse,       "lines trade tiles that any overflowing hash confuses"},
  {"unreachable-hash",      1, 2, Class::unreachable, build_unreachable_hash,      "other colours, equal under a small base or modulus"},
  {"unreachable-thue-morse",1, 1, Class::unreachable, build_unreachable_thue_morse,"other colours, equal under any overflowing hash"},
  {"crowded-exact",         1, 2, Class::two,         build_crowded_exact,         "solvable, with cells named by 2^k or 2^k + 1 choices"},
  {"piled",                 1, 3, Class::three,       build_piled,                 "n / 2 pairs of twins need each of n cells"},
  {"packed",                1, 4, Class::three,       build_packed,                "all twins, all stopping in a few cells: the largest graphs"},
  {"near-coincidence",      1, 2, any,                build_near_coincidence,      "lines trade tiles that agree in power sums, product and XOR"},
  {"unreachable-coincidence",1,2, Class::unreachable, build_unreachable_coincidence,"other colours that agree in power sums, product and XOR"},
  {"unreachable-subset",    1, 2, Class::unreachable, build_unreachable_subset,    "one board has every colour of the other, and one more"},
  {"unreachable-twins",     1, 2, Class::unreachable, build_unreachable_twins,     "both tiles of a colour take one new colour"},
  {"near-trade",            1, 2, any,                build_near_trade,            "two rows and two columns trade two tiles, for a short random hash"},
  {"scattered",             1, 2, any,                build_scattered,             "any number of tiles move or change colour; the rest stay"},
  {"near-equal-hash",       1, 2, any,                build_near_equal_hash,       "tiles change places that a hash of the whole board confuses"},
  {"near-distance",         1, 2, any,                build_near_distance,         "two tiles trade lines or cells that are a power of two apart"},
  {"cores-shared",          1, 4, any,                build_cores_shared,          "the same twins make a core in each order"},
  {"cores-tiny",            1, 2, Class::two,         build_cores_tiny,            "as many solvable cores as fit"},
  {"core-wide",             1, 2, Class::two,         build_core_wide,             "one solvable core, in which every choice is near every other"},
  {"ordered",               1, 2, any,                build_ordered,               "colours in an order that defeats a simple quicksort"},
  {"repeated",              1, 1, any,                nullptr,                     "runs of cases that share their boards"},
  {"varied",                1, 1, any,                nullptr,                     "any of these or of the checklist's, with its deciding cells anywhere"},
  // A family with no summary needs more in its IDs, so it is not listed.
  {"checklist",             1, 1, any,                nullptr,                     ""},
  {"constant-value",        1, 1, any,                nullptr,                     ""},
  {"constant-hash",         1, 1, any,                nullptr,                     ""},
  {"constant-size",         1, 1, any,                nullptr,                     ""},
  {"constant-twins",        1, 1, any,                nullptr,                     ""},
  {"constant-moves",        1, 1, any,                nullptr,                     ""},
  {"constant-crowd",        1, 1, any,                nullptr,                     ""},
  {"constant-lines-apart",  1, 1, any,                nullptr,                     ""},
  {"constant-cells-apart",  1, 1, any,                nullptr,                     ""},
  {"constant-buckets",      1, 1, any,                nullptr,                     ""},
  {"data",                  1, 1, any,                nullptr,                     ""},
  {"data",                  2, 1, any,                nullptr,                     ""},
  {"deep",                  1, 6, Class::three,       build_deep,                  "crowded cells, all linked: the deepest search in any encoding"},
  {"corner",                1, 2, any,                nullptr,                     "each 2 x 2 arrangement in turn, in the last corner of a still board"},
  {"edge",                  1, 1, any,                nullptr,                     "each class in turn, decided by the last cells alone"},
  {"tour",                  1, 1, any,                nullptr,                     "each kind of case after each kind, in the same colours"},
});
// clang-format on

const Family& draw_among(std::size_t rows, Index n, Random& random) {
  for (;;) {
    const Family& family = table[random.below(rows)];
    if (family.smallest_n <= n && family.build != nullptr) return family;
  }
}

}  // namespace

std::span<const Family* const> families() {
  static const std::vector<const Family*> newest = [] {
    std::vector<const Family*> list;
    for (const Family& family : table) {
      if (family.summary.empty()) continue;
      const auto older = std::find_if(list.begin(), list.end(),
                                      [&](const Family* seen) { return seen->name == family.name; });
      (older == list.end() ? list.emplace_back() : *older) = &family;
    }
    return list;
  }();
  return newest;
}

std::span<const Family* const> families_up_to(std::string_view last) {
  return {families().begin(), std::find(families().begin(), families().end(), &family_named(last)) + 1};
}

const Family& family_named(std::string_view name) {
  for (const Family* family : families()) {
    if (family->name == name) return *family;
  }
  for (const Family& family : table) {
    if (family.name == name) return family;
  }
  std::vector<std::string> names;
  for (const Family* family : families()) names.emplace_back(family->name);
  throw InputError(unknown_name("family", name, names));
}

const Family& family_named(std::string_view name, unsigned version) {
  for (const Family& family : table) {
    if (family.name == name && family.version == version) return family;
  }
  throw InputError("family " + std::string(family_named(name).name) + " has no version " +
                   std::to_string(version) + " in this release; a newer mahjong may have made it");
}

const Family& draw_family(Index n, Random& random) { return draw_among(drawn_by_mixed, n, random); }
const Family& draw_varied_family(Index n, Random& random) { return draw_among(drawn_by_varied, n, random); }

}  // namespace mahjong::gen
