#include "mahjong/engine/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::engine {
namespace {

struct ShardFolder {
  std::string folder;
  Run run;
};

void require_same_run(const ShardFolder& part, const ShardFolder& first) {
  const Settings& own = part.run.settings;
  const Settings& other = first.run.settings;
  std::optional<std::string> difference = first_difference(own, other);
  if (!difference && own.shard.count != other.shard.count)
    difference = fmt::format("it is one of {} shards, not of {}", own.shard.count, other.shard.count);
  if (!difference && own.budget.inputs != other.budget.inputs) difference = "--runs differs";
  if (difference)
    throw InputError(fmt::format("mismatched shard: {} is not of the same run as {}: {}", part.folder,
                                 first.folder, *difference));
}

std::map<unsigned, ShardFolder> load_shards(const std::vector<support::Path>& folders,
                                            const ProblemMaker& make_problem, const Observer& observer) {
  std::map<unsigned, ShardFolder> shards;
  for (const support::Path& folder : folders) {
    const std::string name = support::printable(folder.string());
    std::optional<Run> run = load_run(folder, make_problem);
    if (!run) {
      // A shard that never started, or an earlier merge that a wildcard caught.
      observer.note(fmt::format("skipped {}: it has no {}", name, checkpoint_path("").string()));
      continue;
    }
    ShardFolder part{name, std::move(*run)};
    if (!shards.empty()) require_same_run(part, shards.begin()->second);
    const Shard shard = part.run.settings.shard;
    const auto [entry, is_new] = shards.try_emplace(shard.index, part);
    if (is_new) continue;
    observer.note(fmt::format("repeated shard {}/{}: in both {} and {}; it counts once", shard.index,
                              shard.count, entry->second.folder, name));
    if (part.run.state.inputs > entry->second.run.state.inputs) entry->second = std::move(part);
  }
  if (shards.empty())
    throw InputError("none of the folders holds a run; give the --out folders of `mahjong fuzz`");
  return shards;
}

void add_shard(State& total, const State& part) {
  total.inputs += part.inputs;
  total.unconfirmed_timeouts += part.unconfirmed_timeouts;
  total.unread_regressions = std::max(total.unread_regressions, part.unread_regressions);
  total.joined_inputs += part.joined_inputs;
  total.sanitized_inputs += part.sanitized_inputs;
  total.seconds = std::max(total.seconds, part.seconds);
  total.replayed = std::max(total.replayed, part.replayed);
  if (total.started_at.empty() || (!part.started_at.empty() && part.started_at < total.started_at))
    total.started_at = part.started_at;
  if (!part.host.empty() && (", " + total.host + ',').find(", " + part.host + ',') == std::string::npos)
    total.host += (total.host.empty() ? "" : ", ") + part.host;
  total.coverage.add(part.coverage);
  total.tally.add(part.tally);
  for (const auto& [key, count] : part.hits) total.hits[key] += count;
  for (const auto& [program, peak] : part.peaks) total.peaks[program].raise_to(peak);
  for (const auto& [program, growth] : part.slowest) {
    if (growth.seconds() >= total.slowest[program].seconds()) total.slowest[program] = growth;
  }
  total.findings.insert(total.findings.end(), part.findings.begin(), part.findings.end());
  for (const std::string& problem : part.problems) {
    if (std::ranges::count(total.problems, problem) == 0) total.problems.push_back(problem);
  }
}

// A shard that was started again may have replayed what its sibling found that same night.
void drop_replayed_duplicates(std::vector<Finding>& findings) {
  std::set<std::pair<std::size_t, std::string>> news;
  for (const Finding& finding : findings) {
    if (finding.is_news) news.emplace(finding.source.program, finding.regression);
  }
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.is_failure() && !finding.is_news &&
           news.contains({finding.source.program, finding.regression});
  });
}

}  // namespace

Run merge(const std::vector<support::Path>& folders, const ProblemMaker& make_problem,
          const Observer& observer) {
  const std::map<unsigned, ShardFolder> shards = load_shards(folders, make_problem, observer);
  Run merged = shards.begin()->second.run;
  State& total = merged.state;
  total.is_merged = true;
  total.merged_shards = shards.size();
  total.status = Status::complete;
  const unsigned count = merged.settings.shard.count;
  const auto fall_short = [&](const std::string& problem) {
    total.status = Status::incomplete;
    total.problems.push_back(problem);
  };
  std::vector<Timeline> timelines;
  for (const auto& [index, part] : shards) {
    if (!timelines.empty()) add_shard(total, part.run.state);
    // A shard of release 1.0 has no limits on record.
    for (const auto& [program, peak] : part.run.state.peaks)
      merged.settings.programs[program].limits = part.run.settings.programs[program].limits;
    timelines.push_back(part.run.state.timeline);
    if (const Status status = part.run.state.status; status != Status::complete)
      fall_short(fmt::format("unfinished shard {}/{}: {} is {}; finish it with --resume", index, count,
                             part.folder,
                             status == Status::running ? "still running, or was killed" : name_of(status)));
  }
  drop_replayed_duplicates(total.findings);
  total.timeline = combined(timelines);
  std::vector<std::string> missing;
  constexpr std::size_t most_named = 50;
  for (unsigned index = 1; index <= count && missing.size() < most_named; ++index) {
    if (!shards.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (!missing.empty()) {
    fall_short(fmt::format("missing shard{} {}{}", missing.size() > 1 ? "s" : "", fmt::join(missing, ", "),
                           count - shards.size() > missing.size() ? ", ..." : ""));
  }
  for (Finding& finding : total.findings) {
    finding.program = merged.settings.programs[finding.source.program];  // shards may name it by other paths
    finding.new_test.clear();                                            // that stays in its shard's folder
  }
  return merged;
}

}  // namespace mahjong::engine
