#include "mahjong/campaign/run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace mahjong::campaign {
namespace {

std::vector<std::pair<std::string_view, std::string>> settings_of(const Run& run) {
  std::vector<std::string_view> families;
  families.reserve(run.scope.families.size());
  for (const gen::Family* family : run.scope.families) families.push_back(family->name);
  std::vector<std::string_view> programs;
  for (std::size_t i = 1; i < run.programs.size(); ++i) programs.push_back(run.programs[i].short_name);
  const auto listed = [](const std::vector<std::string_view>& names, const char* none) {
    return names.empty() ? none : fmt::format("{}", fmt::join(names, ", "));
  };
  const Limits& limits = run.scope.limits;
  return {
      {"--seed", std::to_string(run.scope.seed)},         {"--min-n", std::to_string(run.scope.min_n)},
      {"--max-n", std::to_string(limits.max_n)},          {"--max-colour", std::to_string(limits.max_colour)},
      {"--max-cost", std::to_string(limits.max_cost)},    {"--family", listed(families, "all")},
      {"--keep-going", run.keep_going ? "on" : "off"},    {"--no-replay", run.replay ? "off" : "on"},
      {"the list of programs", listed(programs, "empty")}};
}

}  // namespace

std::string_view name_of(Label label) {
  return std::array<std::string_view, 4>{"new", "known", "flaky", "fixed"}[static_cast<std::size_t>(label)];
}

std::string_view name_of(Status status) {
  return std::array<std::string_view, 5>{"running", "complete", "interrupted", "fault",
                                         "incomplete"}[static_cast<std::size_t>(status)];
}

std::vector<Finding> findings_of(const Run& run) {
  std::vector<Investigation> investigations = run.investigations;
  std::stable_sort(investigations.begin(), investigations.end(),
                   [](const Investigation& a, const Investigation& b) {
                     return std::tie(a.program, a.position) < std::tie(b.program, b.position);
                   });
  // A shard investigates its own first failure of each kind. Keeping only the earliest of all leaves
  // exactly what one unbroken run would have investigated.
  std::set<std::pair<std::size_t, std::string>> investigated;
  std::set<std::pair<std::size_t, std::string>> listed;
  std::vector<Finding> findings;
  for (const Investigation& investigation : investigations) {
    if (!investigated.emplace(investigation.program, investigation.signature).second) continue;
    const std::map<std::string, std::uint64_t>& hits = run.hits.at(investigation.program);
    for (const Finding& finding : investigation.findings) {
      if (!listed.emplace(investigation.program, finding.judgement.signature).second) continue;
      const auto count = hits.find(finding.judgement.signature);
      findings.emplace_back(finding).hits = count == hits.end() ? 0 : count->second;
    }
  }
  findings.insert(findings.end(), run.fixed.begin(), run.fixed.end());
  return findings;
}

bool has_failures(const Run& run) {
  return std::any_of(run.investigations.begin(), run.investigations.end(),
                     [](const Investigation& investigation) { return !investigation.findings.empty(); });
}

std::optional<std::string> first_difference(const Run& a, const Run& b) {
  const auto left = settings_of(a);
  const auto right = settings_of(b);
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (left[i] != right[i])
      return fmt::format("{} is {}, not {}", left[i].first, left[i].second, right[i].second);
  }
  if (a.scope.schedule != b.scope.schedule) return "they were begun by releases that deal different inputs";
  if (a.programs.size() != b.programs.size()) return "the number of programs differs";
  for (std::size_t i = 0; i < a.programs.size(); ++i) {
    const judge::Identity& one = a.programs[i];
    const judge::Identity& other = b.programs[i];
    const bool taken_by_1_0 = one.digest_1_0.empty() || other.digest_1_0.empty();
    if (one.digest != other.digest && !(taken_by_1_0 && !one.digest.empty() && !other.digest.empty() &&
                                        (one.digest_1_0 == other.digest || other.digest_1_0 == one.digest))) {
      return fmt::format("the program {} has changed, or its flags or limits have", a.programs[i].name);
    }
  }
  return std::nullopt;
}

}  // namespace mahjong::campaign
