// Shares the room between the subtasks, and asks the generator for each one's set. A recipe gives the same
// tests for ever, so none of this may change.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mahjong/gen/data_set.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/gen/random.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/problem/reader.hpp"
#include "mahjong/problem/writer.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "parts.hpp"

namespace mahjong::board_data {
namespace {

// Each set gets the least room that it needs. The rest goes first to sets that want less than an equal share.
std::vector<gen::DataRoom> shared_room(const std::vector<Limits>& sets, data::Room whole,
                                       const PlanOptions& options) {
  data::Room taken = options.taken;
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
  auto files = static_cast<Index>(whole.files - std::min(whole.files, taken.files + options.spare.files));
  std::uint64_t bytes = whole.bytes - std::min(whole.bytes, taken.bytes + options.spare.bytes);
  std::set<std::pair<std::uint64_t, std::size_t>> by_want;
  for (std::size_t i = 0; i < sets.size(); ++i)
    by_want.emplace(gen::bytes_wanted_for(sets[i], options.version), i);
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

std::uint64_t bytes_alone(const Case& problem) { return input_text({problem}).size() + longest_answer; }

std::uint64_t cases_of_size(const Input& input, Index n) {
  return static_cast<std::uint64_t>(std::ranges::count(input, n, &Case::n));
}

std::vector<data::GeneratedTest> planned_ids(const Recipe& recipe, const PlanOptions& options) {
  const Rules& rules = recipe.rules;
  const std::size_t first = rules.subtasks.empty() ? 0 : 1;
  std::vector<Limits> sets;
  for (std::size_t subtask = first; subtask <= rules.subtasks.size(); ++subtask)
    sets.push_back(limits_in(rules.bounds_of(subtask)));
  const std::vector<gen::DataRoom> rooms = shared_room(sets, recipe.whole_room, options);
  std::vector<data::GeneratedTest> tests;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    const std::uint64_t seed = options.seed ? gen::Random(*options.seed, i).next() : i + 1;
    for (const gen::Id& id : gen::data_set(sets[i], rooms[i], seed, options.version))
      tests.push_back({gen::to_string(id), first + i});
  }
  return tests;
}

// Returns the most boards of size `max_n` in one of the pieces.
std::uint64_t add_in_pieces(const data::Subject& subject, Index max_n, const gen::Id& id, const Input& input,
                            std::size_t subtask, std::uint64_t largest, TestPlan& plan) {
  std::uint64_t full_cases = 0;
  for (auto first = input.begin(); first != input.end();) {
    auto end = first + 1;
    std::uint64_t bytes = bytes_alone(*first);
    while (end != input.end() && (bytes += bytes_alone(*end)) <= largest) ++end;
    const Input piece(first, end);
    std::string origin = "id " + gen::to_string(id);
    if (piece.size() < input.size())
      origin += fmt::format(" cases {}-{}", first - input.begin() + 1, end - input.begin());
    plan.add({.label = fmt::format("n{}", largest_n(piece)), .origin = origin, .subtask = subtask},
             input_text(piece), subject);
    full_cases = std::max(full_cases, cases_of_size(piece, max_n));
    first = end;
  }
  return full_cases;
}

}  // namespace

void add_default_set(const data::Subject& subject, const Recipe& recipe, const PlanOptions& options,
                     TestPlan& plan) {
  const Limits limits = limits_in(recipe.rules.bounds);
  std::set<std::string> digests;  // under tiny bounds, two files may be the same
  std::uint64_t full_cases = 0;
  for (const data::PlannedTest& sample : plan.tests) {
    digests.insert(support::sha256(sample.make()));
    full_cases = std::max(full_cases, cases_of_size(read_input(sample.make()), limits.max_n));
  }
  for (const auto& [word, subtask] : options.again.empty() ? planned_ids(recipe, options) : options.again) {
    support::throw_if_stopped();
    const gen::Id id = gen::parse_id(word);
    const Input input = gen::generate(id).input;
    if (!digests.insert(support::sha256(input_text(input))).second && options.again.empty()) continue;
    full_cases = std::max(full_cases, add_in_pieces(subject, limits.max_n, id, input, subtask,
                                                    options.largest_test.value_or(~std::uint64_t{0}), plan));
  }
  if (full_cases == limits.max_cases) return;
  plan.full_cases = full_cases;
  plan.notes.push_back(fmt::format(
      "the fullest test has only {} of {} cases at n = {}, so slower programs pass: {}", full_cases,
      limits.max_cases, limits.max_n,
      options.largest_test && plan.bytes > *options.largest_test ? "this judge takes no larger test"
                                                                 : "raise max-size"));
}

}  // namespace mahjong::board_data
