#include "package/edits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/problem/encoding.hpp"
#include "shrink/layout.hpp"

namespace mahjong::given {
namespace {

// An edit starts from a test that is cut down to one of these numbers of words, each from the one before.
constexpr std::array<std::uint64_t, 5> cut_sizes{1'000'000, 256, 64, 32, 16};

std::vector<std::size_t> find_bases(const std::vector<TestFiles>& tests) {
  constexpr std::uint64_t most_bytes = 300'000;
  std::vector<std::size_t> bases;
  for (std::size_t place = 0; place < tests.size(); ++place) {
    if (tests[place].bytes > 0) bases.push_back(place);
  }
  const auto bytes = [&](std::size_t place) { return tests[place].bytes; };
  std::ranges::stable_sort(bases, {}, bytes);
  while (bases.size() > 1 && bytes(bases.back()) > most_bytes) bases.pop_back();
  return bases;
}

Legality legality(Caller& caller, bool keeps_conventions = true) {
  return [&caller, keeps_conventions](const std::string& text) {
    const TextTest test(text, TextTest::Source::edit);
    return (!keeps_conventions || caller.trust.conventions.is_usual(test, caller.problem.package)) &&
           !caller.refusal(test);
  };
}

}  // namespace

PackageEdits::PackageEdits(const Package& package)
    : package_(package), bases_(find_bases(package.data.tests)), stems_(bases_.size() * cut_sizes.size()) {}

// Cutting a test down is dear, so the larger ones come in one by one.
std::shared_ptr<TextTest> PackageEdits::drawn(std::uint64_t position, unsigned misses, Draws& draws,
                                              Caller& caller) const {
  constexpr std::uint64_t positions_for_a_test = 8;
  constexpr std::uint64_t positions_as_usual = 1000;
  const std::size_t base =
      draws.below(std::min<std::uint64_t>(bases_.size(), 2 + misses + position / positions_for_a_test));
  const std::size_t size = draws.below(16) == 0 ? 0 : 1 + draws.below(cut_sizes.size() - 1);
  const bool is_free = position >= positions_as_usual && draws.below(8) == 0;
  return edited(base, size, 2 * draws.below(largest_argument / 2) + (is_free ? 0 : 1), caller);
}

std::shared_ptr<TextTest> PackageEdits::named(const std::string& id, Caller& caller) const {
  const std::uint64_t seed = field_of(id, ".s").value_or(0);
  for (std::size_t base = 0; base < bases_.size(); ++base) {
    for (std::size_t size = 0; size < cut_sizes.size(); ++size) {
      if (edit_id(base, size, seed) == without_hash(id)) return edited(base, size, seed, caller);
    }
  }
  throw InputError(fmt::format("\"{}\" is not an edit of this package's tests, as they are now", id));
}

std::string PackageEdits::edit_id(std::size_t base, std::size_t size, std::uint64_t seed) const {
  return fmt::format("edit.v1.t{}.w{}.s{}", bases_[base] + 1, cut_sizes[size], seed);
}

const std::string& PackageEdits::stem(std::size_t base, std::size_t size, Caller& caller) const {
  return stems_[base * cut_sizes.size() + size].get([&] {
    const support::Path file = package_.root / package_.data.tests[bases_[base]].input;
    if (size == 0) return as_plain_text(support::read_file(file), file);
    Draws draws(bases_[base], size);
    return cut_down(stem(base, size - 1, caller), cut_sizes[size], legality(caller), draws);
  });
}

// The largest number in the smallest and the largest tests shows how far values go.
std::int64_t PackageEdits::largest_number(Caller& caller) const {
  return largest_.get([&] {
    constexpr std::size_t most_read = 40;
    std::int64_t largest = 1;
    for (std::size_t base = 0; base < bases_.size(); base += 1 + bases_.size() / most_read) {
      for (const Layout::Word& word : Layout(stem(bases_.size() - 1 - base, 0, caller)).words)
        largest = std::max(largest, word.number.value_or(0));
    }
    return largest;
  });
}

// With an odd seed, the edit has nothing that the tests seldom have.
std::shared_ptr<TextTest> PackageEdits::edited(std::size_t base, std::size_t size, std::uint64_t seed,
                                               Caller& caller) const {
  Draws draws(seed, 0);
  return std::make_shared<TextTest>(
      varied(stem(base, size, caller), largest_number(caller), legality(caller, seed % 2 == 1), draws),
      TextTest::Source::edit, edit_id(base, size, seed));
}

}  // namespace mahjong::given
