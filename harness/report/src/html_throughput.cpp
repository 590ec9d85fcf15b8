// Draws the cases a second over the run as an SVG chart.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "html.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

struct Stretch {
  double until = 0;  // seconds
  double rate = 0;
};

std::vector<Stretch> stretches_of(const engine::State& state) {
  // The end takes the last moment's place: a sliver between the two would give a wild rate.
  std::vector<engine::Moment> moments = state.timeline;
  if (!moments.empty() && state.seconds - moments.back().seconds < 0.25) moments.pop_back();
  moments.push_back({state.seconds, state.coverage.cases()});
  std::vector<Stretch> stretches;
  engine::Moment before;
  for (const engine::Moment& after : moments) {
    if (after.seconds <= before.seconds || after.cases < before.cases) continue;
    stretches.push_back(
        {after.seconds, static_cast<double>(after.cases - before.cases) / (after.seconds - before.seconds)});
    before = after;
  }
  return stretches;
}

// Returns the least of 1, 2, 5, 10, 20 ... that is at least `value`.
double round_step(double value) {
  const double power = std::pow(10, std::floor(std::log10(std::max(value, 1.0))));
  return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

std::string rate_text(double rate) {
  return rate > 0 && rate < 1 ? fmt::format("{:.2f}", rate)
                              : support::with_commas(static_cast<std::uint64_t>(std::llround(rate)));
}

std::string chart_marks(const std::vector<Stretch>& stretches, double peak) {
  const double step = round_step(peak / 4);
  const int lines = std::max(1, static_cast<int>(std::ceil(peak / step)));
  const double seconds = stretches.back().until;
  // Coordinates are in percent, so that the plot stretches to any width and its labels do not.
  const auto x = [&](double time) { return 100 * time / seconds; };
  const auto y = [&](double rate) { return 100 - 100 * rate / (lines * step); };
  std::string marks;
  for (int line = 0; line <= lines; ++line) marks += html_rule(y(line * step), rate_text(line * step));
  for (const auto& [share, anchor] : {std::pair{0.0, "start"}, {0.5, "middle"}, {1.0, "end"}}) {
    marks += fmt::format("<text x='{}%' y='100%' dy='18' text-anchor='{}'>{}</text>\n", 100 * share, anchor,
                         share == 0 ? "0" : support::format_seconds(seconds * share));
  }
  marks += "<svg viewBox='0 0 100 100' preserveAspectRatio='none'><path class='rate' d='M0 100";
  for (const Stretch& stretch : stretches)
    marks += fmt::format("V{:.2f}H{:.2f}", y(stretch.rate), x(stretch.until));
  return marks + "V100'/></svg>";
}

}  // namespace

std::string html_rule(double y, const std::string& label) {
  return fmt::format(
      "<line class='rule' x2='100%' y1='{0:.1f}%' y2='{0:.1f}%'/><text y='{0:.1f}%' dx='-8' dy='4' "
      "text-anchor='end'>{1}</text>\n",
      y, label);
}

std::string html_throughput(const engine::State& state) {
  const std::vector<Stretch> stretches = stretches_of(state);
  if (state.coverage.cases() == 0 || stretches.empty()) return "";
  const double peak = std::ranges::max(stretches, {}, &Stretch::rate).rate;
  return fmt::format(
      "<section><h2>Throughput</h2><p id='rates'>Cases a second: {} on average, {} at the peak.{}{}</p>\n"
      "<svg id='chart' class='chart' role='img' aria-labelledby='rates'>\n{}</svg></section>\n",
      rate_text(static_cast<double>(state.coverage.cases()) / stretches.back().until), rate_text(peak),
      state.is_merged ? " The shards are added up as if they had started together." : "",
      has_failures(state) ? " Exploring pauses while a failure is shrunk." : "",
      chart_marks(stretches, peak));
}

}  // namespace mahjong::report
