#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "commands.hpp"
#include "common.hpp"
#include "judging.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/process/confinement.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/stop.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::cli {
namespace {

using report::Tone;
using support::counted;
using support::printable;

// What is compared of one side's tests.
struct Survey {
  struct Test {
    std::string name;
    std::string input;  // digests
    std::string answer;
  };
  std::vector<Test> tests;
  std::set<std::uint32_t> reached;
  std::size_t illegal = 0;
};

Survey survey_of(const Judging& side, report::Console& console) {
  const grading::TestFolder& folder = side.folder();
  const engine::Problem& problem = *side.chosen().problem();
  const std::unique_ptr<engine::Referee> referee = problem.new_referee();
  Survey survey;
  for (const grading::TestFiles& files : folder.tests) {
    support::throw_if_stopped();
    console.status("reading " + files.input);
    const std::string text = as_plain_text(store::read_input_file(folder.root / files.input), files.input);
    const std::string answer =
        files.answers.empty() ? ""
                              : as_plain_text(store::read_answer_file(folder.root / files.answers.front()),
                                              files.answers.front());
    survey.tests.push_back({files.input, support::sha256(text), support::sha256(answer)});
    if (problem.checklist().situations.empty()) continue;
    try {
      const engine::TestPointer test = problem.load(text, files.input);
      if (!side.chosen().is_built_in()) side.chosen().require_legal(*test);
      for (const std::uint32_t situation : referee->situations_of(*test)) survey.reached.insert(situation);
    } catch (const InputError&) {
      ++survey.illegal;
    }
  }
  return survey;
}

// Tests are matched by their inputs, and one that has kept its name is matched first.
std::string tests_text(std::vector<Survey::Test> old, std::vector<Survey::Test> now, report::Style style) {
  std::vector<report::Row> rows;
  std::map<std::string, std::size_t> counts;
  const auto add = [&](Tone tone, const std::string& kind, const std::string& what) {
    if (kind != "kept") rows.push_back({style(tone, kind), printable(what)});
    ++counts[kind];
  };
  for (const bool has_same_name : {true, false}) {
    std::erase_if(now, [&](const Survey::Test& test) {
      const auto same = std::ranges::find_if(old, [&](const Survey::Test& other) {
        return other.input == test.input && (other.name == test.name || !has_same_name);
      });
      if (same == old.end()) return false;
      add(Tone::warning, has_same_name ? "kept" : "renumbered", same->name + " -> " + test.name);
      if (same->answer != test.answer) add(Tone::bad, "new answer", test.name);
      old.erase(same);
      return true;
    });
  }
  for (const Survey::Test& test : old) add(Tone::bad, "dropped", test.name);
  for (const Survey::Test& test : now) add(Tone::good, "added", test.name);
  return fmt::format(
      "{}Tests: {} kept, {} renumbered, {} added, {} dropped{}.\n", report::table(rows, 2), counts["kept"],
      counts["renumbered"], counts["added"], counts["dropped"],
      counts.contains("new answer") ? fmt::format("; {} with another answer", counts["new answer"]) : "");
}

std::map<std::string, std::string> settings_of(const grading::StatedRules& stated) {
  const grading::Rules& rules = stated.rules;
  const external::Leniency& leniency = stated.leniency;
  std::vector<std::string> points;
  for (const grading::Subtask& subtask : rules.subtasks) {
    if (subtask.points > 0) points.push_back(grading::points_text(subtask.points));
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
  const package::Rules own =
      package::parse_rules(stated.own_lines, stated.own_lines_name).value_or(package::Rules{});
  for (std::size_t subtask = 0; subtask <= own.subtasks.size(); ++subtask) {
    for (const std::string& word : support::split_words(own.bounds_of(subtask)))
      settings.emplace(
          (subtask == 0 ? "" : fmt::format("subtask {} ", subtask)) + word.substr(0, word.find('=')),
          word.substr(word.find('=') + 1));
  }
  return settings;
}

std::string limits_text(const grading::StatedRules& old, const grading::StatedRules& now) {
  std::map<std::string, std::pair<std::string, std::string>> both;
  for (const auto& [key, value] : settings_of(old)) both[key] = {value, "unstated"};
  for (const auto& [key, value] : settings_of(now))
    both.try_emplace(key, "unstated", "").first->second.second = value;
  std::vector<std::string> changes;
  for (const auto& [key, values] : both) {
    if (values.first != values.second)
      changes.push_back(printable(fmt::format("{} {} -> {}", key, values.first, values.second)));
  }
  return fmt::format("Limits: {}.\n",
                     changes.empty() ? "the same" : fmt::format("{}", fmt::join(changes, "; ")));
}

std::string coverage_text(const std::vector<std::string>& checklist, const Survey& old, const Survey& now) {
  constexpr std::size_t most_named = 5;
  if (checklist.empty()) return "Coverage: not measured; a --spec would give a checklist.\n";
  std::string text =
      fmt::format("Coverage: {} -> {} of {}", support::with_commas(old.reached.size()),
                  support::with_commas(now.reached.size()), counted(checklist.size(), "situation"));
  if (old.illegal + now.illegal > 0)
    text += fmt::format(", without {} that cannot be read", counted(old.illegal + now.illegal, "test"));
  text += ".\n";
  for (const auto& [word, from, to] : {std::tuple{"lost", &old, &now}, {"gained", &now, &old}}) {
    std::vector<std::uint32_t> only;
    std::ranges::set_difference(from->reached, to->reached, std::back_inserter(only));
    for (std::size_t i = 0; i < std::min(only.size(), most_named); ++i)
      text += fmt::format("  {}: {}\n", word, checklist[only[i]]);
    if (only.size() > most_named)
      text += fmt::format("  {}: {} more\n", word, support::with_commas(only.size() - most_named));
  }
  return text;
}

std::string result_text(const grading::Grade& grade, const grading::Rules& rules, bool has_score) {
  const std::optional<double> score = grade.score(rules);
  return std::string(grade.verdict()) +
         (score && has_score ? fmt::format(" ({})", grading::points_text(*score)) : "");
}

Exit compare_programs(Judging& old, Judging& now, const Arguments& arguments, report::Console& console) {
  process::require_confinement();
  std::vector<std::string> skipped;
  const std::vector<grading::Entry> entries =
      grading::programs_named_by({arguments.operands.begin() + 2, arguments.operands.end()}, skipped);
  for (const std::string& file : skipped) console.note("skipped " + file);
  const auto results_on = [&](Judging& side, Judging& other) {
    grading::Results results =
        side.run(entries, grading::Stop::at_first_failure, false, other.tests().real_paths());
    if (results.is_interrupted) throw support::Interrupted();
    return results;
  };
  const grading::Results before = results_on(old, now);
  const grading::Results after = results_on(now, old);
  const report::Style style = console.style();
  std::vector<report::Row> rows;
  const bool has_scores = !before.rules.subtasks.empty() || !after.rules.subtasks.empty();
  std::size_t let_through = 0;
  Exit doubt = Exit::ok;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const grading::Grade& was = before.grades[i];
    const grading::Grade& is = after.grades[i];
    if (const grading::Submission& unjudged = (was.is_judged() ? is : was).submission; unjudged.cause) {
      console.note(unjudged.error);
      if (!unjudged.is_compile_error)
        doubt = std::max(doubt, unjudged.is_machine_fault ? Exit::fault : Exit::bad_input);
      continue;
    }
    const bool is_let_through = !was.passed() && is.passed();
    let_through += is_let_through ? 1 : 0;
    const grading::TestResult* const failure = (is.passed() ? was : is).first_failure();
    const std::string from = result_text(was, before.rules, has_scores);
    const std::string to = result_text(is, after.rules, has_scores);
    if (from == to) continue;
    rows.push_back(
        {printable(entries[i].name),
         style(is_let_through ? Tone::bad : Tone::warning, fmt::format("{} -> {}", from, to)),
         failure == nullptr ? "" : (is.passed() ? "it failed " : "it fails ") + printable(failure->test)});
  }
  console.print(fmt::format("{}Programs: {} of {} changed; {} that failed now {}.\n", report::table(rows, 3),
                            rows.size(), entries.size(), let_through, let_through == 1 ? "passes" : "pass"));
  return let_through > 0 ? Exit::failure_found : doubt;
}

Exit run_data_diff(const Arguments& arguments, report::Console& console) {
  Judging old(arguments.operands[0], arguments, console, true);
  Judging now(arguments.operands[1], arguments, console, true);
  if (old.chosen().is_built_in() != now.chosen().is_built_in())
    throw InputError("only one of the two holds boards of HDU 4306, so they are not of one problem");
  const Survey before = survey_of(old, console);
  const Survey after = survey_of(now, console);
  for (const Judging* const side : {&old, &now}) {
    for (const auto& [path, reason] : side->folder().unread)
      console.note(fmt::format("not compared: {}: {}", (side->folder().root / path).string(), reason));
  }
  console.print(tests_text(before.tests, after.tests, console.style()) +
                limits_text(old.stated(), now.stated()) +
                coverage_text(old.chosen().problem()->checklist().situations, before, after));
  return arguments.operands.size() > 2 ? compare_programs(old, now, arguments, console) : Exit::ok;
}

}  // namespace

Command data_diff_command() {
  return {"data diff",
          "OLD NEW [PROGRAM|DIR...]",
          2,
          any_number,
          "Say what changed between two sets of judge data",
          "Lists the tests that were added, dropped or renumbered, and the limits and the coverage that "
          "changed. Each PROGRAM is judged on both; "
          "the exit status is 1 if one that failed now passes. It takes anyone's data, as folders or zips.",
          "mahjong data diff old new submissions/",
          program_options() + Options{jobs_option()} + problem_options(),
          run_data_diff};
}

}  // namespace mahjong::cli
