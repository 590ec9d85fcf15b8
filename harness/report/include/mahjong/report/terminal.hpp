// Findings and runs as a terminal shows them.
#pragma once

#include "mahjong/engine/run.hpp"
#include "mahjong/report/console.hpp"

namespace mahjong::report {

// Returns the problem's account of the test, then how the program ended.
std::string failure_text(const engine::Failure& failure, const engine::Problem& problem);
std::string finding_text(const engine::Finding& finding, const engine::Problem& problem,
                         const std::string& corpus, Style style = {});
// Returns one line for a repeat of a finding that has been shown.
std::string repeat_text(const engine::Finding& finding, const engine::Problem& problem, Style style = {});

// Describes what the run covered and by what evidence, then gives the verdict.
std::string summary_text(const engine::Run& run, Style style = {});

}  // namespace mahjong::report
