#include "hacks.hpp"

#include <algorithm>

#include "mahjong/engine/confirm.hpp"
#include "mahjong/engine/slowness.hpp"
#include "mahjong/support/stop.hpp"

namespace mahjong::data {
namespace {

using engine::Verdict;

// A program that passes its limit this many times over fails on any judge.
constexpr double sure_factor = 3;

bool is_a_limit(Verdict verdict) { return verdict == Verdict::TLE || verdict == Verdict::MLE; }

class Hacker {
 public:
  Hacker(const Subject& subject, const std::vector<engine::Program>& programs, const Rules& rules,
         const BreakSettings& settings, report::Console& console)
      : subject_(subject), programs_(programs), rules_(rules), settings_(settings), console_(console) {}

  Hacks run() {
    Hacks hacks;
    std::vector<Hack> found;
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      if (std::ranges::any_of(found, [&](const Hack& hack) { return rejects(hack, i); })) continue;
      const std::optional<engine::Finding> finding =
          try_to_break(*subject_.open, rules_, programs_[i], settings_, console_);
      if (!finding) continue;
      const std::string input = is_a_limit(finding->signature().verdict)
                                    ? heaviest_for(programs_[i], *finding)
                                    : finding->input->text();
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

  engine::Judgement judge_with_room(const engine::Program& program, engine::Test& test) {
    support::throw_if_stopped();
    return solve_and_judge(program, test, bench_, {sure_factor * program.time_limit, sure_factor});
  }

  engine::TestPointer solved(const std::string& text) const {
    return subject_.solved(text, "a hack", rules_.bounds);
  }

  // A shrunk case is barely over the limit. A small one that fails with any room is a hang, and will do.
  std::string heaviest_for(const engine::Program& program, const engine::Finding& finding) {
    console_.status(program.identity.name + ": looking for its worst file");
    engine::Test& shrunk = *finding.input;
    if (shrunk.size().is_small && judge_with_room(program, shrunk).failed()) return shrunk.text();
    const engine::ProblemPointer problem = subject_.open->problem_in(subject_.open->scope(rules_.bounds));
    if (problem->heavy_inputs() == nullptr) return shrunk.text();
    const engine::HeavyInputs& heavy = *problem->heavy_inputs();
    const auto cost = [&](const engine::Resources& used) {
      return finding.signature().verdict == Verdict::TLE ? used.seconds : static_cast<double>(used.memory);
    };
    std::pair<double, std::string> best{-1, shrunk.text()};
    const auto fails_surely = [&](const std::string& text) {
      const engine::Judgement judgement = judge_with_room(program, *problem->load(text, "a hack"));
      const double amount = cost({judgement.cpu_seconds, judgement.memory});
      if (judgement.failed() || amount > best.first) best = {amount, text};
      return judgement.failed();
    };
    if (const std::string& id = finding.source.id; !id.empty()) {
      const std::string largest = heavy.resized(id, heavy.largest_n());
      if (fails_surely(problem->generate(largest)->text()) ||
          (largest != id && fails_surely(problem->generate(id)->text())))
        return best.second;
    }
    if (fails_surely(copies_of(shrunk.text()))) return best.second;
    const engine::Heaviest heaviest = find_heaviest(
        program, problem,
        {settings_.seed, settings_.seconds, settings_.jobs, {sure_factor * program.time_limit, sure_factor}});
    support::throw_if_stopped();
    if (heaviest.failure) return heaviest.failure->input->text();
    for (const auto& [id, used] : heaviest.inputs) {
      if (cost(used) > best.first) best = {cost(used), problem->generate(id)->text()};
    }
    return best.second;
  }

  // Returns a file with the test's cases as many times as the bounds allow.
  std::string copies_of(const std::string& text) const {
    std::string copies = text;
    while (const std::optional<std::string> more = subject_.joined(copies, text, rules_.bounds))
      copies = *more;
    return copies;
  }

  // A file may take another program than its `target` only just past a limit. That one then gets its own.
  Hack tried_on_all(const std::string& input, std::size_t target) {
    Hack hack{subject_.tidied(input, "a hack", rules_), {}};
    const engine::TestPointer test = solved(hack.text);
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      console_.status("trying a hack on " + programs_[i].identity.name);
      const engine::Judgement judgement = judge_confirmed(programs_[i], *test, bench_);
      if (i != target && is_a_limit(judgement.verdict()) && !judge_with_room(programs_[i], *test).failed())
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
    const std::size_t subtask = subject_.subtask_for(first.text, rules_);
    if (subject_.subtask_for(second.text, rules_) != subtask) return false;
    for (const bool goes_last : {true, false}) {
      const std::optional<std::string> text =
          subject_.joined(goes_last ? first.text : second.text, goes_last ? second.text : first.text,
                          rules_.bounds_of(subtask));
      if (!text) return false;
      Hack both{*text, first.victims};
      both.victims.insert(both.victims.end(), second.victims.begin(), second.victims.end());
      const engine::TestPointer test = solved(both.text);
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

  const Subject& subject_;
  const std::vector<engine::Program>& programs_;
  const Rules& rules_;
  const BreakSettings& settings_;
  report::Console& console_;
  engine::Workbench bench_{subject_.open->problem()};
};

}  // namespace

bool Hack::is_over_a_limit() const {
  return std::ranges::any_of(victims, [](const auto& victim) { return is_a_limit(victim.second.verdict); });
}

Hacks find_hacks(const Subject& subject, const std::vector<engine::Program>& programs, const Rules& rules,
                 const BreakSettings& settings, report::Console& console) {
  return Hacker(subject, programs, rules, settings, console).run();
}

}  // namespace mahjong::data
