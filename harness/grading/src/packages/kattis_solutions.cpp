// Reads what an ICPC package promises of each submission: by its folder, submissions.yaml, and its comments.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <iterator>
#include <sstream>

#include "mahjong/grading/submissions.hpp"
#include "mahjong/support/text.hpp"
#include "packages/reader.hpp"

namespace mahjong::grading {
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
  KattisPromises(const PackageReader& reader, bool is_legacy, bool has_scoring_checker)
      : reader_(reader), is_legacy_(is_legacy), has_scoring_checker_(has_scoring_checker) {}

  void add(const Path& path, bool is_main) const {
    const std::string folder = path.parent_path().filename();
    const std::string below = path.lexically_relative("submissions");
    std::vector<Promise> promises;
    if (const std::optional<Promise> promise = promise_of_folder(folder, is_legacy_)) promises = {*promise};
    for (const auto& entry : rules_) {
      const std::string pattern = entry.first.Scalar();
      if (!matches_glob(pattern, below)) continue;
      if (pattern == folder && !promises.empty())
        promises.front() = with_keys(promises.front(), entry.second, below);
      if (pattern != folder || promises.empty())
        promises.push_back(with_keys({every_verdict()}, entry.second, below));
      for (const auto& group : entry.second) {
        const std::string tests = group.first.Scalar();
        if (tests.starts_with("sample") || tests.starts_with("secret"))
          promises.push_back(with_keys({every_verdict(), {}, "data/" + tests}, group.second, below));
      }
      is_main |= has(entry.second, "model_solution") && entry.second["model_solution"].as<bool>();
    }
    if (promises.empty()) {
      reader_.package.folder.skipped[path] = "its folder promises no verdict";
      return;
    }
    if (folder == "partially_accepted" && has_scoring_checker_) {
      promises.front().required.clear();
      reader_.package.unchecked.push_back(path.string() + ": its score, which the output validator gives");
    }
    const std::string program = reader_.add_program(path, "pypy3");
    std::string promised = folder;
    if (reader_.package.parts().programs.at(program).obstacle.empty())
      read_comments(program, promised, promises);
    reader_.add_solution(program, promised, promises, is_main);
  }

 private:
  Promise with_keys(Promise promise, const YAML::Node& keys, const std::string& solution) const try {
    if (has(keys, "permitted")) promise.allowed = verdicts_named(words_at(keys, "permitted"));
    if (has(keys, "required")) promise.required = verdicts_named(words_at(keys, "required"));
    for (const char* const key : {"score", "message", "language", "entrypoint", "use_for_time_limit"}) {
      if (has(keys, key))
        reader_.package.unchecked.push_back(
            fmt::format("submissions/{}: its {} in submissions.yaml", solution, key));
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
        reader_.package.folder.skipped[program + "'s @EXPECTED_RESULTS@"] = "it contradicts its folder";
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
  const bool has_scoring_checker_;
  const SettingsFile file_ = reader_.file("submissions/submissions.yaml");
  const YAML::Node rules_ = file_.exists() ? file_.yaml() : YAML::Node();
};

}  // namespace

void read_kattis_solutions(const PackageReader& reader, const std::string& main, bool is_legacy,
                           bool has_scoring_checker) try {
  const KattisPromises promises(reader, is_legacy, has_scoring_checker);
  for (const Path& folder : reader.entries_in("submissions")) {
    for (const Path& path : reader.entries_in(folder)) {
      if (!reader.has_file(path) || toolchain::is_source(path) || is_unknown_source(path)) {
        promises.add(path, path == main);
      } else {
        reader.package.folder.skipped[path] = "it is not a source";
      }
    }
  }
} catch (const YAML::Exception& error) {
  throw InputError(fmt::format("{}: line {}: {}", reader.file("submissions/submissions.yaml").name(),
                               error.mark.line + 1, error.msg));
}

}  // namespace mahjong::grading
