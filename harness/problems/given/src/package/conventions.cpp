#include "package/conventions.hpp"

#include <algorithm>

#include "package/traits.hpp"

namespace mahjong::given {
namespace {

constexpr std::size_t longest_read = 256 << 10;  // of each text

Layout start_layout(std::string_view text) {
  return Layout(
      std::string(text.size() < longest_read ? text : text.substr(0, text.rfind('\n', longest_read) + 1)));
}

std::map<std::string, std::uint64_t> traits_of(const TextTest& test, bool with_relations = true) {
  Traits traits;
  const Layout layout = start_layout(test.text());
  traits.add_orders(layout);
  if (with_relations) traits.add_relations(layout);
  if (test.answer) traits.add_answer(*test.answer);
  return std::move(traits.shown);
}

}  // namespace

void Conventions::learn(const Package& package) {
  constexpr std::uint64_t seldom = 10'000;  // once in so many
  Traits traits;
  Traits relations;
  std::set<support::Path> read;  // groups share tests by links
  for (const TestFiles& test : package.data.tests) {
    if (test.bytes == 0 || !read.insert(std::filesystem::canonical(package.root / test.input)).second)
      continue;
    std::string start(longest_read, '\0');
    start.resize(support::open_for_reading(package.root / test.input)(start.data(), start.size()));
    const Layout layout = start_layout(start);
    traits.add_orders(layout);
    relations.add_relations(layout);
    if (!test.answers.empty()) traits.add_answer(support::read_start(package.root / test.answers.front()));
  }
  for (const auto& [trait, chances] : traits.chances) {
    const std::uint64_t times = traits.shown[trait];
    if (chances >= Traits::enough_chances && times * seldom < chances)
      unusual_[trait] = times == 0 ? Seen::never : Seen::seldom;
  }
  for (const auto& [trait, chances] : relations.chances) {
    if (chances >= Traits::enough_chances && !relations.shown.contains(trait)) unusual_[trait] = Seen::never;
  }
}

bool Conventions::is_usual(const TextTest& test, const Package& package) {
  std::call_once(learnt_, [&] { learn(package); });
  return std::ranges::none_of(traits_of(test, false),
                              [&](const auto& trait) { return unusual_.contains(trait.first); });
}

std::string Conventions::broken_by(const TextTest& test, const Package& package, bool is_shrunk) {
  std::call_once(learnt_, [&] { learn(package); });
  for (const auto& [trait, times] : traits_of(test)) {
    if (unusual_.contains(trait) && (is_shrunk ? !is_allowed(trait) : unusual_.at(trait) == Seen::never))
      return trait;
  }
  return "";
}

void Conventions::allow_in_shrinking(const TextTest& test) {
  for (const auto& [trait, times] : traits_of(test)) allow(trait);
}

void Conventions::allow(const std::string& trait) {
  const std::lock_guard lock(mutex_);
  allowed_.insert(trait);
}

bool Conventions::is_allowed(const std::string& trait) {
  const std::lock_guard lock(mutex_);
  return allowed_.contains(trait);
}

}  // namespace mahjong::given
