// The shapes. IDs name them, so a released one never changes; menus.cpp says which variables get which.
#include "generate/shapes/table.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "evaluate.hpp"

namespace mahjong::spec {
namespace {

using P = const Place&;

Int root_of(Int value) {
  // The guess is corrected, so that every machine gets the same root.
  auto root = static_cast<Int>(std::sqrt(static_cast<double>(std::max(value, Int{1}))));
  while (root > 1 && root * root > value) --root;
  while ((root + 1) * (root + 1) <= value) ++root;
  return root;
}

Int bits_in(Int value) { return value <= 0 ? 0 : 1 + bits_in(value / 2); }
Int at(std::span<const Int> list, Int index) { return list[static_cast<std::size_t>(index) % list.size()]; }

Int prime_up_to(Int most) {
  Int value = std::min(most, Int{UINT64_MAX});
  while (value > 2 && !is_prime(value)) --value;
  return value;
}

// Primes are costly to find, so a list repeats its first few.
Int large_prime(P p) {
  constexpr Int kinds = 64;
  if (p.index >= kinds && !p.own.empty()) return at(p.own, p.index % kinds);
  Int prime = prime_up_to(p.own.empty() ? p.most : p.own.back() - 1);
  for (Int i = 0; i < p.column && p.own.empty(); ++i) prime = prime_up_to(prime - 1);
  return prime;
}

Int semiprime(P p) {
  if (!p.own.empty()) return p.own.front();
  const Int prime = prime_up_to(root_of(p.most));
  return prime * (p.variant % 2 == 1 ? prime : prime_up_to(prime - 1));
}

// Goes down a rising list, from the last value that is in range.
Int largest_of(std::span<const std::uint64_t> all, P p) {
  const Int fitting = std::max<Int>(std::ranges::count_if(all, [&](Int one) { return one <= p.most; }), 1);
  return all[static_cast<std::size_t>(fitting - 1 - (p.index + p.variant) % fitting)];
}

// Each of these primes is followed by a longer gap than any prime below it.
constexpr auto before_prime_gaps = std::to_array<std::uint64_t>(
    {887, 31'397, 492'113, 4'652'353, 47'326'693, 436'273'009, 3'842'610'773, 738'832'927'927,
     218'209'405'436'543, 1'693'182'318'746'371, 804'212'830'686'677'669});

// These are the least strong pseudoprimes to the first one to nine prime bases and to other usual sets, and
// Carmichael numbers, some with no small factor.
Int pseudoprime(P p) {
  constexpr auto all = std::to_array<std::uint64_t>(
      {561, 2047, 41'041, 252'601, 1'373'653, 9'080'191, 25'326'001, 56'052'361, 216'821'881, 3'215'031'751,
       4'759'123'141, 1'122'004'669'633, 2'152'302'898'747, 3'474'749'660'383, 46'856'248'255'981,
       341'550'071'728'321, 3'825'123'056'546'413'051});
  return largest_of(all, p);
}

// It multiplies by the prime that adds the most divisors for its size, while one fits.
Int many_divisors(P p) {
  if (!p.own.empty()) return p.own.front();
  constexpr std::array primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
  std::array<int, primes.size()> powers{};
  for (Int value = 1;;) {
    const auto gain = [&](std::size_t i) {
      return value * primes[i] > p.most ? 0 : std::log1p(1.0 / (powers[i] + 1)) / std::log(primes[i]);
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i < primes.size(); ++i) best = gain(i) > gain(best) ? i : best;
    if (gain(best) == 0) return value;
    value *= primes[best];
    ++powers[best];
  }
}

// Neighbours in a row, or in a list of single values, are neighbours in the sequence.
Int fibonacci(P p) {
  Int terms = 2;
  std::pair<Int, Int> top{1, 2};
  for (; top.first + top.second <= p.most; ++terms) top = {top.second, top.first + top.second};
  for (Int back = (p.column + (p.variant % 2 == 1 ? p.count - 1 - p.index : p.index % 2)) % terms; back > 0;
       --back)
    top = {top.second - top.first, top.first};
  return top.second;
}

// Each value is a pseudoprime, or lies next to a multiple of a usual modulus, or next to a power, where
// floating point rounds the wrong way.
Int special(P p) {
  const Int most = std::max(p.most, Int{8});
  const Int base = p.random.pick<Int>({2, 2, 3, 10});
  Int value = 1;
  switch (p.random.below(6)) {
    case 3:
      value = p.random.pick<Int>(
          {998'244'353, 998'244'353, 1'000'000'007, 1'000'000'007, 1'000'000'009, INT32_MAX, 10'007});
      value =
          p.random.one_in(2) || value > most ? value % (most + 1) : p.random.between(1, most / value) * value;
      break;
    case 0:
      return pseudoprime({p.random, p.least, p.most, static_cast<Int>(p.random.below(20)), 1, 0});
    case 1:
      value = power_of(p.random.between(root_of(most) / 2, root_of(most)), 2);
      break;
    case 2:
      while (power_of(2 * value, 3) <= most) value *= 2;
      value = power_of(p.random.between(value / 2, value), 3);
      break;
    default:
      for (const Int top = p.random.one_in(2) ? most : p.random.of_any_size(most); value * base <= top;)
        value *= base;
  }
  return value + p.random.pick({-1, -1, 0, 0, 1});
}

// The number is as long as the range lets it be, and has one or two different digits.
Int few_digits(P p) {
  const std::array digits{p.random.between(1, 9), p.random.between(0, 9)};
  Int value = digits[0];
  while (10 * value + 9 <= p.most) value = 10 * value + digits[p.random.below(2)];
  return value;
}

Int value_of(std::string_view name, Place place) {
  const auto [shape, number] = variant_named(name).value();
  place.variant = number;
  return shape->value(place);
}

// Each value takes a shape of its own, so that one file tries them all, and all pairs of them in its rows.
// Most of these go down from a bound, which is lowered for half of the values.
Int medley(P p) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"special",    "special",   "special",  "special",   "most",        "least", "zero",
       "few",        "few1",      "random",   "any-size",  "near-most",   "prime", "semiprime",
       "semiprime1", "prime-gap", "divisors", "fibonacci", "near-square", "digits"});
  constexpr Int kinds = 4096;  // some are costly to find
  if (p.index >= kinds && !p.own.empty()) return at(p.own, p.random.below(kinds));
  const Int most = p.random.one_in(2) || p.most < 1000 ? p.most : p.random.of_any_size(p.most - 1000) + 1000;
  const std::string_view name = names[p.random.below(names.size())];
  return value_of(name, {p.random, p.least, std::max(most, p.least), p.random.between(0, 2), 3, 0});
}

// Both ends of a query must take the same shape, so its row decides.
Int mixed_query(P p) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"widest", "wide", "random", "narrow8", "prefixes", "prefixes1", "widest", "widest"});
  return value_of(names[static_cast<std::size_t>(p.index) % names.size()], p);
}

// The first half of the rows join each value to the next. The others ask about the first value.
Int chain(P p) {
  const bool is_far_end = (p.column % 2 == 1) != (p.variant == 1);
  if (2 * p.index < p.count) return p.least + p.index % std::max(p.span(), Int{1}) + (is_far_end ? 1 : 0);
  return is_far_end ? p.any() : p.least;
}

// A second interval in the row is the block after the first. A far end counts from its near end.
Int aligned_block(P p) {
  const Int size = Int{1} << p.index % std::max(bits_in(p.count) - 1, Int{1});
  if (p.column % 2 == 1 && !p.other.empty()) return p.other.back() + size - 1;
  return p.least + (p.index + p.column / 2) % std::max((p.span() + 1) / size, Int{1}) * size;
}

// libstdc++'s hash table hashes an integer to itself, and grows through these numbers of buckets. It takes
// the next one when it holds more keys than buckets. Returns the one before and the one that a list fills.
std::pair<Int, Int> bucket_counts(P p) {
  constexpr std::array<Int, 17> counts{13,     29,      59,      127,     257,      541,
                                       1109,   2357,    5087,    10'273,  20'753,   42'043,
                                       85'229, 172'933, 351'061, 712'697, 1'447'153};
  std::size_t place = 1;
  while (place + 1 < counts.size() && 3 * counts[place] < 2 * p.count && counts[place + 1] * 100 < p.most)
    ++place;
  return {counts[place - 1], counts[place]};
}

// Where the range has too few multiples, other keys first make the table grow.
Int colliding_key(P p) {
  const auto [smaller, buckets] = bucket_counts(p);
  const Int multiples = std::clamp(p.most / buckets, Int{1}, buckets - 2);
  const Int others = std::max(smaller + 1 - multiples, Int{0});
  return p.index < others ? p.index + 1 : ((p.index - others) % multiples + 1) * buckets;
}

// CPython's dict probes from slot i to 5i + 1. These keys fill that walk from slot 1, and the rest are 1.
Int python_key(P p) {
  const Int slots = Int{1} << (bits_in(std::max(std::min(p.count * 3 / 2, p.most - 1), Int{8})) - 1);
  if (p.index >= std::max(std::min(p.count / 2, slots / 2), slots / 3 + 2)) return 1;
  return p.own.empty() ? slots + 1 : (5 * p.own.back() + 1) % slots;
}

// Each pivot of a quicksort that takes the median of three is then the second least.
Int against_median_of_three(P p) {
  const Int half = p.count / 2;
  return p.step(p.index >= half    ? std::min(2 * (p.index - half) + 1, p.count - 1)
                : p.index % 2 == 0 ? p.index
                                   : half + p.index - 1,
                p.count);
}

// Each new largest value is swapped into the middle, where a quicksort takes it as the pivot.
Int against_middle_pivot(P p) {
  if (p.index > 0 && 2 * p.index < p.count) return p.step(std::min(2 * p.index + 1, p.count - 1), p.count);
  Int origin = p.index;
  while (origin > 1 && origin % 2 == 0) origin /= 2;
  return p.step(origin > 1 ? origin - 1 : origin, p.count);
}

// The steps between the points are the Farey fractions in order, which are the shortest that all turn one
// way.
Int convex_corner(P p) {
  const std::span<const Int> xs = p.column % 2 == 0 ? p.own : p.other;
  const auto size = static_cast<std::size_t>(p.index);
  Int order = 1;  // it has 0.3 order^2 fractions, whose denominators add up to 0.2 order^3
  while (3 * order * order < 10 * p.count && power_of(order + 1, 3) < 4 * p.span()) order += order / 16 + 1;
  const std::array<Int, 3> first =
      p.column % 2 == 0 ? std::array<Int, 3>{0, 1, 1 + order} : std::array<Int, 3>{0, 0, 1};
  if (size < 3 || p.own.size() < size || xs.size() < size)
    return p.least + first[std::min<std::size_t>(size, 2)];
  const auto step = [&](std::span<const Int> list, std::size_t back) {
    return list[size - back] - list[size - back - 1];
  };
  return p.own.back() + (order + step(xs, 2)) / std::max(step(xs, 1), Int{1}) * step(p.own, 1) -
         step(p.own, 2);
}

Int outlier(P p) {
  const std::array<Int, 4> places{2 * p.count / 3, p.count - 1, 0, p.count / 2};
  return p.either((p.index == places[p.variant % 4]) != (p.variant >= 4));
}

Int fibonacci_letter(P p) {
  std::pair<Int, Int> terms{1, 2};
  while (terms.second <= p.index) terms = {terms.second, terms.first + terms.second};
  Int rest = p.index;
  for (; terms.first > 1; terms = {terms.second - terms.first, terms.first})
    rest -= rest >= terms.first ? terms.first : 0;
  return p.either(rest == 1);
}

Int copied(P p) {
  if (p.other.empty()) return p.variant == 3 ? p.any() : p.either(p.random.one_in(2));
  const Int size = p.other.size();
  const Int value =
      at(p.other, p.variant == 2 ? size - 1 - p.index % size : p.index + (p.variant == 3 ? size / 4 : 0));
  return p.variant == 1 && p.index == p.count - 1 ? p.either(value == p.low) : value;
}

// A letter mostly follows the one before it as in the word, and else one is dropped, doubled or changed.
Int word_letter(P p) {
  if (p.word.empty()) return p.any();
  if (p.variant == 0 || (p.own.empty() && p.variant < 3)) return at(p.word, p.index);
  if (p.own.empty() || p.random.one_in(p.variant == 1 ? 12 : 5))
    return p.random.one_in(2) ? p.any() : at(p.word, p.random.below(p.word.size()));
  const Int size = p.word.size();
  const auto run_up_to = [&](Int end) {
    Int run = 0;
    while (run <= end && run < p.index && at(p.word, end - run) == at(p.own, p.index - 1 - run)) ++run;
    return run;
  };
  Int best = size - 1;
  for (Int end = 0; end < size; ++end) best = run_up_to(end) > run_up_to(best) ? end : best;
  return at(p.word, best + (p.random.one_in(8) ? p.random.pick({0, 2}) : 1));
}

// The last line is left open, so that the corridor ends in the far corner.
Int corridor(P p) {
  const Int height = p.count / p.width;
  const bool is_upright = p.variant % 2 == 1;
  const Int line = is_upright ? p.cell() : p.row();
  const Int gap = line % 4 == 1 ? (is_upright ? height : p.width) - 1 : 0;
  return p.either(line % 2 == 1 && line + 1 < (is_upright ? p.width : height) &&
                  (is_upright ? p.row() : p.cell()) != gap);
}

// Every other ring is a wall with one gap, and a stop just before that.
Int spiral(P p) {
  const Int ring = std::min({p.row(), p.cell(), p.count / p.width - 1 - p.row(), p.width - 1 - p.cell()});
  return p.either((ring % 2 == 1) != (p.cell() == ring && p.row() == ring + 1));
}

Int lattice(P p) {
  const Int width = p.variant % 2 == 0 ? root_of(p.count) : 4;
  if (p.round == 0) return p.index % width == 0 ? p.index - width : p.index - 1;
  return p.round == 1 ? p.index - width : no_vertex;
}

// The last ring takes the vertices that are left over.
Int rings(P p) {
  const Int size = std::max(p.variant % 2 == 0 ? p.count / 2 : 3, Int{3});
  const Int first = std::min(p.index / size, std::max(p.count / size - 1, Int{0})) * size;
  const Int last = first + 2 * size > p.count ? p.count - 1 : first + size - 1;
  if (p.round == 0) return p.index == first ? no_vertex : p.index - 1;
  return p.round == 1 && p.index == last ? first : no_vertex;
}

template <Int (*parent)(Int vertex, Int count)>
Int tree(P p) {
  return p.round == 0 ? parent(p.index, p.count) : no_vertex;
}

constexpr Int wide = 1'000'000;

// clang-format off
constexpr auto shapes = std::to_array<Shape>({
    // For any variable.
    {"most", "at the largest", [](P p) { return p.most; }},
    {"least", "at the least", [](P p) { return p.least; }},
    {"zero", "zero, or as near as can be", [](P) { return Int{0}; }},
    {"half", "half of the largest", [](P p) { return p.most - p.span() / 2; }},
    {"root", "the square root of the largest", [](P p) { return root_of(p.room); }},
    {"few", "near the least", [](P p) { return p.least + p.random.below(p.variant == 0 ? 4 : p.variant == 1 ? 100 : 12); }},
    {"near-most", "near the largest", [](P p) { return p.most - p.random.below(p.variant == 0 ? 4 : 1000); }},
    {"random", "random", [](P p) { return p.any(); }},
    {"small", "random and small",
     [](P p) { return p.random.between(p.least < 0 ? -p.count : 0, p.count) + std::max(p.least, Int{0}); }},
    {"any-size", "of any number of digits",
     [](P p) { return std::max(p.least, Int{0}) + p.random.of_any_size(std::max(p.most, Int{0})); }},
    {"assorted", "each in another shape", [](P p) { return std::min(p.most, Int{48}); }},
    {"greedy", "as long as can be, first come first", [](P p) { return p.most; }},

    // Rows.
    {"constant", "all equal", [](P p) { return p.own.empty() ? p.any() : p.own.front(); }},
    {"rising", "rising|1, 2, 3 and so on", [](P p) { return p.step(p.index, p.count); }},
    {"falling", "falling|falling by ones", [](P p) { return p.step(p.count - 1 - p.index, p.count); }},
    {"nearly-sorted", "nearly sorted",
     [](P p) { return p.step(p.random.one_in(100) ? p.random.between(0, p.count - 1) : p.index, p.count); }},
    {"shuffled", "distinct and scattered", [](P p) { return p.step(scattered(p.index, p.count), p.count); }},
    {"organ-pipe", "rising and then falling",
     [](P p) { return p.step(std::min(2 * p.index, 2 * (p.count - p.index) - 1), p.count); }},
    {"valley", "falling and then rising",
     [](P p) { return p.step(std::max(p.count - 1 - 2 * p.index, 2 * p.index - p.count), p.count); }},
    {"zigzag", "low and high by turns, closing in",
     [](P p) { return p.step(p.index % 2 == 0 ? p.index / 2 : p.count - 1 - p.index / 2, p.count); }},
    {"sawtooth", "rising again and again", [](P p) { return p.step(p.index % root_of(p.count), root_of(p.count)); }},
    {"blocks", "in blocks of equal values",
     [](P p) { return p.index % root_of(p.count) == 0 || p.own.empty() ? p.any() : p.own.back(); }},
    {"halves", "low in the first half, and high in the second|high in the first half, and low in the second",
     [](P p) { return p.either((2 * p.index >= p.count) != (p.variant == 1)); }},
    {"two-values", "of two values", [](P p) { return p.either(p.random.one_in(2)); }},
    {"alternating", "two values by turns", [](P p) { return p.either(p.index % 2 == 1); }},
    {"mostly", "mostly one value",
     [](P p) { return p.random.one_in(p.variant < 2 ? 20 : 4) ? p.any() : p.either(p.variant % 2 == 1); }},
    {"outlier", "all equal but one|all equal but the last|all equal but the first|all equal but the middle one",
     outlier},
    {"median-killer", "ordered against a median of three", against_median_of_three},
    {"middle-killer", "ordered against a middle pivot", against_middle_pivot},
    {"collide", "keys that collide in libstdc++'s hash table", colliding_key, wide},
    {"bucket", "all one of libstdc++'s bucket counts, so that their sums collide",
     [](P p) { return bucket_counts(p).second; }, wide},
    {"python-collide", "keys that collide in CPython's dict", python_key, 1000},
    {"stride", "multiples of a large power of two",
     [](P p) { return p.any() >> bits_in(p.most) / 2 << bits_in(p.most) / 2; }, wide},

    // Numbers.
    {"prime", "large primes", large_prime, 1000},
    {"semiprime", "the product of two large primes|the square of a large prime", semiprime, 1000},
    {"pseudoprime", "pseudoprimes", pseudoprime, wide},
    {"prime-gap", "at the start of a long gap between primes", [](P p) { return largest_of(before_prime_gaps, p); }, 1000},
    {"divisors", "with very many divisors", many_divisors, 1000},
    {"fibonacci", "neighbouring Fibonacci numbers", fibonacci, 1000},
    {"power", "powers of two|one below powers of two|one above powers of two",
     [](P p) {
       const Int bits = std::max(bits_in(p.most), Int{1});
       return (Int{1} << (bits - 1 - p.index % bits)) + (p.variant == 0 ? 0 : p.variant == 1 ? -1 : 1);
     }, 8},
    {"special", "pseudoprimes, moduli, and neighbours of powers", special, 1000},
    {"medley", "of every kind: primes, squares, powers, moduli and extremes", medley, 1000},
    {"digits", "of one or two different digits", few_digits, 100},
    {"near-square", "just below a large square",
     [](P p) { return power_of(root_of(p.most) - p.index, 2) - 1 + p.variant; }, wide},
    {"near-tie", "large, with ratios that nearly tie", [](P p) { return p.most - p.index - p.column; }, 1000},
    {"near-line", "far apart, and nearly in line",
     [](P p) {
       const Int stride = p.span() / std::max(p.count - 1, Int{1}) - p.count - p.column;
       return p.least + p.index * stride + p.index * (p.index + 1) / 2;
     }, wide},
    {"line", "on one upright line|on one level line",
     [](P p) { return p.column % 2 == p.variant ? p.most : p.step(scattered(p.index, p.count), p.count); }},
    {"strip", "in a narrow upright strip|in a narrow level strip",
     [](P p) { return p.column % 2 == p.variant ? p.least + p.random.between(0, root_of(p.count)) : p.any(); }, 1000},
    {"convex", "all corners of their convex hull", convex_corner},
    {"squared", "the square of the distance between the edge's ends",
     [](P p) { return p.least + static_cast<Int>(static_cast<double>(p.span()) * p.reach * p.reach); }},

    // The ends of queries and intervals.
    {"widest", "as far apart as can be", [](P p) { return p.column % 2 == 0 ? p.least : p.most; }},
    {"wide", "far apart",
     [](P p) { return p.column % 2 == 0 ? p.least + (p.any() - p.least) / 20 : p.most - (p.any() - p.least) / 20; }},
    {"mixed", "mostly far apart, and else of every kind", mixed_query},
    {"narrow", "close together",
     [](P p) { return p.column % 2 == 0 || p.other.empty() ? p.any() : p.other.back() + p.random.between(std::min(p.variant, 1U), p.variant); }},
    {"nested", "closing in from both ends",
     [](P p) { return p.column % 2 == 0 ? p.step(p.index, 2 * p.count) : p.most - (p.step(p.index, 2 * p.count) - p.least); }},
    {"prefixes", "from the start to ever further", [](P p) { return p.column % 2 == p.variant ? p.least : p.step(p.index, p.count); }},
    {"aligned", "aligned blocks whose lengths are powers of two", aligned_block},
    {"chain", "a chain, and then its first end again and again", chain},

    // Strings.
    {"thue-morse", "the Thue-Morse word",
     [](P p) { return p.either((std::popcount(static_cast<std::uint64_t>(p.index)) % 2 == 1) != (!p.other.empty() && p.other[0] == p.low)); }},
    {"fibonacci-word", "the Fibonacci word", fibonacci_letter},
    {"ruler", "the word abacaba...",
     [](P p) { return p.least + std::countr_one(static_cast<std::uint64_t>(p.index)); }},
    {"palindrome", "a palindrome",
     [](P p) { return 2 * p.index < p.count || p.own.empty() ? p.any() : at(p.own, p.count - 1 - p.index); }},
    {"periodic", "periodic",
     [](P p) {
       const Int period = p.variant == 0 ? 3 : root_of(p.count);
       return p.index < period || p.own.empty() ? p.any() : at(p.own, p.index - period);
     }},
    {"growing-runs", "in ever longer runs",
     [](P p) {
       const bool ends_run = p.index == p.count / 8 || p.index == p.count * 3 / 8;
       return p.either(p.variant == 0 ? power_of(root_of(p.index), 2) == p.index : ends_run);
     }},
    {"common-prefix", "all equal but for the ends", [](P p) { return p.cell() + 8 < p.width ? p.low : p.any(); }},
    {"copy", "a copy of the one before|a copy of the one before, but for its end|the one before, reversed|the one before, rotated", copied},
    {"word", "a word of the source or the statement|nearly a word of the source or the statement", word_letter},

    // Grids.
    {"open", "all one value", [](P p) { return p.low; }},
    {"corridor", "one winding corridor", corridor},
    {"spiral", "one spiral corridor", spiral},
    {"checkers", "a checkerboard", [](P p) { return p.either((p.row() + p.cell()) % 2 == 1); }},
    {"pillars", "open, with pillars", [](P p) { return p.either(p.row() % 2 == 1 && p.cell() % 2 == 1); }},
    {"slope", "rising towards the far corner", [](P p) { return p.step(p.row() + p.cell(), p.count / p.width + p.width); }},
    {"winding", "rising along a winding path|falling along a winding path",
     [](P p) {
       const Int along = p.row() % 2 == 0 ? p.index : p.index - 2 * p.cell() + p.width - 1;
       return p.step(p.variant == 0 ? along : p.count - 1 - along, p.count);
     }},

    // Trees and graphs. A variant also decides the labels and the order of the edges.
    {"path", "a long path", tree<[](Int v, Int) { return v - 1; }>, 0, true},
    {"star", "a star", tree<[](Int, Int) { return Int{0}; }>, 0, true},
    {"broom", "a broom", tree<[](Int v, Int n) { return std::min(v - 1, n / 2); }>, 0, true},
    {"caterpillar", "a caterpillar", tree<[](Int v, Int) { return (v - 1) / 2 * 2; }>, 0, true},
    {"comb", "a comb, with its teeth last", tree<[](Int v, Int n) { return v <= n / 2 ? v - 1 : v - n / 2; }>, 0, true},
    {"fork", "a long path and a short one", tree<[](Int v, Int n) { return v == n - n / 16 ? 0 : v - 1; }>, 0, true},
    {"bushes", "a long path, with a small star at each step",
     tree<[](Int v, Int) { return v % 5 == 0 ? v - 5 : v % 5 == 1 ? v - 1 : v - v % 5 + 1; }>, 0, true},
    {"binary", "a full binary tree", tree<[](Int v, Int) { return (v - 1) / 2; }>, 0, true},
    {"spider", "many long legs", tree<[](Int v, Int n) { return v % root_of(n) == 1 ? 0 : v - 1; }>, 0, true},
    {"bushy", "a random tree", [](P p) { return p.round == 0 ? p.random.between(0, p.index - 1) : no_vertex; }, 0, true},
    {"cycle", "a long cycle",
     [](P p) { return p.round == 0 ? p.index - 1 : p.round == 1 && p.index == p.count - 1 ? 0 : no_vertex; }, 0, true},
    {"rings", "two separate cycles|many separate triangles", rings, 0, true},
    {"band", "a long path with short cuts", [](P p) { return p.index - 1 - p.round; }, 0, true},
    {"fan", "a long path, all joined to one hub",
     [](P p) { return p.round == 0 ? p.index - 1 : p.round == 1 ? p.count - 1 : no_vertex; }, 0, true},
    {"hubs", "a few hubs, joined to all", [](P p) { return p.round % 2 == 0 ? p.round / 2 : p.count - 1 - p.round / 2; }, 0, true},
    {"lattice", "a lattice|a long, narrow lattice", lattice, 0, true},
});
// clang-format on

}  // namespace

std::optional<Variant> variant_named(std::string_view name) {
  const bool is_numbered = !name.empty() && name.back() >= '1' && name.back() <= '9';
  const auto* const shape =
      std::ranges::find(shapes, name.substr(0, name.size() - is_numbered), &Shape::name);
  if (shape == shapes.end()) return std::nullopt;
  return Variant{shape, is_numbered ? static_cast<unsigned>(name.back() - '0') : 0};
}

}  // namespace mahjong::spec
