// Shares a night's fuzzing among a contest's problems.
#include <fmt/format.h>

#include <algorithm>

#include "common.hpp"
#include "contest.hpp"
#include "mahjong/engine/checkpoint.hpp"
#include "mahjong/report/table.hpp"

namespace mahjong::cli {
namespace {

// Returns the night that --resume goes on with, or a new one. A new one first takes away the problems'
// checkpoints, so that a resume of it never meets those of the night before.
Night begin_night(const Arguments& arguments, const report::Contest& contest, report::Console& console) {
  const support::Path out = arguments.text("out").value_or("");
  const std::optional<Night> earlier = arguments.has("resume") ? load_night(out) : std::nullopt;
  const std::optional<std::uint64_t> seed = arguments.number("seed");
  if (earlier && seed.value_or(earlier->seed) != earlier->seed)
    throw InputError(
        fmt::format("cannot resume {}: --seed is {}, not {}", out.string(), seed.value_or(0), earlier->seed));
  const std::optional<double> seconds = arguments.get<double>("time");
  if (earlier)
    return {contest.title, earlier->seed, seconds || arguments.has("runs") ? seconds : earlier->seconds};
  shared_seed(arguments);  // which refuses a shard that has none
  for (const report::ContestRow& row : out.empty() ? std::vector<report::ContestRow>{} : contest.rows) {
    engine::require_checkpoints_replaceable(out / row.name);
    set_reports_aside(out / row.name);
    std::error_code absent;
    std::filesystem::rename(engine::checkpoint_path(out / row.name),
                            engine::previous_checkpoint_path(out / row.name), absent);
  }
  return {contest.title, seed_from(arguments, console), seconds};
}

}  // namespace

// Each round resumes the one before with more time, so a night that is killed has still touched every
// problem. The last round shares out what is left, among the problems that can run.
Exit ContestRun::fuzz(Exit (*work)(const Arguments&, Attempt&, report::Console&)) {
  constexpr double first_round = 20;
  constexpr double growth = 8;
  constexpr double least_seconds = 0.1;
  std::vector<report::ContestRow>& rows = contest.rows;
  shard_from(arguments_);  // a mistake in these should not stop each problem in turn
  program_options_from(arguments_, console_);
  const Night night = night_.emplace(begin_night(arguments_, contest, console_));
  contest.seed = night.seed;
  write_reports();
  std::vector<std::string> summaries(rows.size());
  std::vector<double> replays(rows.size());  // in seconds, which --time does not count for one problem
  const auto fuzz_for = [&](std::size_t problem, std::optional<double> seconds) {
    run(problem, [&](Arguments own, report::ContestRow& row) {
      own.set("seed", night.seed);
      if (seconds) own.set("time", std::max(*seconds - replays[problem], least_seconds));
      if (own.has("out") &&
          (arguments_.has("resume") ? std::filesystem::exists(engine::checkpoint_path(own.required("out")))
                                    : !row.junit.empty())) {
        own.set("resume", true);
      } else {
        own.values.erase("resume");
      }
      Attempt attempt{.tell = [&](const engine::Run& told) {
        row = report::contest_row(row.name, told);
        replays[problem] = told.state.replay_seconds;
        summaries[problem] = fmt::format("{}:\n{}\n", row.name,
                                         report::indented(report::summary_text(told, console_.style()), 2));
      }};
      return replacing_reports(own, attempt, [&] { return work(own, attempt, console_); });
    });
  };
  const double share = night.seconds.value_or(0) / static_cast<double>(rows.size());
  const auto can_run = [](const report::ContestRow& row) { return row.cause.empty(); };
  for (double seconds = std::min(first_round, share / 4);
       arguments_.has("out") && seconds >= 1 && 2 * seconds < share; seconds *= growth) {
    for (std::size_t problem = 0; problem < rows.size(); ++problem) {
      if (can_run(rows[problem])) fuzz_for(problem, seconds);
    }
  }
  double left = night.seconds.value_or(0);
  for (std::size_t problem = 0; problem < rows.size(); left -= rows[problem++].seconds) {
    const auto waiting = static_cast<double>(
        std::count_if(rows.begin() + static_cast<std::ptrdiff_t>(problem), rows.end(), can_run));
    if (can_run(rows[problem]))
      fuzz_for(problem, night.seconds ? std::optional(std::max(left / waiting, share / 2)) : std::nullopt);
  }
  for (const std::string& summary : summaries) console_.print(summary);
  return finish();
}

}  // namespace mahjong::cli
