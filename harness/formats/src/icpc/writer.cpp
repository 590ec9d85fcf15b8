// The ICPC problem package, in its three dialects.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "judges.hpp"
#include "mahjong/support/digest.hpp"

namespace mahjong::formats {
namespace {

enum class IcpcDialect : std::uint8_t { kattis, of_2025, domjudge };

// The UUID names the problem, whichever data it has. Another title makes it another problem.
std::string problem_keys(const Draft& draft, IcpcDialect dialect) {
  const Statement& statement = draft.statement;
  const Contents& contents = draft.contents;
  const std::string& title = statement.title();
  std::string name = yaml_string(title);
  if (dialect == IcpcDialect::of_2025 && statement.language() != "en")
    name = fmt::format("{{{}: {}}}", statement.language(), name);
  const bool is_own = title == "Mahjong" || contents.source.empty();
  std::string keys = fmt::format("name: {}\nuuid: 6f1d0b52-43c6-4e06-9a7b-{}\n", name,
                                 is_own ? contents.uuid_end : support::sha256(title).substr(0, 12));
  if (!contents.source.empty()) keys += "source: " + contents.source + '\n';
  if (draft.rules.subtasks.empty() || dialect == IcpcDialect::domjudge) return keys;
  keys += "type: scoring\n";
  return dialect == IcpcDialect::kattis ? keys + "grading:\n  show_test_data_groups: true\n" : keys;
}

// DOMjudge has more memory and smaller tests, so only the answers of the zoo are known there.
void add_zoo(Draft& draft, IcpcDialect dialect) {
  if (draft.contents.zoo.empty()) return;
  if (!draft.zoo_verdicts_hold) {
    draft.notes.emplace_back(
        "left out the zoo: its verdicts are known only for the default tests and limits");
    return;
  }
  std::size_t left_out = 0;
  for (const PackedFile& solution : draft.contents.zoo) {
    const bool is_about_answers =
        solution.verdict == engine::Verdict::AC || solution.verdict == engine::Verdict::WA;
    const std::string path = "submissions/" + solution.path;
    const bool is_taken = std::ranges::count(draft.manifest, path, &ManifestEntry::path) > 0;
    if ((path.ends_with(".c") || path.ends_with(".cpp")) &&
        (is_about_answers || dialect != IcpcDialect::domjudge)) {
      if (!is_taken) draft.add(path, solution.text);
    } else {
      ++left_out;
    }
  }
  draft.notes.push_back(fmt::format(
      "left out {} solutions of the zoo, whose verdicts depend on the judge's runtimes or limits", left_out));
}

void add_icpc_programs(Draft& draft, IcpcDialect dialect) {
  if (!draft.contents.validator.empty())
    draft.add("input_validators/strict/strict.cpp", draft.contents.validator);
  const char* const folder =
      dialect == IcpcDialect::of_2025 ? "output_validator/" : "output_validators/checker/";
  for (const PackedFile& file : draft.contents.checker) draft.add(folder + file.path, file.text);
  for (const PackedSolution& solution : draft.solutions) {
    const bool is_partial = solution.has_points && dialect == IcpcDialect::kattis;
    draft.add(fmt::format("submissions/{}/{}",
                          is_partial ? "partially_accepted" : folder_for(solution.verdict), solution.name),
              solution.source);
  }
  add_zoo(draft, dialect);
}

std::vector<std::string> comparison_flags(const Contents& contents) {
  std::vector<std::string> flags;
  if (!contents.checker.empty()) return flags;
  if (!contents.leniency.ignores_case) flags.emplace_back("case_sensitive");
  if (const std::string_view key = contents.leniency.tolerance_key(); !key.empty())
    flags.insert(flags.end(),
                 {fmt::format("float_{}", key), fmt::format("{}", contents.leniency.tolerance())});
  return flags;
}

// This version has no key for the time limit: Kattis derives it from the accepted solutions.
void add_legacy_description(Draft& draft, IcpcDialect dialect) {
  const std::vector<std::string> flags = comparison_flags(draft.contents);
  draft.add("problem.yaml",
            fmt::format("{}{}limits:\n  memory: {}\n", problem_keys(draft, dialect),
                        !draft.contents.checker.empty() ? "validation: custom\n"
                        : flags.empty()                 ? ""
                                        : fmt::format("validator_flags: {}\n", fmt::join(flags, " ")),
                        draft.rules.limits.memory / support::mebibyte));
  draft.add(fmt::format("problem_statement/problem.{}.tex", draft.statement.language()),
            draft.statement.latex());
}

std::string group_folder(std::size_t subtask) { return fmt::format("data/secret/group{:02}/", subtask); }

// A group includes a test by a link to it.
void link_included_tests(Draft& draft) {
  for (std::size_t subtask = 1; const Draft::Group& group : draft.groups()) {
    for (const DraftTest& test : group.tests) {
      for (const std::string& path :
           test.subtask == subtask || test.subtask == 0 ? Words{} : Words{test.input, test.answer}) {
        draft.add(group_folder(subtask) + file_name(path), support::read_file(draft.root / path));
        draft.link(draft.manifest.back().path, path);
      }
    }
    ++subtask;
  }
}

void add_legacy_scoring(Draft& draft) {
  link_included_tests(draft);
  const std::string range = fmt::format("on_reject: continue\nrange: 0 {}\n", draft.rules.full_score());
  draft.add("data/testdata.yaml", range + "grader_flags: ignore_sample\n");
  if (!draft.samples.empty())
    draft.add("data/sample/testdata.yaml", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n");
  draft.add("data/secret/testdata.yaml", range + "grader_flags: first_error accept_if_any_accepted\n");
  for (std::size_t i = 1; i <= draft.rules.subtasks.size(); ++i) {
    draft.add(group_folder(i) + "testdata.yaml",
              fmt::format("on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: "
                          "min\ninput_validator_flags: --group {1}\n",
                          draft.rules.subtasks[i - 1].points, i));
  }
}

void add_groups_of_2025(Draft& draft) {
  link_included_tests(draft);
  const Rules& rules = draft.rules;
  std::vector<std::string> flags = comparison_flags(draft.contents);
  if (!draft.contents.leniency.tolerance_key().empty()) flags.back() = yaml_string(flags.back());
  const std::string comparison = fmt::format("output_validator_args: [{}]\n", fmt::join(flags, ", "));
  if (!draft.samples.empty()) draft.add("data/sample/test_group.yaml", comparison);
  draft.add("data/secret/test_group.yaml",
            comparison + (rules.subtasks.empty() ? "" : fmt::format("max_score: {}\n", rules.full_score())));
  for (std::size_t i = 1; i <= rules.subtasks.size(); ++i) {
    draft.add(group_folder(i) + "test_group.yaml",
              fmt::format("{}input_validator_args: [\"--group\", \"{}\"]\nmax_score: {}\n", comparison, i,
                          rules.subtasks[i - 1].points));
  }
  if (!rules.subtasks.empty())
    draft.notes.emplace_back("BAPCtools refuses a problem with scores; the kattis format's tools take one");
}

// A wrong solution is filed by its first failure. It may crash or time out on a later test, and the more so
// where a judge limits address space.
void permit_later_failures(Draft& draft) {
  std::string permitted;
  for (const engine::Verdict verdict : {engine::Verdict::WA, engine::Verdict::TLE, engine::Verdict::RE}) {
    const std::string folder = fmt::format("submissions/{}/", folder_for(verdict));
    if (std::ranges::none_of(draft.manifest,
                             [&](const ManifestEntry& entry) { return entry.path.starts_with(folder); }))
      continue;
    permitted += fmt::format("{}:\n  permitted: [AC, WA, TLE, RTE]\n  required: [{}]\n", folder_for(verdict),
                             verdict == engine::Verdict::RE ? "RTE" : name_of(verdict));
  }
  if (!permitted.empty()) draft.add("submissions/submissions.yaml", permitted);
}

}  // namespace

TestPaths place_in_icpc_package(const PlannedTest& test) {
  const std::string folder = test.sample         ? "data/sample/"
                             : test.subtask == 0 ? "data/secret/"
                                                 : group_folder(test.subtask);
  const std::string stem = fmt::format("{}{:03}-{}", folder, test.number, test.label);
  return {stem + ".in", stem + ".ans"};
}

TestPaths place_in_domjudge_package(const PlannedTest& test) {
  PlannedTest ungrouped = test;
  ungrouped.subtask = 0;
  return place_in_icpc_package(ungrouped);
}

void finish_kattis(Draft& draft) {
  add_legacy_description(draft, IcpcDialect::kattis);
  if (!draft.rules.subtasks.empty()) add_legacy_scoring(draft);
  add_icpc_programs(draft, IcpcDialect::kattis);
  if (!draft.has_old_recipe) permit_later_failures(draft);
}

void finish_icpc_2025(Draft& draft) {
  const double seconds = draft.rules.limits.seconds;
  // The limit must be a multiple of the resolution, which is otherwise one second.
  const std::string resolution =
      seconds == static_cast<int>(seconds) ? "" : fmt::format("  time_resolution: {}\n", seconds);
  draft.add("problem.yaml",
            fmt::format("problem_format_version: 2025-09\n{}limits:\n  time_limit: {}\n{}  memory: {}\n",
                        problem_keys(draft, IcpcDialect::of_2025), seconds, resolution,
                        draft.rules.limits.memory / support::mebibyte));
  draft.add(fmt::format("statement/problem.{}.tex", draft.statement.language()), draft.statement.latex());
  add_groups_of_2025(draft);
  for (const PackedFile& file : draft.contents.invalid_inputs)
    draft.add("data/invalid_input/" + file.path, file.text);
  add_icpc_programs(draft, IcpcDialect::of_2025);
  permit_later_failures(draft);
}

void finish_domjudge(Draft& draft) {
  add_legacy_description(draft, IcpcDialect::domjudge);
  add_icpc_programs(draft, IcpcDialect::domjudge);
  draft.add("domjudge-problem.ini", fmt::format("timelimit = {}\n", draft.rules.limits.seconds));
  if (!draft.statement.is_latex()) draft.add("problem.txt", draft.statement.markdown(draft.samples));
  draft.add_zip(draft.upload = "mahjong.zip", "");
  if (!draft.contents.own_solution.empty()) draft.add("solution.cpp", draft.contents.own_solution);
  if (!draft.rules.subtasks.empty())
    draft.notes.emplace_back("DOMjudge has no subtasks: a submission must pass every test");
  const DraftTest largest = std::ranges::max(draft.tests, {}, &DraftTest::bytes);
  if (largest.bytes > largest_domjudge_test)
    warn_of_limit(draft, fmt::format("for {}, MariaDB's max_allowed_packet must be {}", largest.input,
                                     support::format_bytes(2 * largest.bytes)));
}

}  // namespace mahjong::formats
