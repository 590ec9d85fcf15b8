#include "schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>

#include "mahjong/spec/pattern.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "text_test.hpp"

namespace mahjong::given {
namespace {

// Returns n's height above min-n. It climbs to the top; then half are small, being cheap and showing most
// bugs.
std::uint64_t height_at(std::uint64_t position, std::uint64_t top, Draws& draws) {
  constexpr std::uint64_t small_sizes = 10;
  constexpr std::uint64_t turns_for_each = 4;
  const std::uint64_t step = position / turns_for_each;
  if (step < small_sizes) return std::min(step, top);
  const std::uint64_t doublings = step - small_sizes;
  if (doublings < 32 && small_sizes << doublings < 2 * top) return std::min(small_sizes << doublings, top);
  const std::uint64_t kind = draws.below(10);
  if (kind < 5) return draws.below(std::min(small_sizes, top + 1));
  if (kind == 9) return top;
  const std::uint64_t ceiling = std::uint64_t{2}
                                << draws.below(static_cast<std::uint64_t>(std::bit_width(top | 1U)));
  return ceiling / 2 > top ? top : ceiling / 2 + draws.below(std::min(ceiling, top + 1) - ceiling / 2);
}

const spec::Pattern fixed_seed(R"((?<!\S)-*seed=\K\d+(?!\S))");

const Generator* generator_in(const Description& problem, std::string_view id) {
  const auto found = std::ranges::find(problem.generators, id.substr(0, id.find('.')), &Generator::name);
  return found == problem.generators.end() ? nullptr : &*found;
}

}  // namespace

Draws::Draws(std::uint64_t seed, std::uint64_t position)
    : digits_(support::sha256(fmt::format("{} {}", seed, position))) {}

std::uint64_t Draws::below(std::uint64_t bound) {
  constexpr std::size_t digits = 12;
  if (used_ + digits > digits_.size()) std::tie(digits_, used_) = std::pair(support::sha256(digits_), 0);
  used_ += digits;
  return std::stoull(digits_.substr(used_ - digits, digits), nullptr, 16) % bound;
}

Call call_of(const Description& problem, std::size_t generator, std::uint64_t n, std::uint64_t seed) {
  const Generator& called = problem.generators[generator];
  return {generator, called.takes_n() ? n : 0, called.takes_seed() ? seed : 0,
          problem.is_packaged(called) && fixed_seed.finds(called.command)};
}

Call call_at(const Description& problem, std::uint64_t seed, std::uint64_t position) {
  Draws draws(seed, position);
  std::uint64_t all_weights = 0;
  for (const Generator& generator : problem.generators) all_weights += generator.weight;
  std::size_t generator = 0;
  for (std::uint64_t left = draws.below(std::max<std::uint64_t>(all_weights, 1));
       left >= problem.generators.at(generator).weight;)
    left -= problem.generators[generator++].weight;
  const std::uint64_t n = problem.min_n + height_at(position, problem.max_n - problem.min_n, draws);
  return call_of(problem, generator, n, 1 + draws.below(largest_argument));
}

std::string filled_in(const std::string& words, const Call& call) {
  const std::string open = call.is_reseeded ? fixed_seed.replaced(words, "{seed}") : words;
  return boost::replace_all_copy(boost::replace_all_copy(open, "{n}", std::to_string(call.n)), "{seed}",
                                 std::to_string(call.seed));
}

std::string id_of(const Description& problem, const Call& call) {
  const Generator& generator = problem.generators[call.generator];
  return generator.name + (generator.takes_n() ? fmt::format(".n{}", call.n) : "") +
         (generator.takes_seed() ? fmt::format(".{}{}", call.is_reseeded ? 'r' : 's', call.seed) : "");
}

std::optional<std::uint64_t> field_of(std::string_view id, std::string_view mark) {
  for (std::size_t at = id.find(mark); at != std::string_view::npos; at = id.find(mark, at + 1)) {
    std::uint64_t value = 0;
    if (std::from_chars(id.data() + at + mark.size(), id.data() + id.size(), value).ec == std::errc())
      return value;
  }
  return std::nullopt;
}

bool names_a_generator(const Description& problem, std::string_view word) {
  return generator_in(problem, word) != nullptr;
}

Call parse_id(const Description& problem, const std::string& id) {
  const Generator* const generator = generator_in(problem, id);
  if (generator == nullptr)
    throw InputError(fmt::format("\"{}\" names none of the problem's generators", id));
  const auto place = static_cast<std::size_t>(generator - problem.generators.data());
  const auto number = [&](const char* mark) {
    return std::min(field_of(id, mark).value_or(0), largest_argument);
  };
  Call call = call_of(problem, place, number(".n"), number(".s") + number(".r"));
  call.is_reseeded &= !field_of(id, ".s");
  if (id_of(problem, call) == without_hash(id)) return call;
  throw InputError(fmt::format("\"{}\" is not an ID; those of this generator look like {}", id,
                               id_of(problem, call_of(problem, place, 5, 123))));
}

bool has_sizes(const Description& problem) {
  return std::ranges::any_of(problem.generators, &Generator::takes_n);
}

engine::Legend legend_between(std::uint64_t least, std::uint64_t most) {
  engine::Legend legend{
      .sizes = {}, .classes = {}, .evidence = {}, .size_starts = {least}, .noun = {}, .max_n = most};
  std::vector<std::uint64_t>& starts = legend.size_starts;
  for (const std::uint64_t start : {2U, 4U, 11U, 31U, 101U, 1001U, 10'001U, 100'001U}) {
    if (start > least && start < most) starts.push_back(start);
  }
  if (most > least) starts.push_back(most);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const std::uint64_t last = i + 1 < starts.size() ? starts[i + 1] - 1 : starts[i];
    legend.sizes.push_back(last == starts[i] ? std::to_string(last) : fmt::format("{}-{}", starts[i], last));
  }
  return legend;
}

// A generator that takes no {n} is counted in a last size of its own.
engine::Legend legend_of(const Description& problem) {
  constexpr std::uint64_t never = ~std::uint64_t{0};
  engine::Legend legend =
      has_sizes(problem) ? legend_between(problem.min_n, problem.max_n) : engine::Legend{};
  std::vector<std::uint64_t>& starts = legend.size_starts;
  if (!std::ranges::all_of(problem.generators, &Generator::takes_n)) {
    legend.sizes.emplace_back("any");
    starts.push_back(has_sizes(problem) ? never : 0);
  }
  for (const Generator& generator : problem.generators) {
    if (generator.weight == 0) continue;
    legend.families.push_back(
        {generator.name, support::printable(generator.command), generator.takes_n() ? 0 : starts.back()});
  }
  if (has_sizes(problem)) legend.min_n = problem.min_n;
  return legend;
}

engine::CountedCase counted_case(const Description& problem, const engine::Legend& legend, const Call& call) {
  const Generator& generator = problem.generators[call.generator];
  const std::vector<std::uint64_t>& starts = legend.size_starts;
  const auto next = generator.takes_n() ? std::ranges::upper_bound(starts, call.n) : starts.end();
  return {.family = generator.name,
          .size = static_cast<std::uint8_t>(next - starts.begin() - 1),
          .n = generator.takes_n() ? call.n : engine::unknown_n};
}

}  // namespace mahjong::given
