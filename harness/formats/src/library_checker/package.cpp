// Reads a problem of Library Checker, as its generate.py does.
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "judges.hpp"
#include "mahjong/formats/listing.hpp"
#include "mahjong/spec/pattern.hpp"
#include "mahjong/support/toml_reader.hpp"

namespace mahjong::formats {
namespace {

using engine::Verdict;
using support::Path;

void copy_sources(const Path& from, const Path& to) {
  for (const Path below : files_below(from)) {
    const Path top = *below.begin();
    const bool is_built = !below.has_extension() || top == "in" || top == "out";
    if (is_built || std::filesystem::is_symlink(from / below) || !is_file(from / below)) continue;
    support::make_folders((to / below).parent_path());
    std::filesystem::copy_file(from / below, to / below, std::filesystem::copy_options::skip_existing);
  }
}

// Its programs need a params.h among them, so they are built from a copy.
void move_to_copy(const PackageReader& reader) {
  TestSet& folder = reader.package.data;
  const Path top = folder.unpacked ? std::filesystem::canonical(folder.unpacked->path()) : "/";
  Path above = std::filesystem::canonical(folder.root);
  const auto has_common = [&] {
    return is_file(above / "common/testlib.h") && !std::filesystem::is_symlink(above / "common");
  };
  while (!has_common() && above != top) above = above.parent_path();
  copy_sources(folder.root, reader.scratch());
  if (has_common()) copy_sources(above / "common", reader.scratch() / "common");
  folder.root = reader.scratch();
}

std::string params_header(const support::TomlReader& toml) {
  std::string header;
  for (const auto& [key, value] : toml.section(toml.root(), "params")) {
    if (!value.is_number() && !value.is_string()) toml.fail(value, "a parameter must be a number or a text");
    header += fmt::format("#define {} {}\n", key.str(),
                          value.is_integer()  ? fmt::format("(long long){}", value.value_or<std::int64_t>(0))
                          : value.is_string() ? fmt::format("\"{}\"", value.value_or(""))
                                              : fmt::format("{:#}", value.value_or(0.0)));
  }
  return header;
}

Path name_in(const support::TomlReader& toml, const toml::node& node) {
  const std::optional<std::string> name = node.at_path("name").value<std::string>();
  if (!name) toml.fail(node, "it needs a name");
  return *name;
}

void allow_keys(const PackageReader& reader, const toml::node& table, const std::string& known) {
  for (const auto& [key, value] : *table.as_table())
    reader.file("info.toml").allow(std::string(key.str()), known);
}

void add_cases(const PackageReader& reader, const support::TomlReader& toml) {
  constexpr std::uint64_t most_cases = 1000;
  const nlohmann::json hashes = reader.has_file("hash.json")
                                    ? nlohmann::json::parse(reader.file("hash.json").text(), nullptr, false)
                                    : nlohmann::json::object();
  if (!hashes.is_object()) throw InputError("hash.json is not a JSON object");
  const Path root = reader.package.data.root;
  support::make_folders(root / "in");
  for (const toml::node& node : toml.list(toml.root(), "tests", "tables")) {
    const Path name = name_in(toml, node);
    allow_keys(reader, node, "name number");
    const bool is_given = name.extension() == ".in";
    const std::string program = is_given ? "" : reader.add_program("gen" / name);
    for (std::uint64_t i = 0; i < toml.number(*node.as_table(), "number", 0, most_cases).value_or(0); ++i) {
      const std::string stem = fmt::format("{}_{:02}", name.stem().string(), i);
      const std::string input = "in/" + stem + ".in";
      if (is_given && reader.has_file("gen/" + stem + ".in"))
        std::filesystem::rename(root / "gen" / (stem + ".in"), root / input);
      const Words command = is_given ? Words{} : Words{program, std::to_string(i)};
      reader.add_test(input, "out/" + stem + ".out", command).is_sample = name == "example.in";
      const auto hash = [&](const char* extension) {
        const auto found = hashes.find(stem + extension);
        return found != hashes.end() && found->is_string() ? found->get<std::string>() : "";
      };
      if (!hashes.empty()) reader.package.hashes[input] = {hash(".in"), hash(".out")};
      if (name.stem() == "hack") reader.package.next_number = i + 1;
    }
    if (!is_given) reader.add_generator({program, "{seed}"}, name);
  }
}

void add_listed_solution(const PackageReader& reader, const support::TomlReader& toml,
                         const toml::node& node) {
  const std::string program = reader.add_program("sol" / name_in(toml, node));
  allow_keys(reader, node, "name function wrong expect allow_wa allow_re allow_tle");
  if (program == "sol/correct.cpp") return;
  if (node.at_path("function").value_or(false))
    reader.package.programs.at(program).why_unbuilt =
        program + " is a function, and mahjong cannot build it with its grader";
  if (node.at_path("wrong").value_or(false))
    return reader.add_solution(program, "wrong", {{every_verdict(), every_failure()}});
  const std::string expected = node.at_path("expect").value_or("");
  Promise promise{{Verdict::AC}};
  std::string promised = expected.empty() ? "AC" : expected;
  bool is_known = promised == "AC";
  for (const auto& [name, key, verdicts] : {std::tuple{"WA", "allow_wa", Verdicts{Verdict::WA, Verdict::OLE}},
                                            {"RE", "allow_re", {Verdict::RE, Verdict::MLE}},
                                            {"TLE", "allow_tle", {Verdict::TLE}}}) {
    const bool is_allowed = node.at_path(key).value_or(false);
    if (is_allowed || expected == name) promise.allowed.insert(verdicts.begin(), verdicts.end());
    if (is_allowed && expected != name) promised += fmt::format(", {}", key);
    if (expected == name) promise.required = verdicts;
    is_known |= expected == name;
  }
  if (!is_known) toml.fail(node, "expect must be WA, RE or TLE");
  reader.add_solution(program, promised, {promise});
}

// task.md holds two languages, and names its headings and bounds as @{keyword.input} and @{param.N_MAX}.
void read_task(const PackageReader& reader, const support::TomlReader& toml) {
  reader.add_statement({"task.md"});
  std::string& text = reader.package.statement_text;
  text =
      spec::Pattern(R"((?s)@\{lang\.ja\}.*?(?=@\{lang\.|$)|@\{(?:lang|example)\.\w+\})").replaced(text, "");
  text = spec::Pattern(R"(@\{keyword\.(\w+)\})").replaced(text, "$1");
  for (const auto& [key, value] : toml.section(toml.root(), "params")) {
    if (const std::optional<std::int64_t> bound = value.value<std::int64_t>())
      boost::replace_all(text, fmt::format("@{{param.{}}}", key.str()), std::to_string(*bound));
  }
}

}  // namespace

void read_library_checker_package(const PackageReader& reader) {
  constexpr std::uint64_t judges_memory = 1024 * support::mebibyte;
  Package& package = reader.package;
  const support::TomlReader toml(reader.file("info.toml").text(), reader.file("info.toml").name());
  const toml::table& root = toml.root();
  allow_keys(reader, root, "title forum timelimit tests solutions params checker verifier");
  move_to_copy(reader);
  support::write_atomically(package.data.root / "params.h", params_header(toml));
  add_cases(reader, toml);
  if (package.data.tests.empty()) toml.fail(root, "it lists no [[tests]]");
  const double seconds = root["timelimit"].value_or(0.0);
  if (!(seconds > 0)) toml.fail(root, "it needs a timelimit above 0");
  package.data.rules.limits = {seconds, judges_memory};
  reader.problem.checker = reader.add_program(root["checker"].value_or("checker.cpp"));
  reader.add_validator(root["verifier"].value_or("verifier.cpp"), 0, "verifier");
  reader.add_solution(reader.add_program("sol/correct.cpp"), "AC", {{{Verdict::AC}}}, true);
  for (const toml::node& node : toml.list(root, "solutions", "tables"))
    add_listed_solution(reader, toml, node);
  read_task(reader, toml);
  package.protocol = description::Protocol::testlib;
  package.compiler_flags = "-std=c++17 -Icommon";
  package.new_input = "gen/hack_%02d.in";
}

}  // namespace mahjong::formats
