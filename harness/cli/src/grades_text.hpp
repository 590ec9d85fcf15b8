// The results of `judge`, for a terminal.
#pragma once

#include "mahjong/grading/results.hpp"
#include "mahjong/grading/test_folder.hpp"
#include "mahjong/report/console.hpp"

namespace mahjong::cli {

// Each program's verdict, time and memory on each test.
std::string matrix_text(const grading::Results& results, const std::vector<grading::TestFiles>& tests,
                        report::Style style);
// One row for each program.
std::string rows_text(const grading::Results& results, report::Style style);
// `unrun` follows the number of tests.
std::string sentence_for(const grading::Grade& grade, const grading::Results& results,
                         const std::string& unrun, report::Style style);

// A line for each submission whose first failure has a hint.
std::string hints_text(const grading::Results& results);

}  // namespace mahjong::cli
