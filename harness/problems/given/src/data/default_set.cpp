// Shares the room of a default set among a problem's generators and its spec's subtasks.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "ahead.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"
#include "subject.hpp"

namespace mahjong::given {
namespace {

constexpr std::size_t fewest_tests = 3;  // in a subtask

class DefaultSet {
 public:
  DefaultSet(const OpenGiven& given, const data::Subject& subject, const Solver& solve,
             const data::Recipe& recipe, const data::PlanOptions& options, data::TestPlan& plan)
      : given_(given), subject_(subject), solve_(solve), recipe_(recipe), options_(options), plan_(plan) {}

  // The generators and the spec share the room equally. A package gets only some more tests.
  std::vector<ChosenTest> choose() {
    constexpr std::size_t most_for_a_package = 24;
    const Room& whole = recipe_.whole_room;
    const std::size_t least = std::max<std::size_t>(rules_.subtasks.size(), 1) * fewest_tests;
    const std::size_t needed = options_.taken.files + least;
    if (needed > whole.files)
      throw InputError(fmt::format("max-tests is {}, but this set needs {}", whole.files, needed));
    left_ = {std::max(needed, whole.files - options_.spare.files) - options_.taken.files,
             whole.bytes - std::min(whole.bytes, options_.taken.bytes + options_.spare.bytes)};
    for (const data::PlannedTest& sample : plan_.tests) taken_.insert(support::sha256(sample.make()));
    if (problem_.package) left_.files = std::min(left_.files, most_for_a_package);
    const bool is_shared = given_.statement() != nullptr;
    const Room share =
        is_shared ? Room{std::min(left_.files / 2, left_.files - least), left_.bytes / 2} : left_;
    std::vector<ChosenTest> generated;
    for (const engine::TestPointer& test : generated_tests(share))
      generated.push_back(take(test, subject_.subtask_for(test->text(), recipe_.rules)));
    std::vector<ChosenTest> tests = is_shared ? drawn_tests() : std::vector<ChosenTest>{};
    if (!problem_.spec && !tests.empty())
      plan_.notes.push_back(
          support::counted(tests.size(), "new test") +
          " rest on our reading of the package's statement, which `mahjong validate` shows");
    tests.insert(tests.end(), generated.begin(), generated.end());
    if (tests.empty() && plan_.tests.empty())
      throw InputError(fmt::format("max-size is {}, which no test fits", support::format_bytes(whole.bytes)));
    if (tests.empty() && problem_.package)
      plan_.notes.emplace_back(
          "no test was generated, for want of a generator or a statement that works; give a --spec or a "
          "--gen");
    return tests;
  }

 private:
  ChosenTest take(const engine::TestPointer& test, std::size_t subtask) {
    left_ = {left_.files - 1, left_.bytes - subject_.bytes_of(test->text())};
    return {{test->id(), subtask}, test};
  }

  // Half of the tests climb through the sizes, and half have the largest. That is halved for each test that
  // had no room.
  Call call_at_turn(std::size_t generator, std::uint64_t turn, std::size_t files, unsigned misfits) const {
    const auto least = static_cast<double>(problem_.min_n + 1);
    const double share = std::min(1.0, 2.0 * static_cast<double>(turn) / static_cast<double>(files));
    const auto n = static_cast<std::uint64_t>(
        std::llround(least * std::pow(static_cast<double>(problem_.max_n + 1) / least, share)) - 1);
    return call_of(problem_, generator, std::max(std::min(n, problem_.max_n >> misfits), problem_.min_n),
                   fresh_seed(seed_, turn));
  }

  // The generators take turns. One of a package's that fails is dropped, with a note.
  std::vector<engine::TestPointer> generated_tests(Room room) {
    constexpr unsigned most_misfits = 32;
    const std::uint64_t most_turns = 3 * room.files;
    unsigned misfits = 0;
    // The queue is shuffled, since a package may have more generators than there is room for.
    std::deque<std::size_t> queue;
    for (std::size_t generator = 0; generator < problem_.generators.size(); ++generator) {
      if (problem_.generators[generator].weight > 0) queue.push_back(generator);
    }
    std::ranges::stable_sort(queue, {},
                             [&](std::size_t it) { return Draws(~seed_, it).below(largest_argument); });
    const engine::Problem& whole = *given_.within("").problem;
    std::vector<engine::TestPointer> tests;
    for (std::uint64_t turn = 0;
         !queue.empty() && tests.size() < room.files && turn < most_turns && misfits < most_misfits;)
      try {
        const auto make = [&](std::size_t ahead) {
          const Call call = call_at_turn(queue[ahead % queue.size()], turn + ahead, room.files, misfits);
          const engine::TestPointer test = whole.generate(id_of(problem_, call));
          if (test->text().size() > room.bytes) return std::pair(test, test->text().size());
          // An ID with its hash is refused if the generator does not repeat itself.
          whole.generate(test->id());
          return std::pair(test, test->text().size() + solve_.to_keep(*test, 1)->answers().size());
        };
        const std::size_t ahead =
            std::min({room.files - tests.size(), most_turns - turn, std::size_t{2} * solve_.jobs});
        for (auto& result : results_of(ahead, solve_.jobs, make)) {
          ++turn;
          const auto [test, bytes] = result.get_future().get();
          std::rotate(queue.begin(), queue.begin() + 1, queue.end());
          if (bytes > room.bytes) {
            ++misfits;
            break;  // those that were made ahead have the old size
          }
          if (!taken_.insert(support::sha256(test->text())).second) continue;
          room.bytes -= bytes;
          tests.push_back(test);
        }
      } catch (const std::runtime_error& error) {
        support::throw_if_stopped();
        const Generator& generator = problem_.generators[queue.front()];
        if (!problem_.is_packaged(generator) || dynamic_cast<const support::MachineFault*>(&error) != nullptr)
          throw;
        plan_.notes.push_back(
            fmt::format("dropped `{}`: {}", generator.command, support::split_lines(error.what()).front()));
        queue.pop_front();
      }
    return tests;
  }

  // Each subtask gets a like share of the files, and of the bytes that those before it have left.
  std::vector<ChosenTest> drawn_tests() try {
    const std::size_t last = rules_.subtasks.size();
    // From version 3 on, a subtask with longer inputs gets more files, since it has more shapes to try.
    const auto longest_in = [&](std::size_t subtask) {
      return given_.drawing(rules_.bounds_of(subtask)).parts->problem.longest();
    };
    const auto weight_from = [&](std::size_t first, std::size_t to) {
      std::size_t weight = 0;
      for (; first <= to; ++first)
        weight += options_.version < 3 ? 1 : 1 + std::to_string(longest_in(first)).size();
      return weight;
    };
    std::vector<ChosenTest> tests;
    for (std::size_t subtask = last == 0 ? 0 : 1; subtask <= last; ++subtask) {
      const std::size_t sets = last - subtask + 1;
      const std::size_t least = std::min(fewest_tests, left_.files / sets);
      const std::size_t files = left_.files * weight_from(subtask, subtask) / weight_from(subtask, last);
      const SetPlan set{{std::clamp(files, least, left_.files - least * (sets - 1)), left_.bytes / sets},
                        seed_ + subtask,
                        options_.version,
                        subtask > 1 && longest_in(subtask) > longest_in(subtask - 1)};
      for (const engine::TestPointer& test :
           spec_set(given_.drawing(rules_.bounds_of(subtask)), solve_, set, taken_, plan_.notes))
        tests.push_back(
            take(test, problem_.package ? subject_.subtask_for(test->text(), recipe_.rules) : subtask));
    }
    return tests;
  } catch (const engine::ProblemFault& fault) {
    if (problem_.spec) throw;
    plan_.notes.push_back(fmt::format("nothing is drawn from the package's statement: {}",
                                      support::split_lines(fault.what()).front()));
    return {};
  }

  const OpenGiven& given_;
  const data::Subject& subject_;
  const Solver& solve_;
  const data::Recipe& recipe_;
  const data::PlanOptions& options_;
  data::TestPlan& plan_;
  const Description& problem_ = given_.description;
  const data::Rules rules_ = problem_.package ? data::Rules{} : recipe_.rules;
  const std::uint64_t seed_ = options_.seed.value_or(0);
  Room left_;
  std::set<std::string> taken_;  // the digests of the tests so far
};

}  // namespace

std::vector<ChosenTest> default_set(const OpenGiven& given, const data::Subject& subject, const Solver& solve,
                                    const data::Recipe& recipe, const data::PlanOptions& options,
                                    data::TestPlan& plan) {
  return DefaultSet(given, subject, solve, recipe, options, plan).choose();
}

}  // namespace mahjong::given
