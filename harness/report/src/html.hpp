// The parts of report.html. Each returns markup, with other people's text escaped.
#pragma once

#include "mahjong/report/markup.hpp"
#include "mahjong/report/render.hpp"

namespace mahjong::report {

std::string_view embedded_style();
std::string_view embedded_script();

// A whole page, whose `header` follows its verdict and title.
struct Page {
  std::string_view verdict;
  std::string title;
  std::uint64_t seed;
  std::string header;
  std::string body;
  std::string_view more_style = {};
  std::string_view more_script = {};
};

std::string html_page(const Page& page);
std::string_view status_advice(engine::Status status);
// Returns a sentence on the labels that are not as before, or "".
std::string changes_text(const engine::Run& run);
std::string html_program(const engine::Identity& program);
std::string html_findings(const engine::Run& run, const std::vector<engine::Finding>& findings);
std::string html_coverage(const engine::Run& run);
std::string html_growth(const engine::Run& run);
// Returns a chart's line across, with its label. `y` is in percent.
std::string html_rule(double y, const std::string& label);
std::string html_throughput(const engine::State& state);

}  // namespace mahjong::report
