#include <fmt/format.h>

#include "formats.hpp"

namespace mahjong::package {
namespace {

// Hydro cancels a run whose tests' time limits sum to over 60 s, and it doubles each for Java.
constexpr long hydro_milliseconds = 30'000;
constexpr long least_milliseconds = 250;
constexpr std::uint64_t hydro_files = 100;
constexpr std::uint64_t hydro_bytes = 256 * support::mebibyte;

// The large tests keep the whole limit, and the others share what is left.
struct TimeShares {
  std::uint64_t least_large = 0;  // bytes
  long of_small = 0;
};

TimeShares share_time(const std::vector<Draft::Group>& groups, Draft& draft) {
  constexpr long small_is_one_in = 10;
  const long limit = milliseconds(draft.rules.seconds);
  const std::uint64_t least_large =
      std::ranges::max(draft.tests, {}, &DraftTest::bytes).bytes / small_is_one_in;
  long large = 0;
  long small = 0;
  for (const Draft::Group& group : groups) {
    for (const DraftTest& test : group.tests) ++(test.bytes >= least_large ? large : small);
  }
  if ((large + small) * limit <= hydro_milliseconds) return {};
  const long share = small == 0 ? 0 : (hydro_milliseconds - large * limit) / small / 10 * 10;
  if (share >= std::max(least_milliseconds, limit / small_is_one_in)) {
    draft.notes.push_back(
        fmt::format("to keep within Hydro's total time, {} small tests get {} ms each", small, share));
    return {least_large, share};
  }
  warn_of_limit(draft,
                fmt::format("for Java, Hydro's total_time_limit must be {} s, and is 60 s unless raised",
                            (2 * (large + small) * limit + 999) / 1000));
  return {};
}

}  // namespace

void finish_hydro(Draft& draft) {
  const std::vector<Draft::Group> groups = draft.groups();
  const TimeShares shares = share_time(groups, draft);
  std::string config = fmt::format("type: default\ntime: {}ms\nmemory: {}m\nsubtasks:\n",
                                   milliseconds(draft.rules.seconds), draft.rules.memory / support::mebibyte);
  for (const Draft::Group& group : groups) {
    config += fmt::format("  - score: {}\n    type: min\n    cases:\n", group.points);
    for (const DraftTest& test : group.tests) {
      config +=
          fmt::format("      - {{input: {}, output: {}{}}}\n", file_name(test.input), file_name(test.answer),
                      test.bytes < shares.least_large ? fmt::format(", time: {}ms", shares.of_small) : "");
    }
  }
  draft.add("mahjong/testdata/config.yaml", config);
  std::uint64_t bytes = 0;
  for (const ManifestEntry& entry : draft.manifest) bytes += draft.bytes_of(entry.path);
  if (draft.manifest.size() > hydro_files)
    warn_of_limit(draft, "Hydro takes 100 files, so 49 tests, unless limit.problem_files is raised");
  if (bytes > hydro_bytes)
    warn_of_limit(draft, "Hydro takes 256 MiB unless limit.problem_files_size is raised");
  draft.add("mahjong/problem.yaml", fmt::format("title: {}\n", yaml_string(draft.statement.title())));
  draft.add("mahjong/problem.md", draft.statement.markdown(draft.samples));
  draft.add_zip(draft.upload = "mahjong.zip", "");
  add_programs_beside(draft);
}

}  // namespace mahjong::package
