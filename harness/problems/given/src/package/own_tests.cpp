// A package's own tests, whose answer files stand above any vote.
#include <algorithm>

#include "caller.hpp"
#include "mahjong/problem/encoding.hpp"

namespace mahjong::given {

const std::vector<std::pair<std::string, const TestFiles*>>& Caller::small_tests() const {
  constexpr std::uint64_t most_bytes = 10'000;
  constexpr std::size_t most_tests = 100;
  return trust.small_tests.get([&] {
    std::vector<std::pair<std::string, const TestFiles*>> tests;
    for (const TestFiles& test : problem.package.data.tests) {
      const support::Path file = test.stands_in.empty() ? problem.package.root / test.input : test.stands_in;
      if (std::error_code absent; std::filesystem::file_size(file, absent) > most_bytes || absent) continue;
      std::string text = as_plain_text(support::read_file(file), file);
      if (std::ranges::none_of(tests, [&](const auto& other) { return other.first == text; }))
        tests.emplace_back(std::move(text), &test);
    }
    std::ranges::stable_sort(tests, {}, [](const auto& test) { return test.first.size(); });
    tests.resize(std::min(tests.size(), most_tests));
    return tests;
  });
}

// A regression may be one of the tests, under another name.
const TestFiles* Caller::packaged_test(const TextTest& test) const {
  if (test.source() != TextTest::Source::file) return nullptr;
  if (test.origin.is_stored) {
    for (const auto& [text, own] : small_tests()) {
      if (text == test.text() && !own->answers.empty()) return own;
    }
    return nullptr;
  }
  const auto found = std::ranges::find(problem.package.data.tests, test.name(), &TestFiles::input);
  return found == problem.package.data.tests.end() ? nullptr : &*found;
}

}  // namespace mahjong::given
