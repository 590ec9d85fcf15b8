#include "mahjong/package/stated_rules.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <pugixml.hpp>

#include "listing.hpp"
#include "mahjong/package/manifest.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/process/runner.hpp"
#include "mahjong/support/replace.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::package {
namespace {

// As our parsers take them; "" where the file has none.
struct LimitWords {
  std::string time = {};
  std::string memory = {};
};

// The word under a key, with its unit added.
std::string word_at(const YAML::Node& map, const char* key, std::string_view unit) {
  return map && map.IsMap() && map[key] && map[key].IsScalar() ? map[key].Scalar() + std::string(unit) : "";
}

LimitWords read_icpc(const std::string& text) {
  const YAML::Node root = YAML::Load(text);
  if (!root.IsMap()) return {};
  return {word_at(root["limits"], "time_limit", "s"), word_at(root["limits"], "memory", "M")};
}

// A bare time is in milliseconds.
LimitWords read_hydro(const std::string& text) {
  const YAML::Node root = YAML::Load(text);
  const std::string time = word_at(root, "time", "");
  return {time.empty() || time.ends_with('s') ? time : time + "ms", word_at(root, "memory", "")};
}

// Each test has its own limits, and the largest are taken. Hydro reads a file of this name too.
LimitWords read_luogu(const std::string& text) {
  std::uint64_t time = 0;
  std::uint64_t memory = 0;
  const YAML::Node root = YAML::Load(text);
  if (!root.IsMap()) return {};
  for (const auto& test : root) {
    if (!test.second.IsMap()) continue;
    time = std::max(time, test.second["timeLimit"].as<std::uint64_t>(0));
    memory = std::max(memory, test.second["memoryLimit"].as<std::uint64_t>(0));
  }
  if (time == 0 && memory == 0) return read_hydro(text);
  return {time == 0 ? "" : fmt::format("{}ms", time), memory == 0 ? "" : fmt::format("{}K", memory)};
}

LimitWords read_domjudge(const std::string& text) {
  for (const std::string_view line : support::split_lines(text)) {
    const std::vector<std::string> words =
        support::split_words(support::replace_all(std::string(line), "=", " "));
    if (words.size() == 2 && words[0] == "timelimit") return {words[1] + 's'};
  }
  return {};
}

LimitWords read_polygon(const std::string& text) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result = document.load_string(text.c_str()); !result)
    throw InputError(result.description());
  const pugi::xml_node tests = document.first_element_by_path("problem/judging/testset");
  if (!tests) return {};
  return {fmt::format("{}ms", tests.child_value("time-limit")),
          fmt::format("{}K", tests.child("memory-limit").text().as_ullong() / 1024)};
}

struct LimitsFile {
  const char* name;
  bool is_beside_tests;
  LimitWords (*read)(const std::string&);
};

constexpr auto limits_files = std::to_array<LimitsFile>({
    {"problem.yaml", false, read_icpc},
    {".timelimit", false, [](const std::string& text) { return read_domjudge("timelimit " + text); }},
    {"domjudge-problem.ini", false, read_domjudge},
    {"problem.xml", false, read_polygon},
    {"config.yaml", true, read_hydro},
    {"config.yml", true, read_luogu},
});

// From the first test's folder up to the root, and on while the root is plainly a part of a package.
std::vector<support::Path> folders_around(const TestFolder& folder) {
  std::vector<support::Path> folders;
  for (support::Path below = folder.tests.front().input; !below.empty();)
    folders.push_back(folder.root / (below = below.parent_path()));
  if (folder.unpacked) return folders;
  const auto is_part = [](const support::Path& path) {
    static const std::set<std::string> names{"data", "sample", "secret", "testdata", "tests"};
    return names.contains(path.filename()) || path.parent_path().filename() == "secret" ||
           std::filesystem::is_directory(path / "testdata");
  };
  for (support::Path path = std::filesystem::canonical(folder.root);
       is_part(path) && path.has_relative_path();)
    folders.push_back(path = path.parent_path());
  return folders;
}

class RulesFinder {
 public:
  explicit RulesFinder(const TestFolder& folder) : folder_(folder) {}

  StatedRules find() {
    const std::vector<support::Path> folders = folders_around(folder_);
    take_ours(folder_.zip_comment, "the zip's comment");
    for (const support::Path& place : folders) {
      if (sources_.empty())
        read(place / manifest_name,
             [&](const std::string& text, const std::string& name) { take_ours(text, name); });
    }
    for (const LimitsFile& file : limits_files) {
      for (const support::Path& place : std::span(folders).first(file.is_beside_tests ? 1 : folders.size()))
        read(place / file.name,
             [&](const std::string& text, const std::string& name) { take(file.read(text), name); });
    }
    if (!sources_.empty()) {
      stated_.notes.push_back(fmt::format(
          "the data's own limits are {} and {} ({})", support::format_seconds(stated_.rules.seconds),
          support::format_bytes(stated_.rules.memory), fmt::join(sources_, ", ")));
    }
    return stated_;
  }

 private:
  template <class Take>
  void read(const support::Path& file, const Take& take_from) {
    if (!is_plain_file(file)) return;
    const std::string name = folder_.unpacked ? file.lexically_relative(folder_.root) : file;
    try {
      take_from(as_plain_text(support::read_file_within(file, 1U << 20U, "a file of limits")), name);
    } catch (const InputError& error) {
      stated_.notes.push_back(fmt::format("no limits were read from {}: {}", name, error.what()));
    } catch (const YAML::Exception& error) {
      stated_.notes.push_back(fmt::format("no limits were read from {}: {}", name, error.what()));
    }
  }

  void take_ours(const std::string& text, const std::string& name) {
    const std::optional<Rules> ours = parse_rules(text, name);
    if (!ours) return;
    stated_.rules = *ours;
    sources_.push_back(name);
  }

  void take(const LimitWords& words, const std::string& name) {
    Rules rules = stated_.rules;
    if (!words.time.empty()) rules.seconds = support::parse_seconds(words.time);
    if (!words.memory.empty()) rules.memory = support::parse_bytes(words.memory);
    if (rules.seconds <= 0 || rules.memory == 0) throw InputError("a limit is zero");
    if (rules != stated_.rules) sources_.push_back(name);
    stated_.rules = rules;
  }

  const TestFolder& folder_;
  StatedRules stated_{{contest_limits, process::Limits{}.seconds, process::Limits{}.memory}, {}};
  std::vector<std::string> sources_;
};

}  // namespace

StatedRules stated_rules(const TestFolder& folder) { return RulesFinder(folder).find(); }

}  // namespace mahjong::package
