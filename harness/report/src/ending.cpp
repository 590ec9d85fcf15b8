// What a verdict leaves unsaid: what was not tried, and how near each program came to its limits.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "mahjong/report/render.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

std::vector<std::size_t> sizes_in_scope(const engine::Run& run) {
  const engine::Legend& legend = run.problem->legend();
  const std::vector<std::uint64_t>& starts = legend.size_starts;
  std::vector<std::size_t> sizes;
  for (std::size_t size = 0; size < starts.size() && starts[size] <= legend.max_n.value_or(starts[size]);
       ++size) {
    if (size + 1 == starts.size() || starts[size + 1] > legend.min_n) sizes.push_back(size);
  }
  return sizes;
}

std::string untried_sizes(const engine::Run& run) {
  const engine::Legend& legend = run.problem->legend();
  if (run.state.coverage.cases() == 0) return fmt::format("any new {}", legend.noun);
  const engine::CountsBySize counts = run.state.coverage.all_families();
  std::vector<std::size_t> sizes = sizes_in_scope(run);
  std::optional<std::uint64_t> above = legend.max_n;
  for (; !sizes.empty() && engine::sum_of(counts[sizes.back()]) == 0; sizes.pop_back())
    above = legend.size_starts[sizes.back()] - 1;
  if (above) above = std::min(*above, run.state.coverage.largest_n);
  std::vector<std::string> ranges;
  if (const std::uint64_t least = legend.min_n; least > 1)
    ranges.push_back(fmt::format("below n = {}", least));
  for (const std::size_t size : sizes) {
    if (engine::sum_of(counts[size]) == 0) ranges.push_back("of n = " + legend.sizes[size]);
  }
  const std::uint64_t largest =
      std::max(legend.largest_legal_n.value_or(engine::unknown_n), legend.max_n.value_or(0));
  if (above && *above < largest) ranges.push_back(fmt::format("above n = {}", *above));
  return ranges.empty() ? "" : fmt::format("any new {} {}", legend.noun, fmt::join(ranges, ", or "));
}

std::uint64_t planned_tests_left(const engine::Run& run) {
  const engine::Coverage& coverage = run.state.coverage;
  const std::uint64_t planned = coverage.reached.empty() ? 0 : run.problem->checklist().planned_loads.size();
  return planned - std::min(planned, coverage.planned_tests);
}

std::string uncompared_sizes(const engine::Run& run) {
  const engine::Coverage& coverage = run.state.coverage;
  if (!run.problem->legend().may_lack_answers || coverage.largest_compared_n >= coverage.largest_n ||
      coverage.largest_n == engine::unknown_n)
    return "";
  return coverage.largest_compared_n == 0
             ? "every size"
             : fmt::format("any input above n = {}", coverage.largest_compared_n);
}

// Counts the situations that no compared input reached: those that were run, or else the others.
std::string missing_text(const engine::Run& run, bool were_run) {
  constexpr std::size_t most_named = 6;
  const engine::Coverage& coverage = run.state.coverage;
  std::vector<std::string_view> names;
  for (std::uint32_t i = 0; i < coverage.reached.size(); ++i) {
    if (!coverage.reached[i] && coverage.uncompared.contains(i) == were_run)
      names.emplace_back(run.problem->checklist().situations.at(i));
  }
  if (names.empty()) return "";
  const bool are_named = names.size() <= most_named && run.problem->definition() != nullptr;
  return fmt::format("{} of {}{}", support::with_commas(names.size()),
                     support::counted(coverage.reached.size(), "situation"),
                     are_named ? fmt::format(" ({})", fmt::join(names, "; ")) : "");
}

}  // namespace

std::vector<std::size_t> sizes_to_show(const engine::Run& run) {
  const std::vector<std::size_t> in_scope = sizes_in_scope(run);
  const engine::CountsBySize counts = run.state.coverage.all_families();
  std::vector<std::size_t> sizes;
  for (std::size_t size = 0; size < counts.size(); ++size) {
    if (engine::sum_of(counts[size]) > 0 || std::ranges::count(in_scope, size) > 0) sizes.push_back(size);
  }
  return sizes;
}

std::vector<std::string_view> missing_situations(const engine::Run& run) {
  std::vector<std::string_view> missing;
  const std::vector<bool>& reached = run.state.coverage.reached;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (!reached[i]) missing.emplace_back(run.problem->checklist().situations.at(i));
  }
  return missing;
}

std::string untried_text(const engine::Run& run) {
  const engine::Coverage& coverage = run.state.coverage;
  const std::uint64_t tests_left = planned_tests_left(run);
  std::vector<std::string> sentences;
  const auto add_list = [&](std::string_view heading, std::vector<std::string> parts) {
    std::erase(parts, "");
    if (!parts.empty()) sentences.push_back(fmt::format("{}: {}.", heading, fmt::join(parts, "; ")));
  };
  if (!coverage.reached.empty() && coverage.situations_reached() == coverage.reached.size())
    sentences.push_back("Reached all " + support::counted(coverage.reached.size(), "situation") + '.');
  add_list("Run with no answer to compare", {uncompared_sizes(run), missing_text(run, true)});
  add_list("Not tried", {untried_sizes(run), missing_text(run, false),
                         tests_left > 0 ? support::counted(tests_left, "planned input") : ""});
  if (run.state.joined_inputs > 0)
    sentences.push_back(support::counted(run.state.joined_inputs, "tiny input") +
                        " ran only joined to others.");
  const bool is_whole =
      run.settings.scope.families.empty() && (run.settings.shard.count == 1 || run.state.is_merged);
  if (tests_left > 0 && is_whole && verdict_of(run) == "PASSED")
    sentences.emplace_back("--thorough runs all that is planned.");
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string basis_text(const engine::Run& run) {
  constexpr std::uint64_t fewest_to_judge = 20;
  const engine::Tally& tally = run.state.tally;
  std::string text = run.problem->legend().basis;
  if (tally.uncompared > 0) {
    text += fmt::format(" It was too slow for {} of {}, which were run only for crashes and limits.",
                        support::with_commas(tally.uncompared), support::counted(run.state.inputs, "input"));
  }
  if (run.state.sanitized_inputs > 0)
    text += fmt::format(" {} also ran under the sanitizers.",
                        support::counted(run.state.sanitized_inputs, "input"));
  if (tally.refused > 0) {
    text += fmt::format(
        " The validator accepted {}% of the inputs as they were drawn; the rest lost rows, or were drawn "
        "again.",
        100 - 100 * tally.refused / std::max(run.state.inputs, tally.refused));
  }
  for (const auto& [answer, count] : tally.answers) {
    if (tally.compared >= fewest_to_judge && count >= tally.compared - tally.compared / 20)
      text += fmt::format(" Nearly every answer was {} ({} of {}), so a pass shows little.", answer,
                          support::with_commas(count), support::with_commas(tally.compared));
  }
  for (const auto& [doubt, example] : tally.doubts)
    text += fmt::format("\n{} (first seen with {}).", doubt, example);
  return text;
}

std::string over_the_contest(const engine::Resources& peak, const engine::Identity& identity,
                             const engine::Problem& problem) {
  const std::optional<engine::Resources> contest = problem.contest_limits(identity);
  if (!contest || identity.is_sanitized) return "";
  std::vector<std::string> passed;
  if (peak.seconds > contest->seconds) passed.push_back(support::format_seconds(contest->seconds));
  if (peak.memory > contest->memory) passed.push_back(support::format_bytes(contest->memory));
  return passed.empty()
             ? ""
             : fmt::format("over the {}'s {}", problem.definition() == nullptr ? "contest" : "statement",
                           fmt::join(passed, " and "));
}

std::string usage_text(const engine::Resources& peak, const engine::Identity& identity,
                       const engine::Problem& problem) {
  const std::string over = over_the_contest(peak, identity, problem);
  return fmt::format("at most {} of {}, and {} of {}{}", support::format_seconds(peak.seconds),
                     support::format_seconds(identity.limits.seconds), support::format_bytes(peak.memory),
                     support::format_bytes(identity.limits.memory), over.empty() ? "" : "; that is " + over);
}

std::optional<engine::Resources> peak_of(const engine::Run& run, std::size_t program) {
  std::optional<engine::Resources> peak;
  if (run.state.peaks.contains(program)) peak = run.state.peaks.at(program);
  const engine::Identity& identity = run.settings.programs[program];
  for (const engine::Finding& finding : run.state.findings) {
    const engine::Judgement& it = finding.judgement;
    if (finding.source.program != program || !finding.is_failure() || it.verdict() != engine::Verdict::TLE ||
        identity.kind != engine::Kind::process)
      continue;
    if (!peak) peak.emplace();
    peak->raise_to({it.cpu_seconds > identity.limits.seconds ? it.cpu_seconds : it.wall_seconds, it.memory});
  }
  return peak;
}

std::string usage_text(const engine::Run& run, std::size_t program) {
  const std::optional<engine::Resources> peak = peak_of(run, program);
  if (!peak) return "";
  const engine::Identity& identity = run.settings.programs[program];
  if (identity.limits.seconds == 0 || peak->seconds < identity.limits.seconds)
    return "took " + usage_text(*peak, identity, *run.problem);
  return fmt::format("was stopped at {}, past its limit of {}, and took at most {} of {}",
                     support::format_seconds(peak->seconds), support::format_seconds(identity.limits.seconds),
                     support::format_bytes(peak->memory), support::format_bytes(identity.limits.memory));
}

}  // namespace mahjong::report
