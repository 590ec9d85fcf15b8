// Runs for the reports to render, with real judgements and no fuzzing.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/report/render.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {

using ::testing::HasSubstr;
using ::testing::Not;

inline const std::string read_junit =
    "python3 -X utf8 " + support::shell_word(MAHJONG_SOURCE_DIR "/harness/report/tests/read_junit.py") + ' ';

inline Input generated(std::string_view id) { return gen::generate(gen::parse_id(id)).input; }

inline Answer two_phases(const Case& problem) { return problem.row_cost + problem.column_cost; }
inline Answer gives_up(const Case&) { return std::nullopt; }

inline engine::Run empty_run() {
  engine::Run run(boards::problem_for(), {boards::to_engine({}), {boards::own_solver().identity}});
  run.state.status = engine::Status::complete;
  return run;
}

// Adds a program, and its failure on `input`.
inline engine::Finding& add_failure(engine::Run& run, const engine::Program& program, const Input& input) {
  engine::Workbench bench(run.problem);
  const engine::TestPointer test = boards::test_of(input);
  const std::size_t place = run.settings.programs.size();
  engine::Finding finding{{test, solve_and_judge(program, *test, bench)},
                          program.identity,
                          engine::Label::fresh,
                          "stored-" + std::to_string(place)};
  EXPECT_TRUE(finding.judgement.failed());
  finding.source.program = place;
  run.settings.programs.push_back(finding.program);
  return run.state.findings.emplace_back(finding);
}

inline engine::Finding& add_failure(engine::Run& run, Answer (*solve)(const Case&), const Input& input) {
  return add_failure(
      run, judge::function_candidate("wrong-" + std::to_string(run.settings.programs.size()), solve), input);
}

inline void add_fixed(engine::Run& run) {
  engine::Finding fixed{
      {nullptr, {{engine::Verdict::TLE}}}, run.settings.programs.back(), engine::Label::fixed, "mended"};
  fixed.source.program = run.settings.programs.size() - 1;
  fixed.is_news = false;
  run.state.findings.push_back(fixed);
}

}  // namespace mahjong::report
