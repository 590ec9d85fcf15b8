#include <fmt/format.h>

#include "judges.hpp"

namespace mahjong::formats {

// config.yml cannot make a subtask all or nothing, so its points are split between its tests.
void finish_luogu(Draft& draft) {
  constexpr std::uint64_t most_zipped = 50'000'000;
  if (std::ranges::any_of(draft.rules.subtasks, &Subtask::includes_earlier))
    throw InputError("the format luogu has no place for a subtask that includes the earlier ones");
  std::string config;
  const auto add_test = [&](const DraftTest& test, std::uint64_t score) {
    config += fmt::format("{}:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n",
                          file_name(test.input), milliseconds(draft.rules.limits.seconds),
                          draft.rules.limits.memory / 1024, score, test.subtask);
  };
  for (const DraftTest& test : draft.tests) {
    if (test.sample && !draft.rules.subtasks.empty()) add_test(test, 0);
  }
  for (const Draft::Group& group : draft.groups()) {
    for (std::size_t i = 0; i < group.tests.size(); ++i)
      add_test(group.tests[i], (static_cast<std::uint64_t>(group.points) + i) / group.tests.size());
  }
  draft.add("tests/config.yml", config);
  const std::uint64_t bytes = total_bytes(draft);
  draft.add_zip(draft.upload = "mahjong.zip", "tests/");
  if (draft.bytes_of(draft.upload) > most_zipped) warn_of_limit(draft, "Luogu takes a zip of 50 MB");
  if (bytes > 2 * most_zipped) warn_of_limit(draft, "Luogu takes 100 MB unpacked");
  draft.notes.emplace_back(
      "Luogu adds up the points of the tests that pass; all-or-nothing scoring is set on its site");
  draft.add("statement.md", draft.statement.markdown(draft.samples));
  add_programs_beside(draft);
}

}  // namespace mahjong::formats
