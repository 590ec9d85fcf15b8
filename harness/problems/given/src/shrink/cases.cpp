#include <algorithm>

#include "outline.hpp"
#include "text_gate.hpp"

namespace mahjong::given {
namespace {

// There may be more cases after the last bound.
std::string with_only_cases(const Layout& layout, const Cases& cases, const std::vector<bool>& kept) {
  Edit edit(layout);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (!kept[i]) edit.cut_lines(cases.bounds[i], cases.bounds[i + 1]);
  }
  if (cases.count)
    edit.set_number(*cases.count,
                    layout.number_at(*cases.count) - std::count(kept.begin(), kept.end(), false));
  return edit.result();
}

std::string file_of(const Layout& layout, std::size_t cases, std::size_t first_line, std::size_t end_line) {
  Edit edit(layout);
  edit.set_number(0, static_cast<std::int64_t>(cases));
  edit.cut_lines(1, first_line);
  edit.cut_lines(end_line, layout.lines.size());
  return edit.result();
}

// Where no first line gives a case's length, it ends at the first place where it is a legal file alone.
Cases cases_by_validator(TextGate& text_gate, const Layout& layout) {
  constexpr std::size_t most_cases = 64;
  const std::size_t lines = layout.lines.size();
  const std::size_t stated = lines > 2 && layout.lines[0].words == 1 ? layout.count_at(0) : 0;
  Cases cases{0, {1}};
  std::size_t misses = 0;
  for (std::size_t end = 2;
       stated >= 2 && stated < lines - 1 && end <= lines && misses < text_gate.patience &&
       cases.bounds.size() <= std::min(stated, most_cases);
       ++end) {
    if (end < lines && layout.lines[end].words != layout.lines[1].words) continue;
    const bool is_case = text_gate.is_legal(file_of(layout, 1, cases.bounds.back(), end));
    if (is_case) cases.bounds.push_back(end);
    misses = is_case ? 0 : misses + 1;
  }
  return cases;
}

bool reduce_cases(TextGate& text_gate, const Layout& layout, const Cases& cases) {
  return text_gate.reduce(cases.bounds.size() - 1, [&](const std::vector<bool>& kept) {
    return with_only_cases(layout, cases, kept);
  });
}

}  // namespace

bool drop_cases(TextGate& text_gate) {
  const Layout layout(text_gate.best());
  const std::vector<Cases> guesses = cases_in(layout);
  if (std::ranges::any_of(guesses,
                          [&](const Cases& cases) { return reduce_cases(text_gate, layout, cases); }))
    return true;
  const Cases cases = cases_by_validator(text_gate, layout);
  return cases.bounds.size() > 1 &&
         (text_gate.offer(file_of(layout, cases.bounds.size() - 1, 1, cases.bounds.back())) ||
          reduce_cases(text_gate, layout, cases));
}

}  // namespace mahjong::given
