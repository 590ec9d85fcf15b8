#include <fmt/format.h>

#include <algorithm>

#include "mahjong/report/data.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using support::counted;
using support::printable;
using support::with_commas;

std::string changed_tests_text(const data::Diff& diff, Style style) {
  constexpr std::array words{"kept", "renumbered", "added", "dropped", "new answer"};
  constexpr std::array tones{Tone::good, Tone::warning, Tone::good, Tone::bad, Tone::bad};
  std::vector<Row> rows;
  std::array<std::size_t, words.size()> counts{};
  for (const auto& [change, what] : diff.tests) {
    const auto kind = static_cast<std::size_t>(change);
    if (change != data::Diff::Change::kept)
      rows.push_back({style(tones[kind], words[kind]), printable(what)});
    ++counts[kind];
  }
  const auto [kept, renumbered, added, dropped, answered] = counts;
  return fmt::format("{}Tests: {} kept, {} renumbered, {} added, {} dropped{}.\n", table(rows, 2), kept,
                     renumbered, added, dropped,
                     answered > 0 ? fmt::format("; {} with another answer", answered) : "");
}

std::string changed_coverage_text(const data::Diff& diff) {
  constexpr std::size_t most_named = 5;
  if (diff.checklist.empty()) return "Coverage: not measured; a --spec would give a checklist.\n";
  const auto& [old, now] = diff.reached;
  std::string text = fmt::format(
      "Coverage: {} -> {} of {}{}.\n", with_commas(old.size()), with_commas(now.size()),
      counted(diff.checklist.size(), "situation"),
      diff.illegal > 0 ? fmt::format(", without {} that cannot be read", counted(diff.illegal, "test")) : "");
  for (const auto& [word, from, to] : {std::tuple{"lost", &old, &now}, {"gained", &now, &old}}) {
    std::vector<std::uint32_t> only;
    std::ranges::set_difference(*from, *to, std::back_inserter(only));
    for (std::size_t i = 0; i < std::min(only.size(), most_named); ++i)
      text += fmt::format("  {}: {}\n", word, diff.checklist[only[i]]);
    if (only.size() > most_named)
      text += fmt::format("  {}: {} more\n", word, with_commas(only.size() - most_named));
  }
  return text;
}

}  // namespace

std::string diff_text(const data::Diff& diff, Style style) {
  return fmt::format(
      "{}Limits: {}.\n{}", changed_tests_text(diff, style),
      diff.settings.empty() ? "the same" : printable(fmt::format("{}", fmt::join(diff.settings, "; "))),
      changed_coverage_text(diff));
}

std::string changed_grades_text(const data::Results& old, const data::Results& now, Style style) {
  const bool has_scores = !old.rules.subtasks.empty() || !now.rules.subtasks.empty();
  const auto result_text = [&](const data::Grade& grade, const data::Rules& rules) {
    const std::optional<double> score = grade.score(rules);
    return std::string(grade.verdict()) +
           (score && has_scores ? fmt::format(" ({})", data::points_text(*score)) : "");
  };
  std::vector<Row> rows;
  std::size_t let_through = 0;
  for (std::size_t i = 0; i < old.grades.size(); ++i) {
    const data::Grade& was = old.grades[i];
    const data::Grade& is = now.grades[i];
    const std::string from = result_text(was, old.rules);
    const std::string to = result_text(is, now.rules);
    if (!was.is_judged() || !is.is_judged() || from == to) continue;
    let_through += is_let_through(was, is) ? 1U : 0U;
    const data::TestResult* const failure = (is.passed() ? was : is).first_failure();
    rows.push_back(
        {printable(was.submission.name),
         style(is_let_through(was, is) ? Tone::bad : Tone::warning, fmt::format("{} -> {}", from, to)),
         failure == nullptr ? "" : (is.passed() ? "it failed " : "it fails ") + printable(failure->test)});
  }
  return fmt::format("{}Programs: {} of {} changed; {} that failed now {}.\n", table(rows, 3), rows.size(),
                     old.grades.size(), let_through, let_through == 1 ? "passes" : "pass");
}

}  // namespace mahjong::report
