// Reads the programs and tests of an ICPC problem package, in its legacy form and from 2023 on.
#include <fmt/format.h>

#include <algorithm>

#include "icpc/icpc.hpp"
#include "mahjong/formats/entries.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/problem/spelling.hpp"
#include "mahjong/support/shell.hpp"
#include "mahjong/support/text.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

constexpr int kattis_accepts_input = 42;

void add_kattis_tests(const PackageReader& reader) {
  for (const Path group : {"data/sample", "data/secret"}) {
    if (!reader.file(group).exists()) continue;
    reader.require_inside(group);
    for (const std::string& below : files_below(reader.package.data.root / group, Links::followed)) {
      const Path path = group / below;
      if (is_tool_litter(path)) continue;
      if (path.extension() == ".in")
        reader.add_test(path, Path(path).replace_extension(".ans")).is_sample = group == "data/sample";
      if (path.extension() == ".ans" && !reader.file(Path(path).replace_extension(".in")).exists())
        reader.package.data.unread[path] = "it is an answer with no input";
    }
  }
}

// Of the other folders in data/, only those with invalid inputs are checked.
void add_invalid_inputs(const PackageReader& reader) {
  Package& package = reader.package;
  for (const Path& entry : reader.entries_in("data")) {
    const std::string name = entry.filename();
    if (name == "sample" || name == "secret") continue;
    if (entry.extension() == ".in") package.data.unknown.insert(entry.string() + ", which is in no group");
    if (reader.has_file(entry) || !reader.file(entry).exists()) continue;
    reader.require_inside(entry);
    const bool is_invalid = name == "invalid_input" || name == "invalid_inputs" || name == "bad";
    for (const std::string& below : files_below(package.data.root / entry)) {
      const Path path = entry / below;
      if (path.extension() != ".in" || is_tool_litter(path)) continue;
      if (is_invalid && !reader.has_file(Path(path).replace_extension(".ans"))) {
        reader.require_inside(path);
        read_icpc_flags(reader.file("problem.yaml"),
                        package.invalid_inputs.emplace_back(TestFiles{path, {}}));
      } else {
        package.data.unknown.insert("the cases in " + entry.string());
      }
    }
  }
}

// The format's tools pass over a folder that they do not know, so only a near miss is a mistake.
void list_misnamed_folders(const PackageReader& reader) {
  const Words known = support::split_words(
      "data generators include graders submissions input_validators input_format_validators "
      "answer_validators output_validator output_validators static_validator input_visualizer "
      "output_visualizer");
  for (const Path& entry : reader.entries_in("")) {
    const std::string name = entry;
    const std::string nearest = nearest_name(name, known);
    if (!has_word(known, name) && !reader.has_file(entry) && is_slip_for(name, nearest) &&
        3 * name.size() > 2 * nearest.size() && !nearest.ends_with("visualizer"))
      reader.package.data.unknown.insert(fmt::format("the folder {}; is {} meant?", name, nearest));
  }
}

void list_unused_generators(const PackageReader& reader) {
  std::vector<Path> sources;
  for (const char* const folder : {"generators", "data"}) {
    for (const Path& path : reader.entries_in(folder)) {
      if (reader.has_file(path) && (toolchain::is_source(path) || is_unknown_source(path)))
        sources.push_back(reader.package.data.root / path);
    }
  }
  const std::set<Path> parts = parts_among(sources);
  Words unused;
  for (const Path& source : sources) {
    const std::string path = source.parent_path().filename() / source.filename();
    const auto seeds_it = [&](const description::Generator& one) {
      return one.weight > 0 && support::split_words(one.command).front() == path;
    };
    if (std::ranges::none_of(reader.problem.generators, seeds_it) &&
        (is_unknown_source(source) || !parts.contains(source)))
      unused.push_back(path);
  }
  if (!unused.empty())
    reader.package.unused_generators.push_back(
        fmt::format("not used, since no command that can be followed gives a seed (--gen can): {}",
                    fmt::join(unused, ", ")));
}

// Returns the command, or "". problemtools and BAPCtools install pyctd beside themselves, and used to hold a
// binary.
std::string checktestdata() {
  for (const char* const name : {"checktestdata", "pyctd"}) {
    if (toolchain::is_on_path(name)) return name;
  }
  for (const char* const tool : {"verifyproblem", "bt"}) {
    std::error_code absent;
    const Path folder = std::filesystem::canonical(process::find_executable(tool), absent).parent_path();
    for (const char* const place : {"pyctd", "../third_party/checktestdata/checktestdata",
                                    "../lib/python3/dist-packages/problemtools/support/checktestdata"}) {
      if (!absent && is_file(folder / place)) return (folder / place).lexically_normal();
    }
  }
  return "";
}

void add_kattis_validators(const PackageReader& reader) {
  Package& package = reader.package;
  std::set<std::string> names;
  for (const char* const folder : {"input_validators", "input_format_validators"}) {
    for (const Path& path : reader.entries_in(folder)) {
      names.insert(path.stem());
      if (const std::string tool = path.extension() == ".ctd" ? checktestdata() : ""; !tool.empty()) {
        reader.require_inside(path);
        const std::string command = support::shell_path(tool) + ' ' + support::shell_path(path);
        // A script in a virtual environment must be let start its interpreter.
        const std::string start = support::read_start(process::find_executable(tool));
        package.programs[command] = {
            .python = start.starts_with("#!/") ? start.substr(2, start.find_first_of(" \n") - 2) : ""};
        package.validators.push_back({command});
      } else if (path.extension() == ".ctd") {
        package.unrun_validators.push_back("the validator " + path.string() +
                                           " needs checktestdata, which problemtools and BAPCtools bring");
      } else if (path.extension() == ".viva" || path.extension() == ".sh" || reader.is_program(path)) {
        reader.add_validator(path, kattis_accepts_input, path.stem());
      }
    }
  }
  for (const TestFiles& test : package.data.tests) {
    for (const auto& [name, flags] : test.validator_flags) {
      if (!name.empty() && !names.contains(name))
        package.data.unknown.insert("the flags for " + name + ", since no validator has that name");
    }
  }
  for (const Path& path : reader.entries_in("answer_validators"))
    reader.package.data.skipped[path] = "it checks only how the answer files are laid out";
}

void add_kattis_checker(const PackageReader& reader) {
  std::vector<Path> checkers = reader.entries_in("output_validators");
  std::erase_if(checkers, [&](const Path& path) { return !reader.is_program(path); });
  if (!reader.entries_in("output_validator").empty()) checkers = {"output_validator"};
  const bool is_interactor = std::ranges::count(reader.package.data.unsupported, "interactor",
                                                &description::Unsupported::lifted_by) > 0;
  if (checkers.size() == 1)
    (is_interactor ? reader.problem.interactor : reader.problem.checker) =
        reader.add_program(checkers.front());
}

void read_kattis_limits(const PackageReader& reader, const YAML::Node& problem) {
  constexpr std::uint64_t usual_memory = 2048 * support::mebibyte;
  const bool is_legacy = is_legacy_icpc(problem);
  const YAML::Node limits = child(problem, "limits");
  const YAML::Node factors = has(limits, "time_multipliers") ? limits["time_multipliers"] : limits;
  const auto number = [&](const YAML::Node& map, const char* key, double otherwise) {
    const double value = has(map, key) ? reader.file("problem.yaml").number(map[key]) : otherwise;
    if (value == 0) reader.file("problem.yaml").fail(map[key], std::string(key) + " must be above 0");
    return value;
  };
  Rules& rules = reader.package.data.rules;
  if (!has(limits, "memory")) rules.limits.memory = usual_memory;
  rules.timeout_margin = std::max(
      1.0, is_legacy ? number(limits, "time_safety_margin", 2) : number(factors, "time_limit_to_tle", 1.5));
  if (reader.package.data.has_time_limit) return;
  reader.package.derivation = {
      is_legacy ? number(limits, "time_multiplier", 5) : number(factors, "ac_to_time_limit", 2),
      number(limits, "time_resolution", 1), is_legacy};
}

// A new test goes beside those of the largest group.
std::string folder_for_new_tests(const std::vector<TestFiles>& tests) {
  std::map<std::string, std::size_t> sizes{{"data/secret", 0}};
  std::string largest = "data/secret";
  for (const TestFiles& test : tests) {
    const std::string folder = Path(test.input).parent_path();
    if (folder.starts_with("data/secret") && ++sizes[folder] >= sizes[largest]) largest = folder;
  }
  return largest;
}

}  // namespace

void read_kattis_package(const PackageReader& reader) {
  Package& package = reader.package;
  const SettingsFile file = reader.file("problem.yaml");
  const YAML::Node problem = file.yaml();
  if (!reader.file("data").exists() && !reader.file("generators").exists())
    throw InputError(file.name() +
                     " has no data folder beside it, so this is not a Kattis package. For a folder of tests, "
                     "see `mahjong judge --data`");
  if (has(problem, "constants")) fill_in_constants(reader, problem["constants"]);
  add_kattis_tests(reader);
  const std::string main = read_generators_yaml(reader);
  read_generator_scripts(reader);
  list_unused_generators(reader);
  reader.read_rules();
  read_kattis_limits(reader, problem);
  add_kattis_validators(reader);
  if (reader.needs.recipes) add_invalid_inputs(reader);
  list_misnamed_folders(reader);
  const bool is_legacy = is_legacy_icpc(problem);
  const Words validation = words_at(problem, "validation");
  const bool has_checker =
      is_legacy ? has_word(validation, "custom")
                : reader.file("output_validator").exists() || reader.file("output_validators").exists();
  if (has_checker) add_kattis_checker(reader);
  if (!has_checker && !reader.entries_in("output_validators").empty())
    package.data.skipped["output_validators"] = "problem.yaml does not say \"validation: custom\"";
  const bool has_grader = !reader.entries_in("graders").empty();
  if (has_grader)
    package.data.unknown.emplace("graders/, which combines the tests' verdicts; each test is judged alone");
  package.has_included_files = !reader.entries_in("include").empty();
  for (const Path& language : reader.entries_in("include")) reader.require_inside(language);
  if (reader.file("static_validator").exists()) package.data.unknown.emplace("static_validator");
  const bool scores =
      is_legacy ? has_word(validation, "score") : has_word(words_at(problem, "type"), "scoring");
  read_kattis_solutions(reader, main, is_legacy, has_grader || (has_checker && scores));
  reader.add_statement({"statement/problem.en.tex", "statement/problem.en.md",
                        "problem_statement/problem.en.tex", "problem_statement/problem.en.md",
                        "problem_statement/problem.tex", "problem_statement/problem.md"});
  package.protocol = description::Protocol::kattis;
  const std::string stem = folder_for_new_tests(package.data.tests) + "/{name}";
  package.new_input = stem + ".in";
  package.new_answer = stem + ".ans";
}

}  // namespace mahjong::formats
