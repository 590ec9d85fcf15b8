// Reads how an ICPC package makes its tests: BAPCtools' generators.yaml, or a script for testdata_tools.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <numeric>

#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"
#include "packages/reader.hpp"

namespace mahjong::grading {
namespace {

using support::Path;

bool has_tests_in(const PackageReader& reader, const std::string& folder) {
  return std::ranges::any_of(reader.package.folder.tests,
                             [&](const TestFiles& test) { return test.input.starts_with(folder); });
}

class GeneratorsYaml {
 public:
  explicit GeneratorsYaml(const PackageReader& reader) : reader_(reader) {}

  std::string read() {
    last_number_ = count_in(root_);
    read_group(root_, "data", "");
    return has(root_, "solution") ? place_of(support::split_words(root_["solution"].Scalar() + " ''").front())
                                  : "";
  }

 private:
  static bool is_test(const YAML::Node& node) {
    return !node.IsMap() || std::ranges::any_of(std::array{"generate", "input", "copy", "in", "ans"},
                                                [&](const char* key) { return has(node, key); });
  }

  // A group's `data` is a map, or a list of maps whose tests are numbered.
  static std::vector<std::pair<std::string, YAML::Node>> children_of(const YAML::Node& group) {
    std::vector<std::pair<std::string, YAML::Node>> children;
    const auto add_all = [&](const YAML::Node& map) {
      for (const auto& entry : map) children.emplace_back(entry.first.Scalar(), entry.second);
    };
    if (!has(group, "data")) return children;
    if (group["data"].IsMap()) add_all(group["data"]);
    if (group["data"].IsSequence())
      std::ranges::for_each(group["data"], [&](const YAML::Node& map) { add_all(map); });
    return children;
  }

  std::vector<int> counts_of(const YAML::Node& test) const {
    constexpr int most = 100;
    if (!has(test, "count")) return {1};
    const YAML::Node count = test["count"];
    if (count.IsSequence()) return count.as<std::vector<int>>();
    const std::size_t dots = count.Scalar().find("..=");
    const int first = dots == std::string::npos ? 1 : YAML::Load(count.Scalar().substr(0, dots)).as<int>();
    const int last =
        dots == std::string::npos ? count.as<int>() : YAML::Load(count.Scalar().substr(dots + 3)).as<int>();
    if (last < first || std::int64_t{last} - first >= most)
      file_.fail(count, "a count must give from 1 to 100 tests");
    std::vector<int> counts(static_cast<std::size_t>(last - first) + 1);
    std::iota(counts.begin(), counts.end(), first);
    return counts;
  }

  std::size_t count_in(const YAML::Node& group) const {
    std::size_t tests = 0;
    for (const auto& [key, child] : children_of(group))
      tests += !is_test(child) ? count_in(child) : group["data"].IsSequence() ? counts_of(child).size() : 0;
    return tests;
  }

  static std::string numbered(const std::string& key, std::size_t number, std::size_t last) {
    return fmt::format("{:0{}}{}{}", number, std::to_string(last).size(), key.empty() ? "" : "-", key);
  }

  static std::string place_of(const std::string& word) {
    return (word.starts_with('/') ? Path(word.substr(1)) : Path("generators") / word).lexically_normal();
  }

  void read_group(const YAML::Node& group, const Path& folder, std::string salt) {
    if (has(group, "random_salt")) salt = group["random_salt"].Scalar();
    for (const char* const key : {"testdata.yaml", "test_group.yaml", "include", "retries"}) {
      if (has(group, key) && is_missing(folder / "")) refuse(key);
    }
    const std::vector<std::pair<std::string, YAML::Node>> children = children_of(group);
    const bool is_numbered = has(group, "data") && group["data"].IsSequence();
    for (std::size_t groups = 0; const auto& [key, child] : children) {
      if (!is_test(child)) {
        read_group(child, folder / (is_numbered ? numbered(key, ++groups, children.size()) : key), salt);
        continue;
      }
      for (const int count : counts_of(child)) {
        const std::string name = is_numbered           ? numbered(key, ++number_, last_number_)
                                 : has(child, "count") ? fmt::format("{}-{}", key, count)
                                                       : key;
        read_test(child, (folder / name).string(), count,
                  has(child, "random_salt") ? child["random_salt"].Scalar() : salt);
      }
    }
  }

  // A group that has tests was generated already, perhaps by a version that numbers them otherwise.
  bool is_missing(const std::string& path) const {
    return (path.starts_with("data/sample") && !had_samples_) ||
           ((path.starts_with("data/secret") || path == "data/") && !had_secrets_);
  }

  void refuse(const std::string& key) const {
    reader_.package.unmade_tests =
        fmt::format("{} has \"{}\", which mahjong cannot follow; run `bt generate` first", file_.name(), key);
  }

  std::string program_named(const std::string& word) const {
    const bool is_listed = has(root_, "generators") && has(root_["generators"], word.c_str());
    return reader_.add_program(
        place_of(is_listed ? words_at(root_["generators"], word.c_str()).at(0) : word));
  }

  void read_test(const YAML::Node& test, const std::string& stem, int count, const std::string& salt) const {
    if (!stem.starts_with("data/sample/") && !stem.starts_with("data/secret/")) return;
    const std::string input = stem + ".in";
    const std::string line = boost::replace_all_copy(has(test, "generate") ? test["generate"].Scalar()
                                                     : has(test, "input")  ? test["input"].Scalar()
                                                     : test.IsScalar()     ? test.Scalar()
                                                                           : "",
                                                     "{count}", std::to_string(count));
    const bool is_old_copy = line.ends_with(".in") && line.find(' ') == std::string::npos;
    Words command = is_old_copy ? Words{} : support::split_words(line);
    const std::string output_file = line.find("{name}") == std::string::npos ? "" : "testcase.in";
    for (std::string& word : command) {
      boost::replace_all(word, "{name}", "testcase");
      if (const std::size_t at = word.find("{seed:"); at != std::string::npos)
        word.erase(at + 5, word.find('}', at) - at - 5);
    }
    if (!command.empty()) command.front() = program_named(command.front());
    if (line.find("{seed") != std::string::npos) reader_.add_generator(command, input, output_file);
    if (!is_missing(input) || test.IsNull()) return;

    const std::string digest =
        support::sha512(salt + (count == 1 ? "" : fmt::format(":{}", count - 1)) + boost::trim_copy(line));
    const std::string seed =
        std::to_string(std::stoull(digest.substr(digest.size() - 8), nullptr, 16) % (1U << 31U));
    for (std::string& word : command) boost::replace_all(word, "{seed}", seed);
    const std::string copied = is_old_copy         ? place_of(line.substr(0, line.size() - 3))
                               : has(test, "copy") ? place_of(test["copy"].Scalar())
                                                   : stem;
    TestFiles& files = reader_.add_test(input, copied + ".ans", command, output_file);
    reader_.require_inside(copied + ".in");
    if (copied != stem)
      files.stands_in = std::filesystem::absolute(reader_.package.folder.root / (copied + ".in"));
    if (has(test, "in")) files.stands_in = written(test["in"].Scalar(), ".in");
    if (has(test, "ans")) files.answers = {written(test["ans"].Scalar(), ".ans")};
    if (has(test, "yaml")) refuse("yaml");
  }

  Path written(const std::string& text, const char* extension) const {
    Path file = reader_.scratch() / (std::to_string(reader_.package.folder.tests.size()) + extension);
    support::write_atomically(file, text.empty() || text.ends_with('\n') ? text : text + '\n');
    return file;
  }

  const PackageReader& reader_;
  const SettingsFile file_ = reader_.file("generators/generators.yaml");
  const YAML::Node root_ = file_.yaml();
  const bool had_samples_ = has_tests_in(reader_, "data/sample/");
  const bool had_secrets_ = has_tests_in(reader_, "data/secret/");
  std::size_t number_ = 0;
  std::size_t last_number_ = 0;
};

// Only the plain lines of a script are followed: NAME=value, `compile FILE`, and `tc NAME PROGRAM WORDS...`.
void read_script(const PackageReader& reader, const Path& script, const std::string& text) {
  std::map<std::string, std::string, std::greater<>> values;  // a name comes before those that it starts with
  std::map<std::string, Path> sources;
  for (const std::string_view written : support::split_lines(text)) {
    std::string line(written.substr(0, written.find('#')));
    for (const auto& [name, value] : values) {
      for (const std::string& use : {"${" + name + '}', '$' + name}) boost::replace_all(line, use, value);
    }
    if (line.find_first_of("$`'\"\\;|&<>(){}") != std::string::npos) continue;
    Words words = support::split_words(line);
    if (const std::size_t sign = line.find('='); words.size() == 1 && sign != std::string::npos)
      values[boost::trim_copy(line.substr(0, sign))] = boost::trim_copy(line.substr(sign + 1));
    if (words.size() > 1 && words[0] == "compile")
      sources[Path(words[1]).stem()] = script.parent_path() / words[1];
    if (words.size() < 3 || words[0] != "tc" || !sources.contains(words[2])) continue;
    const std::vector<TestFiles>& tests = reader.package.folder.tests;
    const auto made = std::ranges::find_if(tests, [&](const TestFiles& test) {
      return test.input.ends_with('-' + words[1] + ".in") || test.input.ends_with('/' + words[1] + ".in");
    });
    const std::string input = made == tests.end() ? words[1] + ".in" : made->input;
    words.erase(words.begin(), words.begin() + 2);
    words.front() = reader.add_program(sources[words.front()]);
    words.emplace_back("{seed}");
    reader.add_generator(words, input);
  }
}

}  // namespace

std::string read_generators_yaml(const PackageReader& reader) try {
  return reader.has_file("generators/generators.yaml") ? GeneratorsYaml(reader).read() : "";
} catch (const YAML::Exception& error) {
  throw InputError(fmt::format("{}: line {}: {}", reader.file("generators/generators.yaml").name(),
                               error.mark.line + 1, error.msg));
}

void read_generator_scripts(const PackageReader& reader) {
  for (const char* const folder : {"data", "generators"}) {
    for (const Path& script : reader.entries_in(folder)) {
      if (script.extension() != ".sh" || !reader.has_file(script)) continue;
      read_script(reader, script, reader.file(script).text());
      if (!has_tests_in(reader, "data/secret/"))
        reader.package.unmade_tests =
            fmt::format("data/secret has no tests, and mahjong does not run a shell script; run {} first",
                        script.string());
    }
  }
}

}  // namespace mahjong::grading
