#include <algorithm>

#include "mahjong/description/description.hpp"
#include "mahjong/store/format.hpp"
#include "mahjong/support/toml_reader.hpp"
#include "mahjong/support/units.hpp"

namespace mahjong::description {
namespace {

constexpr std::uint64_t problem_file_format = 1;

std::string text_at(const support::TomlReader& toml, const toml::table& table, std::string_view key,
                    std::string_view example) {
  const toml::node* const node = table.get(key);
  return node == nullptr ? "" : toml.parsed(*node, example, [](const std::string& text) { return text; });
}

Generator read_generator(const support::TomlReader& toml, const toml::node& node) {
  constexpr std::string_view example = "gen.py {seed} {n}";
  const toml::table* const table = node.as_table();
  if (table == nullptr) return toml.parsed(node, example, generator_for);
  toml.allow_keys(*table, {"command", "name", "weight"});
  if (!table->contains("command")) toml.fail(*table, "a generator needs a command");
  Generator generator = toml.parsed(*table->get("command"), example, generator_for);
  if (table->contains("name")) generator.name = text_at(toml, *table, "name", "trees");
  generator.weight = toml.number(*table, "weight", 1, 1'000'000).value_or(1);
  return generator;
}

}  // namespace

Description parse_problem_file(std::string_view text, const std::string& file) {
  const support::TomlReader toml(text, file);
  const toml::table& root = toml.root();
  store::require_known_format(toml.number(root, "format", 1, 1'000'000).value_or(1), problem_file_format,
                              file);
  toml.allow_keys(root, {"format", "name", "gen", "reference", "validator", "checker", "interactor",
                         "tolerance", "min-n", "max-n", "time-limit", "memory-limit", "helper-flags",
                         "helper-time-limit", "spec", "where", "flags"});
  Description problem{.name = text_at(toml, root, "name", "sum"),
                      .folder = support::Path(file).parent_path(),
                      .reference = text_at(toml, root, "reference", "brute.cpp"),
                      .validator = text_at(toml, root, "validator", "validate.py"),
                      .checker = text_at(toml, root, "checker", "check.cpp"),
                      .interactor = text_at(toml, root, "interactor", "judge.py"),
                      .helper_flags = text_at(toml, root, "helper-flags", "-Icommon")};
  problem.running.flags = text_at(toml, root, "flags", "-DLOCAL");
  if (const toml::node* const gen = root.get("gen"); gen != nullptr && gen->is_array()) {
    for (const toml::node& node : *gen->as_array()) problem.generators.push_back(read_generator(toml, node));
  } else if (gen != nullptr) {
    problem.generators.push_back(read_generator(toml, *gen));
  }
  if (root.contains("spec")) problem.spec = {text_at(toml, root, "spec", "problem.txt")};
  if (const toml::node* const where = root.get("where")) {
    if (!problem.spec) toml.fail(*where, "where adds to a spec, and there is none");
    problem.spec->where = {text_at(toml, root, "where", "N <= 8")};
  }
  if (problem.is_spec_generating()) problem.max_n = largest_argument;
  problem.min_n = toml.number(root, "min-n", 0, largest_argument).value_or(problem.min_n);
  problem.max_n =
      toml.number(root, "max-n", 0, largest_argument).value_or(std::max(problem.min_n, problem.max_n));
  if (const toml::node* const node = root.get("time-limit"))
    problem.seconds = toml.parsed(*node, "2s", support::parse_seconds);
  if (const toml::node* const node = root.get("memory-limit"))
    problem.memory = toml.parsed(*node, "256M", support::parse_bytes);
  if (const toml::node* const node = root.get("helper-time-limit"))
    problem.helper_seconds = toml.parsed(*node, "10s", support::parse_seconds);
  if (const toml::node* const node = root.get("tolerance")) {
    problem.tolerance = node->value<double>().value_or(-1);
    if (!(*problem.tolerance >= 0 && *problem.tolerance < 1))
      toml.fail(*node, "tolerance must be a number from 0 to below 1, like 1e-6");
  }
  try {
    require_consistent(problem);
  } catch (const InputError& error) {
    throw InputError(file + ": " + error.what());
  }
  return problem;
}

}  // namespace mahjong::description
