#include "hacks.hpp"

#include <fmt/format.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/boards/worst.hpp"
#include "mahjong/engine/confirm.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/support/stop.hpp"
#include "plan.hpp"

namespace mahjong::package {
namespace {

using engine::Verdict;

// A program that passes its limit this many times over fails on any judge.
constexpr double sure_factor = 3;

bool is_over_a_limit(Verdict verdict) { return verdict == Verdict::TLE || verdict == Verdict::MLE; }

class Hacker {
 public:
  Hacker(const std::vector<engine::Program>& programs, const Rules& rules, const BreakSettings& settings,
         const grading::Progress& progress)
      : programs_(programs), rules_(rules), settings_(settings), progress_(progress) {}

  Hacks run() {
    Hacks hacks;
    std::vector<Hack> found;
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      if (std::ranges::any_of(found, [&](const Hack& hack) { return rejects(hack, i); })) continue;
      const std::optional<engine::Finding> finding = try_to_break(programs_[i], settings_, progress_);
      if (!finding) continue;
      const Input input = is_over_a_limit(finding->signature().verdict) ? heaviest_for(programs_[i], *finding)
                                                                        : boards::input_of(*finding->input);
      Hack hack = tried_on_all(input, i);
      if (finding->is_flaky() || !rejects(hack, i)) {
        hacks.flaky.push_back(i);
      } else {
        found.push_back(std::move(hack));
      }
    }
    for (Hack& hack : fewest_of(std::move(found))) pack(std::move(hack), hacks.tests);
    return hacks;
  }

 private:
  static bool rejects(const Hack& hack, std::size_t program) {
    return std::ranges::any_of(hack.victims, [&](const auto& victim) { return victim.first == program; });
  }

  engine::Judgement judge_with_room(const engine::Program& program, boards::Test& test) {
    support::throw_if_stopped();
    return solve_and_judge(program, test, bench_, {sure_factor * program.time_limit, sure_factor});
  }

  Input copies_of_largest_case(const Input& input) const {
    return Input(rules_.limits.max_cases, *std::ranges::max_element(input, {}, &Case::n));
  }

  // A shrunk case is barely over the limit. A small one that fails with any room is a hang, and will do.
  Input heaviest_for(const engine::Program& program, const engine::Finding& finding) {
    progress_(program.identity.name + ": looking for its worst file");
    boards::Test& shrunk = boards::opened(*finding.input);
    if (shrunk.size().is_small && judge_with_room(program, shrunk).failed()) return shrunk.input();
    const Limits limits = search_limits(rules_.limits);
    const boards::Measure by =
        finding.signature().verdict == Verdict::TLE ? boards::Measure::time : boards::Measure::memory;
    std::pair<double, Input> best{-1, {}};
    const auto fails_surely = [&](Input input) {
      boards::Test test(input);
      const engine::Judgement judgement = judge_with_room(program, test);
      const double amount = amount_of(by, {judgement.cpu_seconds, judgement.memory});
      if (judgement.failed() || amount > best.first) best = {amount, std::move(input)};
      return judgement.failed();
    };
    gen::Id id = gen::parse_id(finding.source.id);
    if (id.part == 0) {
      id.n = limits.max_n;
      id.cases = static_cast<Index>(limits.max_cases);
      id.sizes = gen::Sizes::same;
      id.max_colour = limits.max_colour;
      if (fails_surely(gen::generate(id).input)) return best.second;
    }
    if (fails_surely(copies_of_largest_case(shrunk.input()))) return best.second;
    const boards::WorstResult worst =
        boards::find_worst([&](boards::Test& test) { return judge_with_room(program, test); },
                           {limits, settings_.seed, settings_.seconds}, *bench_.clock);
    const Input input = worst.failure ? boards::input_of(*worst.failure->input)
                                      : test_of(heaviest(worst.files, by, 1).front())->input();
    fails_surely(input.size() == 1 ? copies_of_largest_case(input) : input);
    return best.second;
  }

  // A file may take another program than its `target` only just past a limit. That one then gets its own.
  Hack tried_on_all(const Input& input, std::size_t target) {
    Hack hack{input, {}};
    const auto test = boards::certified_test(input);
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      progress_("trying a hack on " + programs_[i].identity.name);
      const engine::Judgement judgement = judge_confirmed(programs_[i], *test, bench_);
      if (i != target && is_over_a_limit(judgement.verdict()) &&
          !judge_with_room(programs_[i], *test).failed())
        continue;
      if (judgement.failed()) hack.victims.emplace_back(i, judgement.signature);
    }
    return hack;
  }

  // Picks the fewest hacks greedily. Each program stays the victim of one hack.
  static std::vector<Hack> fewest_of(std::vector<Hack> hacks) {
    std::vector<Hack> chosen;
    while (!hacks.empty()) {
      const Hack best = std::ranges::max(hacks, {}, [](const Hack& hack) { return hack.victims.size(); });
      for (Hack& hack : hacks)
        std::erase_if(hack.victims, [&](const auto& victim) { return rejects(best, victim.first); });
      std::erase_if(hacks, [](const Hack& hack) { return hack.victims.empty(); });
      chosen.push_back(best);
    }
    return chosen;
  }

  // Two hacks share a test if it still rejects all of their victims, in one order or the other.
  bool join(Hack& first, const Hack& second) {
    const std::size_t subtask = first_subtask_for(first.input, rules_);
    if (first_subtask_for(second.input, rules_) != subtask ||
        first.input.size() + second.input.size() > limits_of(subtask, rules_).max_cases)
      return false;
    for (const bool goes_last : {true, false}) {
      Hack both = first;
      both.input.insert(goes_last ? both.input.end() : both.input.begin(), second.input.begin(),
                        second.input.end());
      both.victims.insert(both.victims.end(), second.victims.begin(), second.victims.end());
      const auto test = boards::certified_test(both.input);
      const auto still_fails = [&](auto& victim) {
        victim.second = judge_confirmed(programs_[victim.first], *test, bench_).signature;
        return victim.second.verdict != Verdict::AC;
      };
      if (!std::all_of(both.victims.begin(), both.victims.end(), still_fails)) continue;
      first = std::move(both);
      return true;
    }
    return false;
  }

  void pack(Hack hack, std::vector<Hack>& tests) {
    for (Hack& test : tests) {
      if (join(test, hack)) return;
    }
    tests.push_back(std::move(hack));
  }

  const std::vector<engine::Program>& programs_;
  const Rules& rules_;
  const BreakSettings& settings_;
  const grading::Progress& progress_;
  engine::Workbench bench_{boards::problem_for()};
};

}  // namespace

Hacks find_hacks(const std::vector<engine::Program>& programs, const Rules& rules,
                 const BreakSettings& settings, const grading::Progress& progress) {
  return Hacker(programs, rules, settings, progress).run();
}

}  // namespace mahjong::package
