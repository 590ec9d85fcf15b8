// Reads DMOJ's init.yml. DMOJ's limits are set on its site.
#include "judges.hpp"

namespace mahjong::formats {
namespace {

// A key of the whole problem may also be set for a batch or a case.
void read_kind(const SettingsFile& file, const YAML::Node& keys) {
  for (const char* const key :
       {"interactive", "custom_judge", "signature_grader", "communication", "output_only", "generator"}) {
    if (has(keys, key)) file.refuse_kind(std::string("it sets ") + key);
  }
  if (has(keys, "checker") && keys["checker"].as<std::string>("") != "standard")
    file.need_checker("outputs are compared by a checker");
}

// A case names files within its archive, which may have been unpacked into any folder.
std::string test_named(const SettingsFile& file, const YAML::Node& one) {
  read_kind(file, one);
  if (!has(one, "in")) return "";
  const auto name = one["in"].as<std::string>();
  const auto out = one["out"].as<std::string>("");
  for (TestFiles& test : file.data.tests) {
    if (!('/' + test.input).ends_with('/' + name)) continue;
    const std::string answer = test.input.substr(0, test.input.size() - name.size()) + out;
    if (!out.empty() && std::ranges::count(test.answers, answer) == 0) {
      if (!support::is_file(file.data.root / answer) || out.find("..") != std::string::npos)
        file.fail(one["out"], "that answer file is not beside its input");
      file.data.skipped.erase(answer);
      file.data.unread.erase(answer);
      test.answers = {answer};
    }
    return test.input;
  }
  return file.list_test(name, out).value_or("");
}

}  // namespace

void read_dmoj(const SettingsFile& file) {
  const YAML::Node root = file.yaml();
  read_kind(file, root);
  if (has(root["file_io"], "input")) file.data.input_file = root["file_io"]["input"].as<std::string>();
  if (has(root["file_io"], "output")) file.data.output_file = root["file_io"]["output"].as<std::string>();
  if (!has(root, "test_cases") || !root["test_cases"].IsSequence() || has(root, "pretest_test_cases"))
    return file.leave_unscored("it does not list its cases under test_cases alone");
  std::vector<Subtask> subtasks;
  std::vector<std::set<std::string>> batches;
  for (const YAML::Node& one : root["test_cases"]) {
    const YAML::Node& owner = has(one, "points") ? one : root;
    Subtask& subtask = subtasks.emplace_back(
        Subtask{has(owner, "points") ? file.number(owner["points"]) : 1, {test_named(file, one)}});
    if (has(one, "batched")) {
      subtask.all_of.clear();
      for (const YAML::Node& member : one["batched"]) subtask.all_of.insert(test_named(file, member));
      for (const YAML::Node& number : child(one, "dependencies")) {
        if (number.as<std::size_t>() - 1 >= batches.size())
          file.fail(number, "a batch depends only on earlier ones");
        const std::set<std::string>& needed = batches[number.as<std::size_t>() - 1];
        subtask.all_of.insert(needed.begin(), needed.end());
      }
      batches.push_back(subtask.all_of);
    }
    if (subtask.all_of.contains(""))
      return file.leave_unscored("some of its cases are not files within the --data");
  }
  file.data.rules.subtasks = subtasks;
}

}  // namespace mahjong::formats
