#include <fmt/format.h>

#include <algorithm>

#include "mahjong/report/data.hpp"
#include "mahjong/report/table.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

std::string opponents_text(const data::BuildSummary& summary, Style style) {
  using Outcome = data::Opponent::Fate;
  constexpr auto words = std::to_array<std::pair<Tone, const char*>>({{Tone::good, "rejected"},
                                                                      {Tone::good, "hacked"},
                                                                      {Tone::warning, "survived"},
                                                                      {Tone::bad, "flaky"},
                                                                      {Tone::warning, "CE"}});
  std::vector<data::Opponent> opponents = summary.opponents;
  std::ranges::stable_sort(opponents, {}, &data::Opponent::fate);
  std::vector<Row> rows;
  for (const data::Opponent& opponent : opponents) {
    const auto& [tone, word] = words[static_cast<std::size_t>(opponent.fate)];
    rows.push_back(
        {style(tone, word), support::printable(opponent.name), support::printable(opponent.detail)});
  }
  const auto count = [&](Outcome fate) { return std::ranges::count(opponents, fate, &data::Opponent::fate); };
  return fmt::format(
      "{}Of {}: {} already rejected, {} hacked by {}, {} survived{}.\n", table(rows, 3),
      support::counted(opponents.size(), "submission"), count(Outcome::rejected), count(Outcome::hacked),
      support::counted(summary.hack_tests, "new test"), count(Outcome::survived) + count(Outcome::flaky),
      count(Outcome::not_built) == 0 ? "" : fmt::format(", {} did not compile", count(Outcome::not_built)));
}

}  // namespace

std::string build_text(const data::BuildSummary& summary, const data::BuildSettings& settings,
                       bool has_proved_answers, Style style) {
  using support::counted;
  if (!summary.unmade.empty()) {
    return fmt::format(
        "{}: the manifest's {} cannot be made again, so nothing was written.\n"
        "Restore what is missing or changed, take its lines out of the manifest, or build new data without "
        "--from.\n",
        style(Tone::bad, "FAILED"), support::printable(support::first_few(summary.unmade)));
  }
  std::string text =
      fmt::format("{} {} ({}): {}, {}, {}, {}.\n", style(Tone::good, "Built"),
                  support::printable(settings.out.string()), settings.format, counted(summary.tests, "test"),
                  has_proved_answers             ? counted(summary.cases, "case") + " with certified answers"
                  : settings.format == "package" ? "the package's answers"
                                                 : "the reference's answers",
                  counted(summary.regressions, "regression"), support::format_bytes(summary.bytes));
  if (!summary.upload.empty())
    text += fmt::format("Import {}\n", support::shell_word((settings.out / summary.upload).string()));
  if (!summary.time_advice.empty()) text += support::printable(summary.time_advice) + '\n';
  return summary.opponents.empty() ? text : text + opponents_text(summary, style);
}

}  // namespace mahjong::report
