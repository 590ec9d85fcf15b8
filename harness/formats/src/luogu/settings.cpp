// Reads Luogu's config.yml.
#include <algorithm>

#include "judges.hpp"

namespace mahjong::formats {

// Each test has its own limits and points. Hydro reads a file of this name too.
void read_luogu(const SettingsFile& file) {
  const YAML::Node root = file.yaml();
  const auto is_test = [](const auto& entry) { return entry.first.Scalar().ends_with(".in"); };
  if (std::none_of(root.begin(), root.end(), is_test)) return read_hydro(file);
  Rules& rules = file.data.rules;
  std::vector<Subtask> subtasks;
  for (const auto& entry : root) {
    const std::optional<std::string> test =
        is_test(entry) ? file.list_test(entry.first.Scalar()) : std::nullopt;
    if (!test) continue;
    const YAML::Node keys = entry.second;
    engine::Resources& limits = rules.test_limits[*test] = rules.limits;
    if (has(keys, "timeLimit")) limits.seconds = file.number(keys["timeLimit"]) / 1000;
    if (has(keys, "memoryLimit"))
      limits.memory = static_cast<std::uint64_t>(file.number(keys["memoryLimit"]) * 1024);
    if (has(keys, "score")) subtasks.push_back({file.number(keys["score"]), {*test}});
  }
  // Whether a subtask is all or nothing is set on its site, and our own lines say what was meant.
  if (!file.data.own_rules) rules.subtasks = subtasks;
}

}  // namespace mahjong::formats
