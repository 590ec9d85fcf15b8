#include "icpc.hpp"

#include <fmt/format.h>

#include "mahjong/package/zoo.hpp"
#include "sources.hpp"

namespace mahjong::package {
namespace {

// Names the problem, whichever data it has.
constexpr std::string_view problem_keys =
    "name: Mahjong\n"
    "uuid: 6f1d0b52-43c6-4e06-9a7b-58d2c0e4306a\n"
    "source: HDU Online Judge, problem 4306\n";

void add_zoo(Draft& draft) {
  if (!draft.zoo_verdicts_hold) {
    draft.left_out.emplace_back("the zoo: its verdicts are known only for the default recipe");
    return;
  }
  std::size_t with_runtimes = 0;
  for (const ZooSolution& solution : zoo()) {
    if (solution.path.ends_with(".c") || solution.path.ends_with(".cpp")) {
      draft.add("submissions/" + solution.path, solution.source);
    } else {
      ++with_runtimes;
    }
  }
  draft.left_out.push_back(
      fmt::format("the zoo's {} Java and Python solutions: under {}, their verdicts depend on the runtime",
                  with_runtimes, support::format_bytes(draft.recipe.memory)));
}

void add_icpc_programs(Draft& draft, const std::string& solution_path = "submissions/accepted/mahjong.cpp") {
  draft.add("input_validators/strict/strict.cpp", validator_source(draft.recipe.limits));
  draft.add(solution_path, solution_source());
  add_zoo(draft);
}

// This version has no key for the time limit: Kattis derives it from the accepted solutions.
void add_legacy_description(Draft& draft) {
  draft.add("problem.yaml", fmt::format("{}validator_flags: case_sensitive\nlimits:\n  memory: {}\n",
                                        problem_keys, draft.recipe.memory / support::mebibyte));
  draft.add("problem_statement/problem.en.tex", latex_statement(draft.recipe.limits));
}

}  // namespace

TestPaths place_in_icpc_package(const PlannedTest& test) {
  const std::string stem =
      fmt::format("data/{}/{:03}-{}", test.sample ? "sample" : "secret", test.number, test.label);
  return {stem + ".in", stem + ".ans"};
}

void finish_kattis(Draft& draft) {
  add_legacy_description(draft);
  add_icpc_programs(draft);
}

void finish_icpc_2025(Draft& draft) {
  const double seconds = draft.recipe.seconds;
  // The limit must be a multiple of the resolution, which is otherwise one second.
  const std::string resolution =
      seconds == static_cast<int>(seconds) ? "" : fmt::format("  time_resolution: {}\n", seconds);
  draft.add("problem.yaml",
            fmt::format("problem_format_version: 2025-09\n{}limits:\n  time_limit: {}\n{}  memory: {}\n",
                        problem_keys, seconds, resolution, draft.recipe.memory / support::mebibyte));
  draft.add("statement/problem.en.tex", latex_statement(draft.recipe.limits));
  constexpr std::string_view exact_case = "output_validator_args: [case_sensitive]\n";
  if (!draft.samples.empty()) draft.add("data/sample/test_group.yaml", exact_case);
  draft.add("data/secret/test_group.yaml", exact_case);
  if (draft.zoo_verdicts_hold) {
    draft.add("submissions/submissions.yaml",
              "# Some of these crash on one test and come close to the time limit on another.\n"
              "run_time_error:\n  permitted: [AC, RTE, TLE]\n  required: [RTE]\n");
  }
  draft.add("data/invalid_input/third-tile.in", "1\n2 1 1\n1 1\n1 2\n1 1\n1 2\n");
  draft.add("data/invalid_input/missing-row.in", "1\n2 1 1\n1 1\n2 2\n1 1\n");
  add_icpc_programs(draft);
}

void finish_domjudge(Draft& draft) {
  add_legacy_description(draft);
  add_icpc_programs(draft, "solution.cpp");
  draft.left_out.emplace_back(
      "solution.cpp from submissions/: it needs C++20, which DOMjudge's own compile script does not ask for");
  draft.add("domjudge-problem.ini", fmt::format("timelimit = {}\n", draft.recipe.seconds));
  draft.add("problem.txt", markdown_statement(draft.recipe.limits, draft.samples));
  draft.add_zip(draft.upload = "mahjong.zip", "");
}

}  // namespace mahjong::package
