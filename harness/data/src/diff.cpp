#include "mahjong/data/diff.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/problem/encoding.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::data {
namespace {

using Change = Diff::Change;

struct Digests {
  std::string name;
  std::string input;
  std::string answer;
};

std::vector<Digests> survey(const OpenProblem& side, std::set<std::uint32_t>& reached, std::size_t& illegal,
                            report::Console& console) {
  const description::TestSet& data = side.description.data;
  const engine::ProblemPointer problem = side.problem();
  const std::unique_ptr<engine::Referee> referee = problem->new_referee();
  std::vector<Digests> tests;
  for (const description::TestFiles& files : data.tests) {
    support::throw_if_stopped();
    console.status("reading " + files.input);
    const std::string text = as_plain_text(store::read_input_file(data.root / files.input), files.input);
    const std::string answer = files.answers.empty()
                                   ? ""
                                   : as_plain_text(store::read_answer_file(data.root / files.answers.front()),
                                                   files.answers.front());
    tests.push_back({files.input, support::sha256(text), support::sha256(answer)});
    if (problem->checklist().situations.empty()) continue;
    try {
      for (const std::uint32_t situation : referee->situations_of(*problem->load(text, files.input)))
        reached.insert(situation);
    } catch (const InputError&) {
      ++illegal;
    }
  }
  for (const auto& [path, reason] : data.unread)
    console.note(fmt::format("not compared: {}: {}", (data.root / path).string(), reason));
  return tests;
}

// Tests are matched by their inputs, and one that has kept its name is matched first.
void match(std::vector<Digests> old, std::vector<Digests> now, Diff& diff) {
  for (const bool has_same_name : {true, false}) {
    std::erase_if(now, [&](const Digests& test) {
      const auto same = std::ranges::find_if(old, [&](const Digests& other) {
        return other.input == test.input && (other.name == test.name || !has_same_name);
      });
      if (same == old.end()) return false;
      diff.tests.emplace_back(has_same_name ? Change::kept : Change::renumbered,
                              same->name + " -> " + test.name);
      if (same->answer != test.answer) diff.tests.emplace_back(Change::new_answer, test.name);
      old.erase(same);
      return true;
    });
  }
  for (const Digests& test : old) diff.tests.emplace_back(Change::dropped, test.name);
  for (const Digests& test : now) diff.tests.emplace_back(Change::added, test.name);
}

std::map<std::string, std::string> settings_of(const description::TestSet& stated) {
  const Rules& rules = stated.rules;
  const description::Leniency& leniency = stated.leniency;
  std::vector<std::string> points;
  for (const Subtask& subtask : rules.subtasks) {
    if (subtask.points > 0) points.push_back(points_text(subtask.points));
  }
  std::map<std::string, std::string> settings{
      {"time", stated.has_time_limit ? support::format_seconds(rules.limits.seconds) : "unstated"},
      {"memory", support::format_bytes(rules.limits.memory)},
      {"points", points.empty() ? "100" : fmt::format("{}", fmt::join(points, " + "))},
      {"letter case", leniency.ignores_case ? "any" : "exact"},
      {"tolerance", fmt::format("{}", std::max(leniency.absolute, leniency.relative).value_or(0))},
      {"files", stated.input_file.empty() && stated.output_file.empty()
                    ? "streams"
                    : stated.input_file + ' ' + stated.output_file},
      {"tests with limits of their own", std::to_string(rules.test_limits.size())}};
  const Rules own = stated.own_rules.value_or(Rules{});
  for (std::size_t subtask = 0; subtask <= own.subtasks.size(); ++subtask) {
    for (const std::string& word : support::split_words(own.bounds_of(subtask)))
      settings.emplace(
          (subtask == 0 ? "" : fmt::format("subtask {} ", subtask)) + word.substr(0, word.find('=')),
          word.substr(word.find('=') + 1));
  }
  return settings;
}

}  // namespace

Diff diff(const OpenProblem& old, const OpenProblem& now, report::Console& console) {
  if (old.scope("").problem != now.scope("").problem)
    throw InputError("only one of the two holds boards of HDU 4306, so they are not of one problem");
  Diff diff{.checklist = old.problem()->checklist().situations};
  std::vector<Digests> before = survey(old, diff.reached[0], diff.illegal, console);
  match(std::move(before), survey(now, diff.reached[1], diff.illegal, console), diff);

  std::map<std::string, std::pair<std::string, std::string>> both;
  for (const auto& [key, value] : settings_of(old.description.data)) both[key] = {value, "unstated"};
  for (const auto& [key, value] : settings_of(now.description.data))
    both.try_emplace(key, "unstated", "").first->second.second = value;
  for (const auto& [key, values] : both) {
    if (values.first != values.second)
      diff.settings.push_back(fmt::format("{} {} -> {}", key, values.first, values.second));
  }
  return diff;
}

std::array<Results, 2> grade_on_both(const OpenProblem& old, const OpenProblem& now,
                                     const std::vector<Entry>& entries, unsigned jobs,
                                     report::Console& console) {
  for (const OpenProblem* const side : {&old, &now})
    require_judgeable(side->description, side->description.data.name);
  std::array<Judge, 2> judges{{{old, jobs, console}, {now, jobs, console}}};
  std::array<Results, 2> results;
  for (const std::size_t side : {0U, 1U}) {
    results[side] =
        judges[side].grade(entries, Stop::at_first_failure, false, judges[1 - side].tests.real_paths());
    support::throw_if_stopped();
  }
  return results;
}

}  // namespace mahjong::data
