#include "formats.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "icpc.hpp"
#include "sources.hpp"

namespace mahjong::package {
namespace {

// Plain numbers: Hydro and DMOJ read a name such as 1-2.in as a subtask.
TestPaths numbered(std::string_view folder, const PlannedTest& test) {
  return {fmt::format("{}{}.in", folder, test.number), fmt::format("{}{}.out", folder, test.number)};
}

std::string file_name(const std::string& path) { return support::Path(path).filename(); }

// For judges whose packages have no place for programs.
void add_programs_beside(Draft& draft) {
  draft.add("solution.cpp", solution_source());
  draft.add("validator.cpp", validator_source(draft.recipe.limits));
}

void finish_hydro(Draft& draft) {
  // One subtask of type min: a bare list of cases would give partial credit.
  std::string config = fmt::format(
      "type: default\ntime: {}ms\nmemory: {}m\nsubtasks:\n  - score: 100\n    type: min\n    cases:\n",
      std::lround(draft.recipe.seconds * 1000), draft.recipe.memory / support::mebibyte);
  for (const TestPaths& test : draft.tests) {
    config +=
        fmt::format("      - {{input: {}, output: {}}}\n", file_name(test.input), file_name(test.answer));
  }
  draft.add("mahjong/testdata/config.yaml", config);
  draft.add("mahjong/problem.yaml", "title: Mahjong\n");
  draft.add("mahjong/problem.md", markdown_statement(draft.recipe.limits, draft.samples));
  draft.add_zip(draft.upload = "mahjong.zip", "");
  add_programs_beside(draft);
}

void finish_dmoj(Draft& draft) {
  draft.add_zip("data.zip", "tests/");
  std::string init = fmt::format(
      "# Set the limits on the site: {} s and {} KiB.\narchive: data.zip\ntest_cases:\n  - points: 100\n"
      "    batched:\n",
      draft.recipe.seconds, draft.recipe.memory / 1024);
  for (const TestPaths& test : draft.tests)
    init += fmt::format("      - {{in: {}, out: {}}}\n", file_name(test.input), file_name(test.answer));
  draft.add("init.yml", init);
  draft.add("statement.md", markdown_statement(draft.recipe.limits, draft.samples));
  add_programs_beside(draft);
}

}  // namespace

std::span<const Format> formats() {
  static constexpr auto table = std::to_array<Format>({
      {"flat", [](const PlannedTest& test) { return numbered("", test); }, [](Draft&) {}, false},
      {"kattis", place_in_icpc_package, finish_kattis, true},
      {"icpc-2025", place_in_icpc_package, finish_icpc_2025, true},
      {"domjudge", place_in_icpc_package, finish_domjudge, false},
      {"hydro", [](const PlannedTest& test) { return numbered("mahjong/testdata/", test); }, finish_hydro,
       false},
      {"dmoj", [](const PlannedTest& test) { return numbered("tests/", test); }, finish_dmoj, false},
  });
  return table;
}

}  // namespace mahjong::package
