// Draws each program's time against the size of its slowest shape. Both scales are logarithmic, so a power of
// n is a straight line.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "html.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

std::string growth_chart(const engine::Growth& growth, double limit, std::size_t program) {
  constexpr double least_seconds = 0.001;
  const std::uint64_t first = growth.timings.front().n;
  const std::uint64_t last = growth.timings.back().n;
  const double top = std::max({limit, growth.seconds(), 10 * least_seconds});
  // Coordinates are in percent, so that the plot stretches to any width and its labels do not.
  const auto share = [](double value, double least, double most) {
    return 100 * std::log(std::max(value, least) / least) / std::log(most / least);
  };
  const auto x = [&](std::uint64_t n) {
    return share(static_cast<double>(n), static_cast<double>(first), static_cast<double>(last));
  };
  const auto y = [&](double seconds) { return 100 - share(seconds, least_seconds, top); };
  std::string marks = html_rule(
      y(top), top == limit ? "limit " + support::format_seconds(top) : support::format_seconds(top));
  for (double seconds = least_seconds; seconds < top / 3; seconds *= 10)
    marks += html_rule(y(seconds), support::format_seconds(seconds));
  marks += fmt::format(
      "<text y='100%' dy='18'>n = {}</text><text x='100%' y='100%' dy='18' text-anchor='end'>n = {}</text>\n",
      support::with_commas(first), support::with_commas(last));
  std::string line;
  for (const auto& [n, seconds] : growth.timings) {
    line += fmt::format("{:.2f},{:.2f} ", x(n), y(seconds));
    marks += fmt::format("<circle cx='{:.2f}%' cy='{:.2f}%' r='4'><title>n = {}: {}</title></circle>\n", x(n),
                         y(seconds), support::with_commas(n), support::format_seconds(seconds));
  }
  return fmt::format(
      "<svg class='chart' role='img' aria-labelledby='growth{}'>\n{}<svg viewBox='0 0 100 100' "
      "preserveAspectRatio='none'><polyline points='{}'/></svg></svg>\n",
      program, marks, line);
}

}  // namespace

std::string html_growth(const engine::Run& run) {
  std::string charts;
  for (std::size_t program = 0; program < run.settings.programs.size(); ++program) {
    const engine::Identity& identity = run.settings.programs[program];
    const engine::Growth* growth =
        run.state.slowest.contains(program) ? &run.state.slowest.at(program) : nullptr;
    for (const engine::Finding& finding : run.state.findings) {
      if (finding.source.program == program && finding.growth) growth = &*finding.growth;
    }
    if (growth == nullptr || growth->timings.empty() || growth->timings.front().n == 0 ||
        growth->timings.front().n >= growth->timings.back().n)
      continue;
    charts +=
        fmt::format("<p id='growth{}'>{} on <code>{}</code>. {}</p>\n{}", program, html_program(identity),
                    support::escape_markup(growth->id), support::escape_markup(to_string(*growth)),
                    growth_chart(*growth, identity.limits.seconds, program));
  }
  return charts.empty() ? "" : "<section><h2>Time against size</h2>\n" + charts + "</section>\n";
}

}  // namespace mahjong::report
