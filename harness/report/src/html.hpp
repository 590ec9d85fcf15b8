// The parts of report.html. Each returns markup, with other people's text escaped.
#pragma once

#include "mahjong/report/markup.hpp"
#include "mahjong/report/render.hpp"

namespace mahjong::report {

std::string_view embedded_style();
std::string_view embedded_script();

std::string html_program(const engine::Identity& program);
std::string html_findings(const engine::Run& run, const std::vector<engine::Finding>& findings);
std::string html_coverage(const engine::Run& run);
std::string html_growth(const engine::Run& run);
// Returns a chart's line across, with its label. `y` is in percent.
std::string html_rule(double y, const std::string& label);
std::string html_throughput(const engine::State& state);

}  // namespace mahjong::report
