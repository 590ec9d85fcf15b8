// Reads BAPCtools' generators.yaml, which says how an ICPC package makes its tests.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <numeric>
#include <regex>

#include "icpc/icpc.hpp"
#include "mahjong/support/digest.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

// A test that generators.yaml lists.
struct Listed {
  YAML::Node node;
  std::string stem;  // its path, with no extension
  int count;
  std::string salt;
  Words keys;  // its own and its groups', by which another group may include it
};

class GeneratorsYaml {
 public:
  explicit GeneratorsYaml(const PackageReader& reader) : reader_(reader) {}

  std::string read() {
    const bool had_samples = reader_.has_tests_in("data/sample/");
    const bool had_secrets = reader_.has_tests_in("data/secret/");
    for (const Listed& test : tests(Naming::for_ids)) {
      const Words command = command_of(test);
      if (line_of(test).find("{seed") != std::string::npos)
        reader_.add_generator(command, test.stem + ".in", generated_input);
      // Fuzzing makes none of them, but needs their flags where a group has no files yet.
      if (!reader_.needs.tests && !(test.stem.starts_with("data/sample/") ? had_samples : had_secrets))
        reader_.package.data.tests.push_back(recipe_of(test, test.stem + ".in"));
    }
    if (reader_.needs.tests) add_tests(tests(Naming::as_bapctools));
    return has(root_, "solution") ? place_of(support::split_words(root_["solution"].Scalar() + " ''").front())
                                  : "";
  }

 private:
  // BAPCtools sorts a map's keys before it numbers the tests, and adds a count to a name. IDs do neither.
  enum class Naming : std::uint8_t { for_ids, as_bapctools };
  static constexpr const char* generated_input = "testcase.in";

  std::vector<Listed> tests(Naming naming) {
    naming_ = naming;
    number_ = 0;
    std::vector<Listed> listed;
    list_group({root_, "data", 1, "", {}}, listed);
    return listed;
  }

  static bool is_test(const YAML::Node& node) {
    return !node.IsMap() || std::ranges::any_of(std::array{"generate", "input", "copy", "in", "ans"},
                                                [&](const char* key) { return has(node, key); });
  }

  // A group's `data` is a map, or a list of maps whose tests are numbered.
  std::multimap<std::string, std::pair<std::string, YAML::Node>> children_of(const YAML::Node& group) const {
    std::multimap<std::string, std::pair<std::string, YAML::Node>> children;  // by what orders them
    const YAML::Node data = child(group, "data");
    const auto add_all = [&](const YAML::Node& map) {
      for (const auto& entry : map) {
        const std::string& key = entry.first.Scalar();
        const bool is_sorted = naming_ == Naming::as_bapctools && data.IsMap();
        const bool is_late = group.is(root_) && key != "sample" && key != "secret";
        children.emplace(!is_sorted ? "" : is_late ? "~" : key, std::pair(key, entry.second));
      }
    };
    if (data.IsMap()) add_all(data);
    for (std::size_t i = 0; data.IsSequence() && i < data.size(); ++i) add_all(data[i]);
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
    for (const auto& [order, entry] : children_of(group)) {
      const YAML::Node& node = entry.second;
      tests += !is_test(node) ? count_in(node) : group["data"].IsSequence() ? counts_of(node).size() : 0;
    }
    return tests;
  }

  static std::string numbered(const std::string& key, std::size_t number, std::size_t last) {
    return fmt::format("{:0{}}{}{}", number, std::to_string(last).size(), key.empty() ? "" : "-", key);
  }

  static std::string place_of(const std::string& word) {
    return (word.starts_with('/') ? Path(word.substr(1)) : Path("generators") / word).lexically_normal();
  }

  // Reads the keys that a group and a test have in common.
  void read_keys(Listed& entry, const char* yaml_key, const std::string& yaml_file) const {
    const YAML::Node& node = entry.node;
    file_.allow_keys(node,
                     "data include testdata.yaml test_group.yaml generate input copy count in ans yaml "
                     "random_salt solution generators version visualizer gitignore_generated parallel type "
                     "out hint desc in.statement ans.statement in.download ans.download");
    if (has(node, "random_salt")) entry.salt = node["random_salt"].Scalar();
    if (has(node, "solution") && !node["solution"].Scalar().starts_with("/submissions/"))
      file_.data.unknown.insert("the answers of " + node["solution"].Scalar() + ", which is no submission");
    if (has(node, yaml_key) && !reader_.has_file(yaml_file))
      file_.data.unwritten[yaml_file] =
          node[yaml_key].IsMap() ? YAML::Dump(node[yaml_key]) : node[yaml_key].Scalar();
  }

  std::string count_suffix(const YAML::Node& test, int count, bool is_numbered) const {
    if (!has(test, "count")) return "";
    if (naming_ == Naming::for_ids) return is_numbered ? "" : fmt::format("-{}", count);
    const std::vector<int> counts = counts_of(test);
    const auto [least, most] = std::ranges::minmax(counts);
    const bool is_padded = std::int64_t{most} - least + 1 == std::ssize(counts);
    return fmt::format("-{:0{}}", count,
                       is_padded ? std::max(std::to_string(least).size(), std::to_string(most).size()) : 1);
  }

  void list_group(Listed group, std::vector<Listed>& listed) {
    for (const char* const key : {"testdata.yaml", "test_group.yaml"})
      read_keys(group, key, group.stem + '/' + key);
    if (naming_ == Naming::as_bapctools) list_included(group, listed);
    const auto children = children_of(group.node);
    const bool is_numbered = child(group.node, "data").IsSequence();
    const auto last_group = static_cast<std::size_t>(
        std::ranges::count_if(children, [](const auto& it) { return !is_test(it.second.second); }));
    for (std::size_t groups = 0; const auto& [order, named] : children) {
      const auto& [key, node] = named;
      Listed entry{node, group.stem + '/', 1, group.salt, group.keys};
      entry.keys.push_back(key);
      if (!is_test(node)) {
        entry.stem += is_numbered ? numbered(key, ++groups, last_group) : key;
        list_group(entry, listed);
        continue;
      }
      for (const int count : counts_of(node)) {
        Listed test = entry;
        test.count = count;
        test.stem += (is_numbered ? numbered(key, ++number_, last_number_) : key) +
                     count_suffix(node, count, is_numbered);
        read_keys(test, "yaml", test.stem + ".yaml");
        if (node.IsNull()) continue;
        if (test.stem.starts_with("data/sample/") || test.stem.starts_with("data/secret/")) {
          listed.push_back(test);
        } else if (reader_.needs.recipes && !reader_.has_file(test.stem + ".in")) {
          file_.data.unknown.insert("the cases that generators.yaml would put in " + group.stem);
        }
      }
    }
  }

  static void list_included(const Listed& group, std::vector<Listed>& listed) {
    const std::size_t earlier = listed.size();
    for (const std::string& key : words_at(group.node, "include")) {
      for (std::size_t i = 0; i < earlier; ++i) {
        const std::string stem = group.stem / Path(listed[i].stem).filename();
        if (has_word(listed[i].keys, key) && std::ranges::count(listed, stem, &Listed::stem) == 0)
          listed.push_back({listed[i].node, stem, listed[i].count, listed[i].salt, group.keys});
      }
    }
  }

  // Another version of BAPCtools, or of the list, may have numbered a test otherwise.
  void add_tests(const std::vector<Listed>& listed) const {
    static const std::regex number("/[0-9]{1,9}-");
    const auto unnumbered = [](const std::string& input) { return std::regex_replace(input, number, "/"); };
    std::set<std::string> inputs;
    for (const Listed& test : listed) inputs.insert(test.stem + ".in");
    std::multimap<std::string, std::string> unlisted;
    for (const TestFiles& test : reader_.package.data.tests) {
      if (!inputs.contains(test.input)) unlisted.emplace(unnumbered(test.input), test.input);
    }
    for (const Listed& test : listed) {
      std::string input = test.stem + ".in";
      for (const std::string& name :
           {input, (Path(input).parent_path() / (test.keys.back() + ".in")).string()}) {
        const auto [other, end] = unlisted.equal_range(unnumbered(name));
        if (other != end && !reader_.has_file(input)) input = unlisted.extract(other).mapped();
      }
      if (!reader_.has_file(input)) {
        reader_.package.data.tests.push_back(recipe_of(test, input));
      } else if (reader_.needs.recipes) {
        reader_.package.recipes.push_back(recipe_of(test, input));
      }
    }
  }

  std::string program_named(const std::string& word) const {
    const YAML::Node listed = child(root_, "generators");
    return reader_.add_program(
        place_of(has(listed, word.c_str()) ? words_at(listed, word.c_str()).at(0) : word));
  }

  static std::string line_of(const Listed& test) {
    const YAML::Node& node = test.node;
    const char* const key = has(node, "generate") ? "generate" : "input";
    const std::string line = node.IsScalar() ? node.Scalar() : has(node, key) ? node[key].Scalar() : "";
    return boost::replace_all_copy(line, "{count}", std::to_string(test.count));
  }

  static bool is_old_copy(const std::string& line) {
    return line.ends_with(".in") && line.find(' ') == std::string::npos;
  }

  Words command_of(const Listed& test) const {
    const std::string line = line_of(test);
    Words command = is_old_copy(line) ? Words{} : support::split_words(line);
    for (std::string& word : command) {
      boost::replace_all(word, "{name}", "testcase");
      if (const std::size_t at = word.find("{seed:"); at != std::string::npos)
        word.erase(at + 5, word.find('}', at) - at - 5);
    }
    if (!command.empty()) command.front() = program_named(command.front());
    return command;
  }

  // What the list spells out overrides a copied file, and that overrides the generator's.
  TestFiles recipe_of(const Listed& test, const std::string& input) const {
    const YAML::Node& node = test.node;
    const std::string line = line_of(test);
    const std::string digest = support::sha512(
        test.salt + (test.count == 1 ? "" : fmt::format(":{}", test.count - 1)) + boost::trim_copy(line));
    const std::string seed =
        std::to_string(std::stoull(digest.substr(digest.size() - 8), nullptr, 16) % (1U << 31U));
    Words command = command_of(test);
    for (std::string& word : command) boost::replace_all(word, "{seed}", seed);
    const std::string copied = is_old_copy(line)   ? place_of(line.substr(0, line.size() - 3))
                               : has(node, "copy") ? place_of(node["copy"].Scalar())
                                                   : "";
    TestFiles files{input, {}};
    if (!command.empty()) files.generator = reader_.add_maker(command, input, generated_input);
    for (const char* const extension : {".in", ".ans"}) reader_.require_inside(copied + extension);
    if (!copied.empty() && (command.empty() || reader_.has_file(copied + ".in")))
      files.stands_in = std::filesystem::absolute(reader_.package.data.root / (copied + ".in"));
    if (reader_.has_file(copied + ".ans")) files.answers = {copied + ".ans"};
    if (has(node, "in")) files.stands_in = written(node["in"].Scalar());
    if (has(node, "ans")) files.answers = {written(node["ans"].Scalar())};
    return files;
  }

  Path written(const std::string& text) const {
    Path file = reader_.scratch() / support::sha256(text);
    support::write_atomically(file, text.empty() || text.ends_with('\n') ? text : text + '\n');
    return file;
  }

  const PackageReader& reader_;
  const SettingsFile file_ = reader_.file("generators/generators.yaml");
  const YAML::Node root_ = file_.yaml();
  Naming naming_ = Naming::for_ids;
  std::size_t number_ = 0;
  const std::size_t last_number_ = count_in(root_);
};

}  // namespace

std::string read_generators_yaml(const PackageReader& reader) try {
  return reader.has_file("generators/generators.yaml") ? GeneratorsYaml(reader).read() : "";
} catch (const YAML::Exception& error) {
  throw error_in(reader.file("generators/generators.yaml").name(), error);
}

}  // namespace mahjong::formats
