// The parts of report.html. Each returns markup, with other people's text escaped.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "mahjong/campaign/run.hpp"
#include "mahjong/judge/verdict.hpp"

namespace mahjong::report {

std::string_view page_style();
std::string_view page_script();

// A row of a <dl>, or nothing if `markup` is empty.
std::string html_fact(std::string_view term, const std::string& markup);
// Nothing if `text` is empty.
std::string html_text(std::string_view tag, std::string_view text);

// The right answer to a case and why; if `drawn`, also what the script needs to draw it and its proof.
// `wrong` is the program's line for this case, if that was wrong.
std::string html_proof(const Case& problem, const judge::Mismatch* wrong, bool drawn);

std::string html_findings(const std::vector<campaign::Finding>& findings, const std::string& corpus);
std::string html_coverage(const campaign::Coverage& coverage);
std::string html_throughput(const campaign::Run& run);

}  // namespace mahjong::report
