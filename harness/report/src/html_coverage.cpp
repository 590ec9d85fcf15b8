// The heat map of family by size. A cell spells out its count and classes, so the shade only repeats them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "html.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using engine::Legend;
using engine::sum_of;

constexpr int darkest_shade = 5;

// "950", "12k", "3.4M"
std::string abbreviated(std::uint64_t count) {
  if (count < 1000) return std::to_string(count);
  constexpr std::string_view suffixes = "kMGTPE";
  double value = static_cast<double>(count) / 1000;
  std::size_t suffix = 0;
  for (; value >= 999.5; value /= 1000) ++suffix;
  return fmt::format("{:.{}f}{}", value, value < 9.95 ? 1 : 0, suffixes[suffix]);
}

std::string heat_cell(const engine::Counts& counts, const Legend& legend, std::uint64_t fullest) {
  const std::uint64_t total = sum_of(counts);
  if (total == 0) return "<td class='quiet'>–</td>";
  std::string letters;
  std::vector<std::string> in_words;
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    letters += counts[kind] > 0 ? legend.class_letters[kind] : '.';
    if (counts[kind] > 0)
      in_words.push_back(fmt::format("{} {}", legend.classes[kind], support::with_commas(counts[kind])));
  }
  // Counts span many orders of magnitude.
  const double share = std::log(static_cast<double>(total)) / std::log(static_cast<double>(fullest) + 1);
  return fmt::format("<td class='heat{}' title='{}'>{} <code>{}</code></td>",
                     std::min(darkest_shade, 1 + static_cast<int>(share * darkest_shade)),
                     fmt::join(in_words, ", "), abbreviated(total), letters);
}

std::string heat_row(std::string_view family, const engine::CountsBySize& counts, const Legend& legend,
                     std::uint64_t fullest) {
  std::string row = "<tr><th scope='row'>" + support::escape_markup(family) + "</th>";
  for (const engine::Counts& cell : counts) row += heat_cell(cell, legend, fullest);
  return row + "</tr>\n";
}

std::string heat_map(const engine::Coverage& coverage, const Legend& legend) {
  std::uint64_t fullest = 1;
  for (const auto& [family, counts] : coverage.by_family) {
    for (const engine::Counts& cell : counts) fullest = std::max(fullest, sum_of(cell));
  }
  std::string head;
  for (const std::string& size : legend.sizes) head += fmt::format("<th scope='col'>n = {}</th>", size);
  std::string rows = heat_row("all families", coverage.all_families(), legend, fullest);
  for (const auto& [family, counts] : coverage.by_family) rows += heat_row(family, counts, legend, fullest);
  return fmt::format(
      "<div class='wide' tabindex='0' role='region' aria-label='Cases by family and size'><table id='heat'>\n"
      "<thead><tr><th scope='col'>family</th>{}</tr></thead>\n<tbody>{}</tbody></table></div>\n",
      head, rows);
}

std::string missing_list(const engine::Run& run) {
  constexpr std::size_t most_shown = 200;
  const std::vector<std::string_view> missing = missing_situations(run);
  if (missing.empty()) return "";
  std::string items;
  for (std::size_t i = 0; i < std::min(missing.size(), most_shown); ++i) items += html_text("li", missing[i]);
  return fmt::format("<details id='missing'><summary>{} not reached</summary><ul>{}</ul>{}</details>\n",
                     support::counted(missing.size(), "situation"), items,
                     html_text("p", missing.size() > most_shown ? "report.json lists the rest." : ""));
}

}  // namespace

std::string html_coverage(const engine::Run& run) {
  const engine::Coverage& coverage = run.state.coverage;
  const Legend& legend = run.problem->legend();
  if (coverage.cases() == 0)
    return "<section><h2>Coverage</h2><p class='quiet'>No generated input was counted.</p></section>\n";
  std::vector<std::string> classes;
  for (std::size_t kind = 0; kind < legend.classes.size(); ++kind) {
    std::uint64_t count = 0;
    for (const engine::Counts& band : coverage.all_families()) count += band[kind];
    classes.push_back(fmt::format("<kbd>{}</kbd> {} {}", legend.class_letters[kind], legend.classes[kind],
                                  support::with_commas(count)));
  }
  return fmt::format(
      "<section><h2>Coverage</h2><p>Each cell gives its number of cases, and a letter for each class that "
      "they reached. A stronger shade means more cases.</p>\n<dl>{}{}</dl>\n{}{}</section>\n",
      html_fact("Classes", fmt::format("{}", fmt::join(classes, " &ensp; "))),
      html_fact("Evidence", evidence_text(run)), heat_map(coverage, legend), missing_list(run));
}

}  // namespace mahjong::report
