// Reads a shell script for testdata_tools. Only its plain lines are followed: NAME=value, `compile FILE`,
// `limits FLAGS...` and `tc NAME PROGRAM WORDS...`.
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "icpc/icpc.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::formats {
namespace {

using support::Path;

// Returns each plain line's words, with the variables filled in. Another line with a test sets `has_unread`.
std::vector<Words> plain_commands(const std::string& script, bool& has_unread) {
  std::map<std::string, std::string, std::greater<>> values;  // a name comes before those that it starts with
  std::vector<Words> commands;
  for (const std::string_view written : support::split_lines(script)) {
    std::string line(written.substr(0, written.find('#')));
    for (const auto& [name, value] : values) {
      for (const std::string& use : {"${" + name + '}', '$' + name}) boost::replace_all(line, use, value);
    }
    if (line.find_first_of("$`'\"\\;|&<>(){}") != std::string::npos) {
      has_unread |= support::contains_any(' ' + line, {" tc ", "\ttc "});
      continue;
    }
    const Words& words = commands.emplace_back(support::split_words(line));
    if (const std::size_t sign = line.find('='); words.size() == 1 && sign != std::string::npos)
      values[boost::trim_copy(line.substr(0, sign))] = boost::trim_copy(line.substr(sign + 1));
  }
  return commands;
}

void read_script(const PackageReader& reader, const Path& script) {
  const std::string text = reader.file(script).text();
  if (text.find("\ntc () {") != std::string::npos) return;  // it is a copy of testdata_tools' own functions
  Package& package = reader.package;
  const std::size_t generators = reader.problem.generators.size();
  const bool has_run = reader.has_tests_in("data/secret/");
  bool has_unread = false;
  std::map<std::string, std::string> programs;
  for (Words& words : plain_commands(text, has_unread)) {
    if (words.size() > 1 && words[0] == "compile")
      programs[Path(words[1]).stem()] = script.parent_path() / words[1];
    // The last group has the widest bounds, so it is tried first.
    if (words.size() > 1 && words[0] == "limits" && !has_run)
      package.legal_flags.insert(package.legal_flags.begin(), {{"", {words.begin() + 1, words.end()}}});
    if (words.size() < 3 || words[0] != "tc" || !programs.contains(words[2])) continue;
    const auto made = std::ranges::find_if(package.data.tests, [&](const TestFiles& test) {
      return test.input.ends_with('-' + words[1] + ".in") || test.input.ends_with('/' + words[1] + ".in");
    });
    const std::string input = made == package.data.tests.end() ? words[1] + ".in" : made->input;
    words.erase(words.begin(), words.begin() + 2);
    words.front() = reader.add_program(programs[words.front()]);
    words.emplace_back("{seed}");
    reader.add_generator(words, input);
  }
  const bool is_used = reader.problem.generators.size() > generators;
  if (has_unread || !is_used)
    package.unused_generators.push_back(fmt::format(
        "{} is {} used, since mahjong runs no shell script, and follows only its plain `tc` lines",
        script.string(), is_used ? "only partly" : "not"));
  if (!has_run)
    package.unmade_tests = fmt::format(
        "data/secret has no tests, and mahjong does not run a shell script; run {} first", script.string());
}

}  // namespace

void read_generator_scripts(const PackageReader& reader) {
  for (const char* const folder : {"data", "generators"}) {
    for (const Path& script : reader.entries_in(folder)) {
      if (script.extension() == ".sh" && reader.has_file(script)) read_script(reader, script);
    }
  }
}

}  // namespace mahjong::formats
