#include "outline.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace mahjong::given {
namespace {

// The outline with the fewest and most regular parts is the likeliest.
class OutlineSearch {
 public:
  OutlineSearch(const Layout& layout, std::size_t end_line) : layout_(layout), end_line_(end_line) {}

  std::vector<Outline> from(std::size_t first_line) {
    // A wrong guess at a table has countless ways to go on, so the cheap outlines are searched first.
    for (const double bound : {5.0, 7.0, 1e9}) {
      bound_ = bound;
      steps_ = 0;
      best_.clear();
      extend(first_line, 0);
      if (!best_.empty() && best_.begin()->first + most_extra_cost <= bound) break;
    }
    std::vector<Outline> outlines;
    for (auto& [cost, outline] : best_) {
      if (cost <= best_.begin()->first + most_extra_cost) outlines.push_back(std::move(outline));
    }
    return outlines;
  }

 private:
  static constexpr std::size_t most_outlines = 4;
  static constexpr unsigned most_steps = 20'000;
  static constexpr double uneven_cost = 1.5;
  static constexpr double unexplained_cost = 8;
  static constexpr double most_extra_cost = 1.45;

  void extend(std::size_t line, double cost) {
    if (cost > bound_ || ++steps_ > most_steps ||
        (best_.size() == most_outlines && cost >= best_.rbegin()->first))
      return;
    if (line == end_line_) {
      best_.emplace(cost, parts_);
      if (best_.size() > most_outlines) best_.erase(std::prev(best_.end()));
      return;
    }
    if (line + 1 < end_line_) add({line, end_line_ - line}, cost + unexplained_cost);
    for (std::size_t i = 0; i < counts_.size(); ++i) {
      const std::size_t value = layout_.count_at(counts_[i]);
      for (const std::size_t lines : {value, value - 1}) {
        if (lines < 2 || lines > end_line_ - line) continue;
        const Part table{line, lines, counts_[i]};
        add(table, cost + 1 + (lines < value ? 0.1 : 0) + disorder_of(table) +
                       (layout_.lines[line].alike_until < table.end_line() ? uneven_cost : 0));
      }
    }
    const Layout::Line& single = layout_.lines[line];
    const std::size_t counts_before = counts_.size();
    for (std::size_t i = 0; i < single.words && single.words <= longest_header; ++i) {
      if (layout_.count_at(single.first_word + i) >= 2) counts_.push_back(single.first_word + i);
    }
    add({line}, cost + 1);
    counts_.resize(counts_before);
  }

  // Tables tend to come in the order of their counts, and soon after them.
  double disorder_of(const Part& table) const {
    const auto later =
        std::ranges::count_if(parts_, [&](const Part& part) { return part.count >= table.count; });
    return 0.2 * static_cast<double>(later);
  }

  void add(const Part& part, double cost) {
    parts_.push_back(part);
    extend(part.end_line(), cost);
    parts_.pop_back();
  }

  const Layout& layout_;
  std::size_t end_line_;
  std::vector<std::size_t> counts_;  // words so far that may be one
  Outline parts_;
  std::multimap<double, Outline> best_;
  unsigned steps_ = 0;
  double bound_ = 0;
};

// A case has `fixed` lines, and so many more for each of the first numbers in its first line.
struct CaseLength {
  std::size_t fixed;
  std::array<std::size_t, 3> factors;
};

std::vector<std::size_t> bounds_by(const Layout& layout, const CaseLength& length, std::size_t first_line,
                                   std::size_t end_line) {
  std::vector<std::size_t> bounds{first_line};
  while (bounds.back() < end_line) {
    const Layout::Line& header = layout.lines[bounds.back()];
    std::size_t lines = length.fixed;
    for (std::size_t i = 0; i < length.factors.size(); ++i) {
      if (length.factors[i] > 0 && (i >= header.words || !layout.words[header.first_word + i].number))
        return {};
      if (length.factors[i] > 0)
        lines += length.factors[i] * std::min(layout.count_at(header.first_word + i), end_line);
    }
    if (lines == 0 || header.words != layout.lines[first_line].words) return {};
    bounds.push_back(bounds.back() + lines);
  }
  return bounds.back() == end_line ? bounds : std::vector<std::size_t>{};
}

}  // namespace

std::vector<Outline> outlines_of(const Layout& layout, std::size_t first_line, std::size_t end_line) {
  return OutlineSearch(layout, end_line).from(first_line);
}

std::vector<Cases> cases_in(const Layout& layout) {
  constexpr std::size_t most_guesses = 4;
  constexpr std::array<std::array<std::size_t, 3>, 10> factor_lists{{{0, 0, 0},
                                                                     {1, 0, 0},
                                                                     {0, 1, 0},
                                                                     {1, 1, 0},
                                                                     {2, 0, 0},
                                                                     {0, 1, 1},
                                                                     {1, 0, 1},
                                                                     {0, 0, 1},
                                                                     {1, 1, 1},
                                                                     {0, 2, 0}}};
  const std::size_t lines = layout.lines.size();
  if (lines < 4) return {};
  const std::size_t stated = layout.lines[0].words == 1 ? layout.count_at(0) : 0;
  std::vector<Cases> found;
  const auto add = [&](const std::optional<std::size_t>& count, std::size_t first_line,
                       std::size_t end_line) {
    for (const auto& factors : factor_lists) {
      for (std::size_t fixed = 0; fixed <= 8; ++fixed) {
        Cases cases{count, bounds_by(layout, {fixed, factors}, first_line, end_line)};
        const std::size_t number = cases.bounds.size() - 1;
        if (cases.bounds.size() > 2 && (!count || number == stated) && number < end_line - first_line &&
            found.size() < most_guesses && std::ranges::count(found, cases.bounds, &Cases::bounds) == 0)
          found.push_back(std::move(cases));
      }
    }
  };
  if (stated >= 2) add(0, 1, lines);
  // Or they go on to the end of the file, or to a last line that says so.
  if (found.empty()) add(std::nullopt, 0, lines);
  if (found.empty()) add(std::nullopt, 0, lines - 1);
  return found;
}

}  // namespace mahjong::given
