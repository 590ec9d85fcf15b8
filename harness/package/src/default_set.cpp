// Shares the room between the subtasks, and asks the generator for each one's set. A recipe gives the same
// tests for ever, so none of this may change.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "plan.hpp"

namespace mahjong::package {
namespace {

// These shares of the files and of the bytes are left for regressions.
constexpr Index spare_files_one_in = 12;
constexpr std::uint64_t spare_bytes_one_in = 40;

// Each set gets the least room that it needs. The rest goes first to sets that want less than an equal share.
std::vector<gen::DataRoom> shared_room(const std::vector<Limits>& sets, gen::DataRoom whole,
                                       gen::DataRoom taken) {
  std::vector<gen::DataRoom> rooms;
  for (const Limits& limits : sets) {
    const gen::DataRoom least = rooms.emplace_back(gen::least_room_for(limits));
    taken = {taken.files + least.files, taken.bytes + least.bytes};
  }
  if (taken.files > whole.files)
    throw InputError(fmt::format("max-tests is {}, but this set needs {}", whole.files, taken.files));
  if (taken.bytes > whole.bytes) {
    throw InputError(fmt::format("max-size is {}K, but this set needs at least {}K", whole.bytes / 1024,
                                 taken.bytes / 1024 + 1));
  }
  Index files = whole.files - std::min(whole.files, taken.files + whole.files / spare_files_one_in);
  std::uint64_t bytes = whole.bytes - std::min(whole.bytes, taken.bytes + whole.bytes / spare_bytes_one_in);
  std::set<std::pair<std::uint64_t, std::size_t>> by_want;
  for (std::size_t i = 0; i < sets.size(); ++i) by_want.emplace(gen::bytes_wanted_for(sets[i]), i);
  auto left = static_cast<Index>(sets.size());
  for (const auto& [wanted, i] : by_want) {
    const gen::DataRoom more{files / left, left == 1 ? bytes : std::min(wanted, bytes / left)};
    rooms[i] = {rooms[i].files + more.files, rooms[i].bytes + more.bytes};
    files -= more.files;
    bytes -= more.bytes;
    --left;
  }
  return rooms;
}

void add_in_pieces(const gen::Id& id, const Input& input, std::size_t subtask, std::uint64_t largest,
                   TestPlan& plan) {
  for (auto first = input.begin(); first != input.end();) {
    auto end = first + 1;
    for (std::uint64_t bytes = bytes_of_test({*first});
         end != input.end() && (bytes += bytes_of_test({*end})) <= largest;)
      ++end;
    const bool is_whole = first == input.begin() && end == input.end();
    const std::string cases =
        is_whole ? "" : fmt::format(" cases {}-{}", first - input.begin() + 1, end - input.begin());
    plan.add({.label = fmt::format("n{}", std::ranges::max_element(first, end, {}, &Case::n)->n()),
              .origin = "id " + gen::to_string(id) + cases,
              .make = nullptr,
              .subtask = subtask},
             Input(first, end));
    first = end;
  }
}

}  // namespace

void add_default_set(const Recipe& recipe, gen::DataRoom taken, const PlanOptions& options, TestPlan& plan) {
  const Rules& rules = recipe.rules;
  std::vector<Limits> sets(rules.subtasks.size());
  std::ranges::transform(rules.subtasks, sets.begin(), &Subtask::limits);
  if (sets.empty()) sets.push_back(rules.limits);
  const std::vector<gen::DataRoom> rooms = shared_room(sets, recipe.whole_room, taken);
  std::set<std::string> digests;  // under tiny bounds, two files may be the same
  for (const PlannedTest& sample : plan.tests) digests.insert(support::sha256(input_text(sample.make())));
  for (std::size_t i = 0; i < sets.size(); ++i) {
    const std::uint64_t seed = options.seed ? gen::Random(*options.seed, i).next() : i + 1;
    for (const gen::Id& id : gen::data_set(sets[i], rooms[i], seed)) {
      support::throw_if_stopped();
      const Input input = gen::generate(id).input;
      if (!digests.insert(support::sha256(input_text(input))).second) continue;
      add_in_pieces(id, input, rules.subtasks.empty() ? 0 : i + 1,
                    options.largest_test.value_or(~std::uint64_t{0}), plan);
    }
  }
  std::uint64_t full_cases = 0;
  for (const PlannedTest& test : plan.tests) {
    const auto largest_boards = std::ranges::count(test.make(), rules.limits.max_n, &Case::n);
    full_cases = std::max(full_cases, static_cast<std::uint64_t>(largest_boards));
  }
  if (full_cases == rules.limits.max_cases) return;
  plan.full_cases = full_cases;
  plan.notes.push_back(fmt::format(
      "the fullest test has only {} of {} cases at n = {}, so slower programs pass: {}", full_cases,
      rules.limits.max_cases, rules.limits.max_n,
      options.largest_test && plan.bytes > *options.largest_test ? "this judge takes no larger test"
                                                                 : "raise max-size"));
}

}  // namespace mahjong::package
