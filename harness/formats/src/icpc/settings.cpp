// Reads the ICPC's problem package, in its legacy form and from 2023 on; and DOMjudge's files beside it.
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "icpc/icpc.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

class IcpcReader {
 public:
  explicit IcpcReader(const SettingsFile& file) : file_(file) {}

  void read() {
    read_limits();
    // Hydro has a file of this name too.
    if (!file_.beside("data").exists() && !file_.beside("generators").exists()) return;
    Words kinds = words_at(root_, "type");
    std::ranges::copy(words_at(root_, "validation"), std::back_inserter(kinds));
    list_unknown(kinds);
    if (has_word(kinds, "submit-answer")) file_.refuse_kind("the problem is submit-answer");
    if (!support::entries_in(file_.data.root / file_.beside("include").place()).empty())
      file_.refuse("include/ has files that go with each submission", "give the package as the --problem",
                   "problem");
    const char* const folder =
        file_.beside("output_validator").exists() ? "output_validator" : "output_validators";
    const bool has_checker = is_legacy_ ? has_word(kinds, "custom") : file_.beside(folder).exists();
    const bool has_interactor = read_passes(kinds);
    if (has_checker && !has_interactor)
      file_.need_checker("the problem has an output validator", source_in(folder));
    read_comparison(has_checker || has_interactor);
    if (has_word(kinds, "scoring")) read_scores(has_checker && (!is_legacy_ || has_word(kinds, "score")));
  }

  // Returns the test's flags for the comparison, and gives it those for the validators.
  Words flags_of(TestFiles& files) {
    const support::Path test = files.input;
    YAML::Node keys = YAML::Clone(group_at(test.parent_path()));
    add_keys(in_data(support::Path(test).replace_extension(".yaml")), keys);
    if (!words_at(keys, "args").empty() || in_data(support::Path(test).replace_extension(".files")).exists())
      in_data(test).refuse("the test gives programs arguments or files", "mahjong cannot pass them");
    for (const char* const key : {"input_validator_flags", "input_validator_args"}) {
      if (has(keys, key)) files.validator_flags = flags_by_name(keys, key);
    }
    Words flags = words_at(root_, "validator_flags");
    for (const char* const key : {"output_validator_flags", "output_validator_args"}) {
      for (const auto& [name, words] : flags_by_name(keys, key))
        std::ranges::copy(words, std::back_inserter(flags));
    }
    return flags;
  }

 private:
  // Flags are words for all validators, a map from names to words, or one `name` with its `flags`.
  static description::ValidatorFlags flags_by_name(const YAML::Node& keys, const char* key) {
    description::ValidatorFlags flags;
    const auto add = [&](const support::Path& name, const Words& words) {
      if (!words.empty()) flags[name.stem()] = words;
    };
    if (!has(keys, key) || !keys[key].IsMap()) {
      add("", words_at(keys, key));
    } else if (const YAML::Node map = keys[key]; has(map, "flags")) {
      add(map["name"].as<std::string>(""), words_at(map, "flags"));
    } else {
      for (const auto& entry : map) add(entry.first.Scalar(), words_at(map, entry.first.Scalar().c_str()));
    }
    return flags;
  }

  void list_unknown(const Words& kinds) const {
    file_.allow_keys(root_,
                     "problem_format_version type limits validation validator_flags constants grading "
                     "scoring allow_file_writing languages name uuid version author credits source "
                     "source_url license rights_owner embargo_until keywords verified comment");
    for (const std::string& kind : kinds)
      file_.allow(kind, "pass-fail scoring interactive multi-pass submit-answer default custom score");
    for (const std::string& language : words_at(root_, "languages"))
      file_.allow("languages: " + language, "'languages: all'");
    if (!is_legacy_)
      file_.allow(root_["problem_format_version"].Scalar(), "2023-07-draft 2023-07 2025-09-draft 2025-09");
    file_.allow_keys(
        limits_,
        std::string(is_legacy_ ? "time_multiplier time_safety_margin" : "time_multipliers") +
            " time_limit time_resolution memory output compilation_time compilation_memory validation_time "
            "validation_memory validation_output validation_passes generator_time visualizer_time");
    file_.allow_keys(child(limits_, "time_multipliers"), "ac_to_time_limit time_limit_to_tle");
  }

  // Returns whether the output validator is an interactor.
  bool read_passes(const Words& kinds) const {
    const bool is_interactive = has_word(kinds, "interactive");
    if (has_word(kinds, "multi-pass")) {
      const YAML::Node most = child(limits_, "validation_passes");
      file_.data.passes = {most.IsNull() ? 2 : most.as<unsigned>(), is_interactive};
      if (file_.data.passes.most < 2) file_.fail(most, "validation_passes must be at least 2");
    } else if (!is_interactive) {
      return false;
    }
    file_.need_interactor(is_interactive ? "interactive" : "multi-pass");
    return true;
  }

  void read_limits() const {
    Rules& rules = file_.data.rules;
    if (!limits_.IsNull() && !limits_.IsMap()) file_.fail(limits_, "keys with values are needed here");
    if (has(limits_, "time_limit"))
      rules.limits.seconds = file_.parsed(limits_["time_limit"], support::parse_seconds);
    if (has(limits_, "memory")) rules.limits.memory = file_.parsed(limits_["memory"], support::parse_bytes);
    if (has(limits_, "output")) rules.output_limit = file_.parsed(limits_["output"], support::parse_bytes);
  }

  support::Path source_in(const support::Path& folder) const {
    if (!file_.beside(folder).exists()) return folder;
    for (const std::string& path :
         files_below(file_.data.root / file_.beside(folder).place(), Links::followed)) {
      if (toolchain::is_source(path)) return folder / path;
    }
    return folder;
  }

  // The path is from the data's folder, as a test's name is.
  SettingsFile in_data(const support::Path& path) const { return {path, file_.data}; }

  // Returns the keys of a folder's own file and of those above it in the package. The nearest counts.
  const YAML::Node& group_at(const support::Path& folder) {
    if (const auto known = groups_.find(folder); known != groups_.end()) return known->second;
    const bool is_top = in_data(folder / "problem.yaml").exists() || std::ranges::count(folder, "..") > 4;
    const bool goes_up = folder.empty() || folder.filename() == "..";
    YAML::Node keys = is_top ? YAML::Node(YAML::NodeType::Map)
                             : YAML::Clone(group_at(goes_up ? folder / ".." : folder.parent_path()));
    for (const char* const name : {"testdata.yaml", "test_group.yaml"})
      add_keys(in_data(folder / name), keys);
    return groups_.emplace(folder, keys).first->second;
  }

  static void add_keys(const SettingsFile& file, YAML::Node& keys) try {
    if (!file.exists()) return;
    const YAML::Node own = file.yaml();
    file.allow_keys(own,
                    "args input_validator_flags input_validator_args output_validator_flags "
                    "output_validator_args on_reject grading grader_flags accept_score reject_score range "
                    "max_score score_aggregation require_pass answer_validator_args input_visualizer_args "
                    "output_visualizer_args full_feedback hint description");
    for (const auto& entry : own) keys[entry.first.Scalar()] = entry.second;
  } catch (const YAML::Exception& error) {
    throw error_in(file.name(), error);
  }

  void read_comparison(bool has_checker) {
    std::vector<TestFiles>& tests = file_.data.tests;
    const Words flags = flags_of(tests.front());
    for (TestFiles& test : tests) {
      if (flags_of(test) == flags) continue;
      file_.refuse(tests.front().input + " and " + test.input + " are compared with different flags",
                   "judge one group at a time, as the --data and with no --problem");
      return;
    }
    file_.data.checker_flags = flags;
    if (has_checker) return;
    description::Leniency& leniency = file_.data.leniency = {.ignores_case = true};
    for (std::size_t i = 0; i < flags.size(); ++i) {
      const std::string& flag = flags[i];
      const bool is_absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
      const bool is_relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
      if (is_absolute || is_relative) {
        const double tolerance = parse_amount(++i < flags.size() ? flags[i] : "");
        if (is_absolute) leniency.absolute = tolerance;
        if (is_relative) leniency.relative = tolerance;
      } else if (flag == "case_sensitive") {
        leniency.ignores_case = false;
      } else if (flag == "space_change_sensitive") {
        leniency.minds_blanks = true;
      } else {
        file_.need_checker("outputs are compared with the flag " + flag);
      }
    }
  }

  // Only the usual form is followed: each folder in secret/ is all or nothing, and their points add up.
  std::optional<double> points_of(const support::Path& group) {
    const YAML::Node& keys = group_at(group);
    const support::Path secret = group.empty() ? ".." : group.parent_path();
    const Words above = words_at(group_at(secret), "grader_flags");
    if (std::filesystem::weakly_canonical(file_.data.root / secret).filename() != "secret")
      return std::nullopt;
    if (is_legacy_) {
      const bool is_usual = has_word(words_at(keys, "grader_flags"), "min") &&
                            !has_word(words_at(keys, "grading"), "custom") && !has_word(above, "min") &&
                            !has_word(above, "max") && !has_word(above, "avg") &&
                            has_word(words_at(group_at(secret), "on_reject"), "continue") &&
                            keys["reject_score"].as<double>(0) == 0;
      return is_usual ? std::optional(keys["accept_score"].as<double>(1)) : std::nullopt;
    }
    const SettingsFile file = in_data(group / "test_group.yaml");
    const YAML::Node own = file.exists() ? file.yaml() : YAML::Node();
    const bool is_usual = has(own, "max_score") && !has(own, "require_pass") &&
                          own["max_score"].Scalar() != "unbounded" &&
                          own["score_aggregation"].as<std::string>("pass-fail") == "pass-fail";
    return is_usual ? std::optional(own["max_score"].as<double>()) : std::nullopt;
  }

  void read_scores(bool has_scoring_checker) {
    std::map<support::Path, Subtask> groups;
    for (const TestFiles& test : file_.data.tests)
      groups[support::Path(test.input).parent_path()].all_of.insert(test.input);
    std::vector<Subtask> subtasks;
    for (auto& [folder, subtask] : groups) {
      const std::optional<double> points = folder.filename() == "sample" ? 0 : points_of(folder);
      if (!points || has_scoring_checker || !file_.beside("data/secret").place_in_data())
        return file_.leave_unscored("its scores are not a sum of all-or-nothing groups within the --data");
      subtask.points = *points;
      subtasks.push_back(subtask);
    }
    file_.data.rules.subtasks = subtasks;
  }

  const SettingsFile& file_;
  const YAML::Node root_ = file_.yaml();
  const YAML::Node limits_ = child(root_, "limits");
  const bool is_legacy_ = is_legacy_icpc(root_);
  std::map<support::Path, YAML::Node> groups_;
};

}  // namespace

bool is_legacy_icpc(const YAML::Node& problem) {
  return !has(problem, "problem_format_version") ||
         problem["problem_format_version"].Scalar().starts_with("legacy");
}

void read_icpc(const SettingsFile& file) { IcpcReader(file).read(); }

void read_icpc_flags(const SettingsFile& file, TestFiles& test) { IcpcReader(file).flags_of(test); }

void read_time_limit_file(const SettingsFile& file) {
  const Words words = support::split_words(file.text());
  file.data.rules.limits.seconds = support::parse_seconds(words.size() == 1 ? words.front() : file.text());
}

void read_domjudge(const SettingsFile& file) {
  const std::string text = file.text();
  for (const std::string_view line : support::split_lines(text)) {
    if (!line.starts_with("timelimit") && !line.starts_with("special_")) continue;
    const Words words = support::split_words(boost::replace_all_copy(std::string(line), "=", " "));
    if (words.size() < 2) continue;
    if (words[0] == "timelimit") file.data.rules.limits.seconds = support::parse_seconds(words[1]);
    if (words[0] == "special_compare") file.need_checker("outputs are compared by " + words[1]);
    if (words[0] == "special_run") file.refuse_kind("programs are run by " + words[1]);
  }
}

}  // namespace mahjong::formats
