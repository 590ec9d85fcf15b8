// Reads Hydro's config.yaml, as Hydro's judge does.
#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "judges.hpp"
#include "mahjong/spec/pattern.hpp"

namespace mahjong::formats {
namespace {

using engine::Resources;

// Stated scores stand. The others share what is left of `total` in whole points, and the last get more.
std::vector<double> shares_of(double total, std::vector<double> scores) {
  for (const double score : scores) total -= score;
  const auto left = static_cast<std::uint64_t>(std::max(total, 0.0));
  const auto count = static_cast<std::uint64_t>(std::ranges::count(scores, 0));
  for (std::uint64_t place = 0; double& score : scores) {
    if (score > 0) continue;
    const std::uint64_t share = (left + place++) / count;
    score = static_cast<double>(share);
  }
  return scores;
}

class HydroReader {
 public:
  explicit HydroReader(const SettingsFile& file) : file_(file) {}

  void read() {
    read_kind();
    limits_ = limits_in(root_, {1, 256 * support::mebibyte});
    std::vector<YAML::Node> subtasks = listed_subtasks();
    if (subtasks.empty()) subtasks = subtasks_by_names();
    // Assigning to a node changes what it refers to, so they cannot be sorted in place.
    std::multimap<int, YAML::Node> by_id;
    for (const YAML::Node& subtask : subtasks) by_id.emplace(subtask["id"].as<int>(0), subtask);
    subtasks.clear();
    for (const auto& [id, subtask] : by_id) subtasks.push_back(subtask);
    const std::vector<double> points = shares_of(100, scores_in(subtasks));
    for (std::size_t i = 0; i < subtasks.size(); ++i)
      read_subtask(subtasks[i], points[i], std::to_string(i + 1));
    file_.data.rules.limits = limits_;
    if (why_unscored_.empty()) file_.data.rules.subtasks = subtasks_;
    if (!why_unscored_.empty()) file_.leave_unscored(why_unscored_);
  }

 private:
  void read_kind() const {
    if (const auto type = root_["type"].as<std::string>("default"); type != "default")
      file_.refuse_kind("the problem's type is " + type);
    if (root_["multi_pass"].as<int>(1) > 1) file_.refuse_kind("the problem is multi-pass");
    if (child(root_, "user_extra_files").size() > 0)
      file_.refuse("user_extra_files go with each submission", "mahjong cannot add them");
    if (const auto type = root_["checker_type"].as<std::string>("default"); type != "default") {
      const YAML::Node checker = has(root_["checker"], "file") ? root_["checker"]["file"] : root_["checker"];
      const std::string path = checker ? checker.as<std::string>("") : "";
      file_.need_checker("outputs are compared by a checker of type " + type,
                         file_.beside(path).exists() ? path : "");
    }
    for (const auto& [key, option] :
         {std::pair{"time_limit_rate", "time-limit"}, {"memory_limit_rate", "memory-limit"}}) {
      if (child(root_, key).size() > 0)
        file_.refuse(std::string(key) + " sets a limit for each language",
                     std::string("give one with --") + option, option);
    }
    if (const auto name = root_["filename"].as<std::string>(""); has(root_, "filename") && !name.empty()) {
      file_.data.input_file = name + ".in";
      file_.data.output_file = name + ".out";
    }
  }

  // A bare time is in milliseconds.
  Resources limits_in(const YAML::Node& map, Resources limits) const {
    const auto parse_time = [](const std::string& word) {
      const std::string time = boost::to_lower_copy(word);
      return support::parse_seconds(time.ends_with('s') ? time : time + "ms");
    };
    if (has(map, "time")) limits.seconds = file_.parsed(map["time"], parse_time);
    if (has(map, "memory")) limits.memory = file_.parsed(map["memory"], support::parse_bytes);
    return limits;
  }

  std::vector<YAML::Node> list_at(const YAML::Node& map, const char* key) const {
    if (!has(map, key)) return {};
    if (!map[key].IsSequence()) file_.fail(map[key], std::string(key) + " must be a list");
    return {map[key].begin(), map[key].end()};
  }

  std::vector<double> scores_in(const std::vector<YAML::Node>& nodes) const {
    std::vector<double> scores(nodes.size());
    std::ranges::transform(nodes, scores.begin(), [&](const YAML::Node& node) {
      return has(node, "score") ? file_.number(node["score"]) : 0;
    });
    return scores;
  }

  std::vector<YAML::Node> listed_subtasks() const {
    if (list_at(root_, "cases").empty()) return list_at(root_, "subtasks");
    YAML::Node all;
    all["type"] = "sum";
    all["cases"] = root_["cases"];
    return {all};
  }

  // Tests named like 2-1.in make subtask 2, which is all or nothing. Any others add up, as subtask 1.
  std::vector<YAML::Node> subtasks_by_names() const {
    static const spec::Pattern grouped(R"((\d+)[-_]\d*\z)");
    std::map<std::string, YAML::Node> by_id;
    for (const TestFiles& test : file_.data.tests) {
      const std::optional<spec::Match> group = grouped.match(support::Path(test.input).stem().string());
      const std::string id = group ? (*group)[1] : "1";
      YAML::Node& subtask = by_id[id];
      if (subtask.IsNull()) {
        subtask["id"] = id;
        subtask["type"] = group ? "min" : "sum";
      }
      YAML::Node one;
      one["input"] = support::Path(test.input).lexically_relative(file_.place().parent_path()).string();
      subtask["cases"].push_back(one);
    }
    std::vector<YAML::Node> subtasks;
    subtasks.reserve(by_id.size());
    for (const auto& [id, subtask] : by_id) subtasks.push_back(subtask);
    return subtasks;
  }

  void read_subtask(const YAML::Node& node, double points, const std::string& place) {
    const std::vector<YAML::Node> cases = list_at(node, "cases");
    if (cases.empty()) file_.fail(node, "this subtask lists no cases");
    const auto type = node["type"].as<std::string>("min");
    if (type != "min" && type != "max" && type != "sum")
      file_.fail(node["type"], "the type must be min, max or sum");
    std::set<std::string> needs;
    for (const YAML::Node& id : list_at(node, "if")) {
      if (!tests_by_id_.contains(id.Scalar()))
        why_unscored_ = "a subtask depends on one that does not come before it";
      needs.insert(tests_by_id_[id.Scalar()].begin(), tests_by_id_[id.Scalar()].end());
    }
    std::set<std::string>& with_needs = tests_by_id_[node["id"].as<std::string>(place)] = needs;
    const std::vector<double> stated = scores_in(cases);
    const std::vector<double> shares = shares_of(points, stated);
    Subtask whole{points, needs};
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (!has(cases[i], "input")) file_.fail(cases[i], "this case has no input");
      const std::string output = has(cases[i], "output") ? cases[i]["output"].as<std::string>() : "";
      const std::string test = file_.list_test(cases[i]["input"].as<std::string>(), output).value_or("");
      if (test.empty()) file_.fail(cases[i], "this case lies outside the --data");
      file_.data.rules.test_limits[test] = limits_in(cases[i], limits_in(node, limits_));
      with_needs.insert(test);
      (type == "max" ? whole.one_of : whole.all_of).insert(test);
      if (type == "sum") subtasks_.emplace_back(Subtask{shares[i], needs}).all_of.insert(test);
      if (type == "min" && stated[i] > 0) whole.points = std::min(whole.points, stated[i]);
      if (type == "max" && stated[i] > 0) why_unscored_ = "a subtask takes the best of its cases' own scores";
    }
    if (type != "sum") subtasks_.push_back(whole);
  }

  const SettingsFile& file_;
  const YAML::Node root_ = file_.yaml();
  Resources limits_;
  std::vector<Subtask> subtasks_;
  std::map<std::string, std::set<std::string>> tests_by_id_;  // with those that it depends on
  std::string why_unscored_;
};

}  // namespace

void read_hydro(const SettingsFile& file) { HydroReader(file).read(); }

}  // namespace mahjong::formats
