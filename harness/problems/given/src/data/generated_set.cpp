// Chooses the tests that a problem's generators give to judge data.
#include <fmt/format.h>

#include <cmath>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "spec_set.hpp"

namespace mahjong::given {

// The generators take turns. Half of the tests climb through the sizes, and half have the largest.
std::vector<std::string> generated_set(const OpenGiven::Narrowed& whole, const Solver& solve,
                                       const SetPlan& plan, std::set<std::string>& taken, Words& notes) {
  constexpr std::uint64_t tries_for_a_test = 3;
  const Description& problem = whole.parts->problem;
  std::multimap<std::uint64_t, std::size_t>
      shuffled;  // a package may have more generators than there is room for
  for (std::size_t generator = 0; generator < problem.generators.size(); ++generator) {
    if (problem.generators[generator].weight > 0)
      shuffled.emplace(Draws(~plan.seed, generator).below(largest_argument), generator);
  }
  std::vector<std::string> ids;
  std::uint64_t bytes = 0;
  auto next = shuffled.begin();
  for (std::uint64_t turn = 0;
       !shuffled.empty() && ids.size() < plan.room.files && turn < tries_for_a_test * plan.room.files;
       ++turn) {
    if (next == shuffled.end()) next = shuffled.begin();
    const auto least = static_cast<double>(problem.min_n + 1);
    const double share =
        std::min(1.0, 2.0 * static_cast<double>(turn) / static_cast<double>(plan.room.files));
    const auto n = static_cast<std::uint64_t>(
        std::llround(least * std::pow(static_cast<double>(problem.max_n + 1) / least, share)) - 1);
    const Call call = call_of(problem, next->second, n, fresh_seed(plan.seed, turn));
    try {
      // An ID with its hash is refused if the generator does not repeat itself.
      const engine::TestPointer test =
          whole.problem->generate(whole.problem->generate(id_of(problem, call))->id());
      const std::uint64_t size =
          test->text().size() + solve(test->text(), test->id(), true)->answers().size();
      if (bytes + size <= plan.room.bytes && taken.insert(support::sha256(test->text())).second) {
        ids.push_back(test->id());
        bytes += size;
      }
      ++next;
    } catch (const std::runtime_error& error) {
      support::throw_if_stopped();
      if (!problem.is_packaged(problem.generators[call.generator]) ||
          dynamic_cast<const support::MachineFault*>(&error) != nullptr)
        throw;
      notes.push_back(fmt::format("dropped `{}`: {}", problem.generators[call.generator].command,
                                  support::split_lines(error.what()).front()));
      next = shuffled.erase(next);
    }
  }
  return ids;
}

}  // namespace mahjong::given
