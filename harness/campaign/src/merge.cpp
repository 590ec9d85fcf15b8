#include "mahjong/campaign/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "mahjong/campaign/checkpoint.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::campaign {
namespace {

struct Part {
  std::string folder;
  Run run;
};

void require_same_run(const Part& part, const Part& first) {
  std::optional<std::string> difference = first_difference(part.run, first.run);
  if (!difference && part.run.shard.count != first.run.shard.count) {
    difference =
        fmt::format("it is one of {} shards, not of {}", part.run.shard.count, first.run.shard.count);
  }
  if (!difference && part.run.budget.inputs != first.run.budget.inputs) difference = "--runs differs";
  if (difference)
    throw InputError(fmt::format("mismatched shard: {} is not of the same run as {}: {}", part.folder,
                                 first.folder, *difference));
}

std::map<unsigned, Part> load_shards(const std::vector<support::Path>& folders, const Observer& observer) {
  std::map<unsigned, Part> shards;
  for (const support::Path& folder : folders) {
    const std::string name = support::printable(folder.string());
    std::optional<Run> run = load_run(folder);
    if (!run) {
      // A shard that never started, or an earlier merge that a wildcard caught.
      tell(observer.note, fmt::format("skipped {}: it has no {}", name, checkpoint_path("").string()));
      continue;
    }
    Part part{name, std::move(*run)};
    if (!shards.empty()) require_same_run(part, shards.begin()->second);
    const Shard shard = part.run.shard;
    const auto [entry, is_new] = shards.try_emplace(shard.index, part);
    if (is_new) continue;
    tell(observer.note, fmt::format("repeated shard {}/{}: in both {} and {}; it counts once", shard.index,
                                    shard.count, entry->second.folder, name));
    if (part.run.inputs > entry->second.run.inputs) entry->second = std::move(part);
  }
  if (shards.empty())
    throw InputError("none of the folders holds a run; give the --out folders of `mahjong fuzz`");
  return shards;
}

template <class T, class Same>
void add_missing(std::vector<T>& all, const std::vector<T>& more, const Same& same) {
  for (const T& item : more) {
    if (std::none_of(all.begin(), all.end(), [&](const T& other) { return same(item, other); }))
      all.push_back(item);
  }
}

void add_shard(Run& total, const Run& part) {
  total.inputs += part.inputs;
  total.unconfirmed_timeouts += part.unconfirmed_timeouts;
  total.seconds = std::max(total.seconds, part.seconds);
  total.replayed = std::max(total.replayed, part.replayed);
  total.coverage.add(part.coverage);
  for (std::size_t program = 0; program < part.hits.size(); ++program) {
    for (const auto& [signature, count] : part.hits[program]) total.hits[program][signature] += count;
  }
  total.investigations.insert(total.investigations.end(), part.investigations.begin(),
                              part.investigations.end());
  add_missing(total.problems, part.problems, std::equal_to<>());
  add_missing(total.fixed, part.fixed, [](const Finding& a, const Finding& b) {
    return a.regression == b.regression && a.program.digest == b.program.digest;
  });
}

}  // namespace

Run merge(const std::vector<support::Path>& folders, const Observer& observer) {
  const std::map<unsigned, Part> shards = load_shards(folders, observer);
  Run total = shards.begin()->second.run;
  total.merged = true;
  total.status = Status::complete;
  const unsigned count = total.shard.count;
  const auto fall_short = [&](const std::string& problem) {
    total.status = Status::incomplete;
    total.problems.push_back(problem);
  };
  std::vector<std::vector<Moment>> timelines;
  for (const auto& [index, part] : shards) {
    if (!timelines.empty()) add_shard(total, part.run);
    timelines.push_back(part.run.timeline);
    if (part.run.status != Status::complete) {
      fall_short(fmt::format(
          "unfinished shard {}/{}: {} is {}; finish it with --resume", index, count, part.folder,
          part.run.status == Status::running ? "still running, or was killed" : name_of(part.run.status)));
    }
  }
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
  return total;
}

}  // namespace mahjong::campaign
