#include "excerpt.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>

#include "mahjong/support/text.hpp"
#include "mahjong/support/unicode.hpp"
#include "text_test.hpp"

namespace mahjong::given {
namespace {

constexpr std::size_t widest = 100;

std::string start_of(std::string_view line, std::size_t width) {
  const std::string shown = support::printable_lines(line.substr(0, 8 * width));
  const std::string_view start = support::cut_to_width(shown, width);
  return std::string(start) + (start.size() < shown.size() || line.size() > 8 * width ? " ..." : "");
}

std::string first_lines(std::string_view text, std::size_t most_lines) {
  const std::vector<std::string_view> lines = support::split_lines(text);
  std::string shown;
  for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i)
    shown += start_of(lines[i], widest) + '\n';
  if (lines.size() > most_lines)
    shown += "... and " + support::counted(lines.size() - most_lines, "more line") + '\n';
  return shown;
}

// Returns the end of a line, starting at a word so that no character is cut in two.
std::string end_of(std::string_view line) {
  if (line.size() <= widest / 2) return support::printable_lines(line);
  line = line.substr(line.size() - widest / 2);
  return "..." + support::printable_lines({std::ranges::find_if(line, is_blank), line.end()});
}

// Returns the parts with each long run of equal ones as one, and with no more than `most` in all.
std::vector<std::string> folded(const std::vector<std::string>& parts, std::size_t most,
                                std::string_view noun) {
  constexpr std::size_t shortest_run = 4;
  if (parts.size() <= most) return parts;
  std::vector<std::string> shown;
  std::vector<std::size_t> starts;  // of each of those, among the parts
  for (std::size_t at = 0, end = 0; at < parts.size(); ++at) {
    while (end < parts.size() && (end < at || parts[end] == parts[at])) ++end;
    shown.push_back(parts[at]);
    starts.push_back(at);
    if (end - at < shortest_run) continue;
    shown.push_back(fmt::format("[the same {} {} more times]", noun, support::with_commas(end - at - 1)));
    starts.push_back(at + 1);
    at = end - 1;
  }
  if (shown.size() <= most) return shown;
  const std::size_t head = most - most / 3;
  const std::size_t tail = shown.size() - most / 3;
  shown.erase(shown.begin() + static_cast<std::ptrdiff_t>(head + 1),
              shown.begin() + static_cast<std::ptrdiff_t>(tail));
  shown[head] = '[' + support::counted(starts[tail] - starts[head], fmt::format("more {}", noun)) + ']';
  return shown;
}

std::string folded_line(std::string_view line) {
  constexpr std::size_t most_words = 18;
  constexpr std::size_t most_letters = 60;
  if (line.size() <= widest) return support::printable_lines(line);
  std::vector<std::string> parts;
  const bool has_words = line.find(' ') != std::string_view::npos;
  if (has_words) boost::split(parts, line, [](char byte) { return byte == ' '; });
  for (std::size_t i = 0; i < line.size() && !has_words; ++i) parts.emplace_back(1, line[i]);
  parts = has_words ? folded(parts, most_words, "word") : folded(parts, most_letters, "byte");
  return start_of(fmt::format("{}", fmt::join(parts, has_words ? " " : "")), 4 * widest);
}

}  // namespace

std::string input_excerpt(std::string_view text) {
  constexpr std::size_t most_lines = 24;
  const std::vector<std::string_view> lines = support::split_lines(text);
  std::string shown;
  for (const std::string& line : folded({lines.begin(), lines.end()}, most_lines, "line"))
    shown += folded_line(line) + '\n';
  return text.empty() ? excerpt(text) : shown;
}

std::string dialogue_excerpt(std::string_view transcript, bool was_rejected) {
  constexpr std::size_t head = 8;
  constexpr std::size_t tail = 22;
  const std::vector<std::string_view> lines = support::split_lines(transcript);
  std::size_t turn_end = lines.size();
  while (turn_end > 0 && !lines[turn_end - 1].starts_with('>') && lines[turn_end - 1] != "---") --turn_end;
  std::size_t turn_start = turn_end;
  while (was_rejected && turn_start > 0 && lines[turn_start - 1].starts_with('>')) --turn_start;
  std::string shown;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == head && i + tail + 1 < lines.size()) {
      i = lines.size() - tail;
      const bool is_cut = std::ranges::count(lines, "...") > 0;
      shown += fmt::format("  [{}{}]\n", is_cut ? "over " : "", support::counted(i - head, "more line"));
    }
    const std::string_view line = lines[i];
    const std::string_view speaker = line.starts_with('<')   ? "judge:   "
                                     : line.starts_with('>') ? "program: "
                                                             : "";
    shown += fmt::format(
        "{} {}{}\n", i >= turn_start && i < turn_end ? '!' : ' ', speaker,
        line == "---" ? "[the next pass]" : start_of(line.substr(speaker.empty() ? 0 : 1), widest));
  }
  return lines.empty() ? "(nothing was said)\n" : shown;
}

std::string excerpt(std::string_view text, std::size_t most_lines) {
  return text.empty() ? "(nothing)\n" : first_lines(text, most_lines);
}

MarkedExcerpt excerpt_around(std::string_view text, std::string_view word) {
  constexpr std::size_t most_lines = 12;
  constexpr std::size_t lines_beside = 3;
  if (text.empty()) return {excerpt(text), {}};
  // A word that is missing would follow the last one.
  const std::size_t at = word.empty() ? text.find_last_not_of(" \t\r\n") + 1
                                      : static_cast<std::size_t>(word.data() - text.data());
  const std::size_t line_start = text.substr(0, at).rfind('\n') + 1;
  const std::size_t line_end = std::min(text.find('\n', at), text.size());
  const std::vector<std::string_view> before = support::split_lines(text.substr(0, line_start));
  const std::size_t skipped = before.size() < most_lines ? 0 : before.size() - lines_beside;

  std::string shown = skipped > 0 ? "... " + support::counted(skipped, "line") + " before\n" : "";
  for (std::size_t i = skipped; i < before.size(); ++i) shown += start_of(before[i], widest) + '\n';
  shown += end_of(text.substr(line_start, at - line_start));
  engine::Span mark{shown.size()};
  shown += start_of(word, widest);
  mark.end = shown.size();
  shown += start_of(text.substr(at + word.size(), line_end - at - word.size()), widest / 2) + '\n';
  const std::size_t lines_after = skipped > 0 ? lines_beside : most_lines - before.size() - 1;
  return {shown + first_lines(text.substr(std::min(line_end + 1, text.size())), lines_after), mark};
}

}  // namespace mahjong::given
