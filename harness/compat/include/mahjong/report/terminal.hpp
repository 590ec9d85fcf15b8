// Findings and runs as text.
#pragma once

#include <string>

#include "mahjong/campaign/run.hpp"
#include "mahjong/report/console.hpp"

namespace mahjong::report {

// The command that shows the finding again.
std::string repro_line(const campaign::Finding& finding, const std::string& corpus);

// The boards, the expected and the given answer with the reason, or how the program ended.
std::string failure_text(const Input& input, const judge::Judgement& judgement);

std::string finding_text(const campaign::Finding& finding, const std::string& corpus, Style style = {});

// "PASSED", "FAILED", or "UNKNOWN" for a run that found nothing but did not finish.
std::string_view verdict_of(const campaign::Run& run);

// One sentence: what was found, in how much work.
std::string headline(const campaign::Run& run);

// What was covered and by what evidence, then the verdict.
std::string summary_text(const campaign::Run& run, Style style = {});

}  // namespace mahjong::report
