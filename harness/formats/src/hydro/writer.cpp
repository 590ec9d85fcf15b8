#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "judges.hpp"

namespace mahjong::formats {

void finish_hydro(Draft& draft) {
  constexpr std::uint64_t hydro_files = 100;
  constexpr std::uint64_t hydro_bytes = 256 * support::mebibyte;
  double seconds = 0;
  std::string config =
      fmt::format("type: default\ntime: {}ms\nmemory: {}m\nsubtasks:\n",
                  milliseconds(draft.rules.limits.seconds), draft.rules.limits.memory / support::mebibyte);
  for (const Draft::Group& group : draft.groups()) {
    config += fmt::format("  - score: {}\n    type: min\n    cases:\n", group.points);
    for (const DraftTest& test : group.tests) {
      config +=
          fmt::format("      - {{input: {}, output: {}}}\n", file_name(test.input), file_name(test.answer));
      seconds += draft.rules.limits.seconds;
    }
  }
  if (draft.needs_checker()) {
    std::vector<std::string> names;
    for (const PackedFile& file : draft.testlib_checker()) {
      if (file.path == "testlib.h") continue;  // Hydro has its own
      draft.add("mahjong/testdata/" + file.path, file.text);
      names.push_back(yaml_string(file.path));
    }
    config += fmt::format("checker_type: testlib\nchecker: {}\n", names.front());
    if (names.size() > 1)
      config += fmt::format("judge_extra_files: [{}]\n", fmt::join(names.begin() + 1, names.end(), ", "));
  }
  draft.add("mahjong/testdata/config.yaml", config);
  if (draft.manifest.size() > hydro_files)
    warn_of_limit(draft, "Hydro takes 100 files, so 49 tests, unless limit.problem_files is raised");
  if (seconds > most_hydro_seconds + 1e-9)
    warn_of_limit(draft, fmt::format("Hydro's total_time_limit is 60 s unless raised, and must be {:.0f} s "
                                     "here, or {:.0f} s for Java",
                                     std::ceil(seconds), std::ceil(2 * seconds)));
  if (total_bytes(draft) > hydro_bytes)
    warn_of_limit(draft, "Hydro takes 256 MiB unless limit.problem_files_size is raised");
  draft.add("mahjong/problem.yaml", fmt::format("title: {}\n", yaml_string(draft.statement.title())));
  draft.add("mahjong/problem.md", draft.statement.markdown(draft.samples));
  draft.add_zip(draft.upload = "mahjong.zip", "");
  add_programs_beside(draft);
}

}  // namespace mahjong::formats
