// Reads what an ICPC package promises of each submission: by its folder, submissions.yaml, and its comments.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <iterator>
#include <sstream>

#include "icpc/icpc.hpp"

namespace mahjong::formats {
namespace {

using engine::Verdict;
using support::Path;

// The format has four verdicts. Judges count too much memory as a crash, and differ on too much output.
Verdicts verdicts_named(const Words& names) {
  static const std::map<std::string, Verdicts> table{{"AC", {Verdict::AC}},
                                                     {"WA", {Verdict::WA, Verdict::OLE}},
                                                     {"TLE", {Verdict::TLE, Verdict::OLE}},
                                                     {"RTE", {Verdict::RE, Verdict::MLE, Verdict::OLE}}};
  static const std::map<std::string, std::string> spellings{
      {"CORRECT", "AC"},    {"ACCEPTED", "AC"},        {"WRONG-ANSWER", "WA"}, {"WRONG_ANSWER", "WA"},
      {"NO-OUTPUT", "WA"},  {"OUTPUT-LIMIT", "WA"},    {"TIMELIMIT", "TLE"},   {"TIME_LIMIT_EXCEEDED", "TLE"},
      {"RUN-ERROR", "RTE"}, {"RUN_TIME_ERROR", "RTE"}, {"MLE", "RTE"}};
  Verdicts verdicts;
  for (const std::string& name : names) {
    const auto row = table.find(spellings.contains(name) ? spellings.at(name) : name);
    if (row == table.end()) throw InputError(fmt::format("\"{}\" is not a verdict", name));
    verdicts.insert(row->second.begin(), row->second.end());
  }
  return verdicts;
}

std::optional<Promise> promise_of_folder(const std::string& folder, bool is_legacy) {
  const auto promise = [](const Words& allowed, const Words& required) {
    return Promise{verdicts_named(allowed), verdicts_named(required)};
  };
  if (folder == "accepted") return promise({"AC"}, {});
  if (folder == "wrong_answer") return promise({"AC", "WA"}, {"WA"});
  if (folder == "time_limit_exceeded") return promise({"AC", "TLE", is_legacy ? "WA" : "AC"}, {"TLE"});
  if (folder == "run_time_error" || folder == "run_time_exception")
    return is_legacy ? Promise{every_verdict(), verdicts_named({"RTE"})} : promise({"AC", "RTE"}, {"RTE"});
  if (folder == "brute_force") return promise({"AC", "RTE", "TLE"}, {"RTE", "TLE"});
  if (folder == "rejected" || folder == "partially_accepted")
    return Promise{every_verdict(), every_failure()};
  return std::nullopt;
}

// Returns the words that follow a mark on its line.
Words words_after(std::string_view mark, const std::string& source) {
  const std::size_t at = source.find(mark);
  if (at == std::string::npos) return {};
  std::string line =
      boost::to_upper_copy(source.substr(at + mark.size(), source.find('\n', at) - at - mark.size()));
  std::ranges::replace_if(
      line, [](char byte) { return byte == ',' || byte == ':' || byte == '*' || byte == '/'; }, ' ');
  std::istringstream words(line);
  return {std::istream_iterator<std::string>(words), {}};
}

class KattisPromises {
 public:
  KattisPromises(const PackageReader& reader, bool is_legacy, bool is_scored_by_program)
      : reader_(reader), is_legacy_(is_legacy), is_scored_by_program_(is_scored_by_program) {}

  void list_unmatched(const std::vector<Path>& paths) const {
    for (const auto& entry : rules_) {
      const std::string pattern = "submissions/" + entry.first.Scalar();
      const auto is_matched = [&](const Path& path) { return description::matches_glob(pattern, path); };
      if (!promise_of_folder(entry.first.Scalar(), is_legacy_) && std::ranges::none_of(paths, is_matched))
        reader_.package.unchecked.push_back(pattern + " in submissions.yaml, which matches no submission");
    }
  }

  void add(const Path& path, bool is_main) const {
    const std::string folder = path.parent_path().filename();
    const std::string below = path.lexically_relative("submissions");
    std::vector<Promise> promises;
    Path entry_point = path;
    if (const std::optional<Promise> promise = promise_of_folder(folder, is_legacy_)) promises = {*promise};
    for (const auto& entry : rules_) {
      const std::string pattern = entry.first.Scalar();
      if (!description::matches_glob(pattern, below)) continue;
      if (pattern == folder && !promises.empty())
        promises.front() = with_keys(promises.front(), entry.second);
      if (pattern != folder || promises.empty())
        promises.push_back(with_keys({every_verdict()}, entry.second));
      for (const auto& group : entry.second) {
        const Promise promise{every_verdict(), {}, "data/" + group.first.Scalar()};
        const auto is_covered = [&](const TestFiles& test) { return promise.covers(test.input); };
        if (group.second.IsMap() && std::ranges::any_of(reader_.package.data.tests, is_covered)) {
          promises.push_back(with_keys(promise, group.second));
          for (const auto& key : group.second) allow(key.first.Scalar(), below);
        } else {
          allow(group.first.Scalar(), below);
        }
      }
      if (has(entry.second, "entrypoint")) entry_point = path / entry.second["entrypoint"].Scalar();
      is_main |= has(entry.second, "model_solution") && entry.second["model_solution"].as<bool>();
    }
    if (promises.empty()) {
      reader_.package.data.skipped[path] = "its folder promises no verdict";
      return;
    }
    if (folder == "partially_accepted" && is_scored_by_program_) {
      promises.front().required.clear();
      reader_.package.unchecked.push_back(path.string() + ": its score, which a program gives");
    }
    const std::string program = reader_.add_program(path, "pypy3");
    if (reader_.has_file(entry_point) && entry_point != program)
      reader_.package.programs.at(program).why_unbuilt =
          path.string() + " has an entrypoint that is not its main source";
    std::string promised = folder;
    if (reader_.package.programs.at(program).why_unbuilt.empty()) read_comments(program, promised, promises);
    // An accepted solution must still pass the samples, since their answers may be what is wrong.
    for (Promise& promise : promises) {
      if (ignores_samples_ && folder != "accepted" && promise.tests == "*") promise.tests = "data/secret";
    }
    reader_.add_solution(program, promised, promises, is_main);
  }

 private:
  void allow(const std::string& key, const std::string& solution) const {
    if (!has_word({"permitted", "required", "use_for_time_limit", "model_solution", "authors"}, key))
      reader_.package.unchecked.push_back(
          fmt::format("submissions/{}: its {} in submissions.yaml", solution, key));
  }

  Promise with_keys(Promise promise, const YAML::Node& keys) const try {
    if (has(keys, "permitted")) promise.allowed = verdicts_named(words_at(keys, "permitted"));
    if (has(keys, "required")) promise.required = verdicts_named(words_at(keys, "required"));
    const Words use = words_at(keys, "use_for_time_limit");
    if (has_word(use, "lower")) {
      promise.allowed.erase(Verdict::TLE);
    } else if (has_word(use, "upper")) {
      promise.required = verdicts_named({"TLE"});
    } else if (!use.empty()) {
      promise.may_set_time_limit = keys["use_for_time_limit"].as<bool>();
    }
    return promise;
  } catch (const InputError& error) {
    file_.fail(keys, error.what());
  }

  // DOMjudge's comment lists the verdicts that the whole may get. The other has one for each group.
  void read_comments(const std::string& program, std::string& promised, std::vector<Promise>& promises) const
      try {
    const std::string source = reader_.file(program).text();
    if (const Words results = words_after("@EXPECTED_RESULTS@", source); !results.empty()) {
      const Verdicts listed = verdicts_named(results);
      Promise& promise = promises.front();
      const Verdicts own = promise.required.empty() ? promise.allowed : promise.required;
      const auto is_listed = [&](Verdict verdict) {
        return verdict != Verdict::OLE && listed.contains(verdict);
      };
      if (std::ranges::none_of(own, is_listed)) {
        reader_.package.data.skipped[program + "'s @EXPECTED_RESULTS@"] = "it contradicts its folder";
      } else if (listed != own) {
        promised = fmt::format("{}", fmt::join(results, " or "));
        promise = {listed, listed.contains(Verdict::AC) ? Verdicts{} : listed};
        promise.allowed.insert(Verdict::AC);
      }
    }
    const Words grades = words_after("@EXPECTED_GRADES@", source);
    std::vector<Path> groups = reader_.entries_in("data/secret");
    std::erase_if(groups, [&](const Path& path) { return reader_.entries_in(path).empty(); });
    for (std::size_t i = 0; i < std::min(grades.size(), groups.size()); ++i) {
      const Verdicts verdicts = verdicts_named({grades[i]});
      promises.push_back(grades[i] == "AC" ? Promise{verdicts, {}, groups[i]}
                                           : Promise{every_verdict(), verdicts, groups[i]});
    }
  } catch (const InputError& error) {
    reader_.package.unchecked.push_back(fmt::format("{}: its comment, where {}", program, error.what()));
  }

  const PackageReader& reader_;
  const bool is_legacy_;
  const bool is_scored_by_program_;
  const SettingsFile file_ = reader_.file("submissions/submissions.yaml");
  const YAML::Node rules_ = file_.exists() ? file_.yaml() : YAML::Node();
  const SettingsFile grading_ = reader_.file("data/testdata.yaml");
  const bool ignores_samples_ =
      grading_.exists() && has_word(words_at(grading_.yaml(), "grader_flags"), "ignore_sample");
};

}  // namespace

void read_kattis_solutions(const PackageReader& reader, const std::string& main, bool is_legacy,
                           bool is_scored_by_program) try {
  const KattisPromises promises(reader, is_legacy, is_scored_by_program);
  std::vector<Path> paths;
  for (const Path& folder : reader.entries_in("submissions"))
    std::ranges::copy_if(reader.entries_in(folder), std::back_inserter(paths),
                         [&](const Path& path) { return reader.is_program(path); });
  for (const Path& path : paths) promises.add(path, path == main);
  promises.list_unmatched(paths);
} catch (const YAML::Exception& error) {
  throw error_in(reader.file("submissions/submissions.yaml").name(), error);
}

}  // namespace mahjong::formats
