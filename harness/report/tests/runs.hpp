// Runs for the reports to render, with real judgements and no fuzzing.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mahjong/campaign/run.hpp"
#include "mahjong/gen/generate.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {

using ::testing::HasSubstr;
using ::testing::Not;

inline const std::string read_junit =
    "python3 -X utf8 " + support::shell_word(MAHJONG_SOURCE_DIR "/harness/report/tests/read_junit.py") + ' ';

inline Input generated(std::string_view id) { return gen::generate(gen::parse_id(id)).input; }

inline Answer two_phases(const Case& problem) { return problem.row_cost + problem.column_cost; }
inline Answer gives_up(const Case&) { return std::nullopt; }

inline campaign::Run empty_run() {
  campaign::Run run;
  run.status = campaign::Status::complete;
  run.corpus = "corpus";
  run.programs = {judge::own_solver()->identity()};
  run.hits.resize(1);
  return run;
}

// Adds a program, and its failure on `input`.
inline campaign::Finding& add_failure(campaign::Run& run, const judge::Candidate& program,
                                      const Input& input) {
  judge::Workbench bench;
  campaign::Finding finding;
  finding.program = program.identity();
  finding.regression = "stored-" + std::to_string(run.programs.size());
  finding.input = std::make_shared<const Input>(input);
  finding.judgement = judge::judge(program, judge::Trial(input, bench.referee), bench);
  EXPECT_TRUE(finding.judgement.failed());
  run.investigations.push_back({run.programs.size(), finding.judgement.signature, 0, {finding}});
  run.programs.push_back(finding.program);
  run.hits.emplace_back();
  return run.investigations.back().findings.front();
}

inline campaign::Finding& add_failure(campaign::Run& run, Answer (*solve)(const Case&), const Input& input) {
  return add_failure(run, *judge::function_candidate("wrong-" + std::to_string(run.programs.size()), solve),
                     input);
}

inline void add_fixed(campaign::Run& run) {
  campaign::Finding& fixed = run.fixed.emplace_back();
  fixed.program = run.programs.back();
  fixed.label = campaign::Label::fixed;
  fixed.regression = "mended";
  fixed.judgement.verdict = judge::Verdict::TLE;
  fixed.judgement.signature = "TLE";
}

}  // namespace mahjong::report
