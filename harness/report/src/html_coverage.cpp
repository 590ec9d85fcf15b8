// Cases by class and size, and by family and size. A cell spells out its counts, so the shade only repeats
// them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "html.hpp"
#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

using engine::Legend;
using engine::sum_of;

constexpr int darkest_shade = 5;

// Formats a count as "950", "12k" or "3.4M".
std::string abbreviated(std::uint64_t count) {
  if (count < 1000) return std::to_string(count);
  constexpr std::string_view suffixes = "kMGTPE";
  double value = static_cast<double>(count) / 1000;
  std::size_t suffix = 0;
  for (; value >= 999.5; value /= 1000) ++suffix;
  return fmt::format("{:.{}f}{}", value, value < 9.95 ? 1 : 0, suffixes[suffix]);
}

class CoverageTables {
 public:
  explicit CoverageTables(const engine::Run& run) : run_(run) {
    for (const engine::Counts& counts : totals_) fullest_ = std::max(fullest_, sum_of(counts));
  }

  std::string by_class() const {
    std::string rows;
    for (std::size_t kind = 0; kind < legend_.classes.size(); ++kind) {
      rows += heading(legend_.classes[kind],
                      kind < legend_.class_meanings.size() ? legend_.class_meanings[kind] : "");
      const std::uint64_t least_n =
          kind < legend_.least_n_of_class.size() ? legend_.least_n_of_class[kind] : 1;
      for (const std::size_t size : sizes_)
        rows += cell(totals_[size][kind], size, least_n, "", "impossible");
      rows += "</tr>\n";
    }
    return table("classes", "class", rows);
  }

  std::string by_family() const {
    const std::vector<std::string>& asked = run_.settings.scope.families;
    std::map<std::string, Legend::Family> families;
    for (const auto& [name, counts] : coverage_.by_family) families[name] = {name, ""};
    for (const Legend::Family& family : legend_.families) {
      if (asked.empty() || families.contains(family.name) || std::ranges::count(asked, family.name) > 0)
        families[family.name] = family;
    }
    std::string rows;
    for (const auto& [name, family] : families) {
      rows += heading(support::escape_markup(name), family.meaning);
      const auto counts = coverage_.by_family.find(name);
      for (const std::size_t size : sizes_) {
        const engine::Counts none;
        const engine::Counts& by_class = counts == coverage_.by_family.end() ? none : counts->second[size];
        rows += cell(sum_of(by_class), size, family.least_n, class_counts(by_class), "out of range");
      }
      rows += "</tr>\n";
    }
    return table("families", "family", rows);
  }

 private:
  static std::string heading(const std::string& markup, const std::string& meaning) {
    return fmt::format("<tr><th scope='row'>{}{}</th>", markup, html_text("small", meaning));
  }

  std::string class_counts(const engine::Counts& counts) const {
    std::string parts;
    for (std::size_t kind = 0; kind < counts.size() && counts.size() > 1; ++kind) {
      if (counts[kind] > 0)
        parts += fmt::format("<span>{} {}</span> ", legend_.classes[kind], abbreviated(counts[kind]));
    }
    return parts.empty() ? "" : "<small>" + parts + "</small>";
  }

  // Below its least n a family may still give plain cases, so only a class is impossible there.
  std::string cell(std::uint64_t count, std::size_t size, std::uint64_t least_n, const std::string& details,
                   std::string_view if_too_small) const {
    const std::uint64_t end =
        size + 1 < legend_.size_starts.size() ? legend_.size_starts[size + 1] : ~std::uint64_t{0};
    const bool is_possible = least_n < end && least_n <= legend_.max_n.value_or(least_n);
    if (count == 0)
      return is_possible ? "<td class='untried'>not tried</td>"
                         : fmt::format("<td class='impossible'>{}</td>", if_too_small);
    // Counts span many orders of magnitude.
    const double share = std::log(static_cast<double>(count)) / std::log(static_cast<double>(fullest_) + 1);
    return fmt::format("<td class='heat{}'><b>{}</b>{}</td>",
                       std::min(darkest_shade, 1 + static_cast<int>(share * darkest_shade)),
                       support::with_commas(count), details);
  }

  std::string table(std::string_view id, std::string_view noun, const std::string& rows) const {
    std::string head;
    for (const std::size_t size : sizes_)
      head += fmt::format("<th scope='col'>{}</th>",
                          legend_.sizes[size] == "any" ? "cases" : "n = " + legend_.sizes[size]);
    return fmt::format(
        "<div class='wide' tabindex='0' role='region' aria-label='Cases by {1} and size'><table id='{0}' "
        "class='heat'>\n"
        "<thead><tr><th scope='col'>{1}</th>{2}</tr></thead>\n<tbody>{3}</tbody></table></div>\n",
        id, noun, head, rows);
  }

  const engine::Run& run_;
  const engine::Coverage& coverage_ = run_.state.coverage;
  const Legend& legend_ = run_.problem->legend();
  const engine::CountsBySize totals_ = coverage_.all_families();
  const std::vector<std::size_t> sizes_ = sizes_to_show(run_);
  std::uint64_t fullest_ = 1;
};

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
  if (run.state.coverage.cases() == 0)
    return "<section><h2>Coverage</h2><p class='quiet'>No generated input was counted.</p></section>\n";
  const CoverageTables tables(run);
  const bool has_classes = run.problem->legend().classes.size() > 1;
  return fmt::format(
      "<section><h2>Coverage</h2><p>Each cell gives its number of cases, and a stronger shade means more. "
      "{}A <i>family</i> is one way of making cases.</p>\n{}{}<dl>{}</dl>\n{}</section>\n",
      has_classes ? "A <i>class</i> is what a case's answer comes from. " : "",
      has_classes ? tables.by_class() : "", tables.by_family(), html_fact("Evidence", evidence_text(run)),
      missing_list(run));
}

}  // namespace mahjong::report
