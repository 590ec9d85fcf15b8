// The reports in a run's folder. docs/formats.md lists the JSON's fields.
#pragma once

#include <string>

#include "mahjong/campaign/run.hpp"
#include "mahjong/support/files.hpp"

namespace mahjong::report {

std::string json_report(const campaign::Run& run);
std::string junit_report(const campaign::Run& run);
// One file that needs no network.
std::string html_report(const campaign::Run& run);

// report.json, junit.xml and report.html, each atomically.
void write_reports(const campaign::Run& run, const support::Path& folder);

}  // namespace mahjong::report
