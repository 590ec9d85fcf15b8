#include "mahjong/report/table.hpp"

#include <algorithm>

#include "mahjong/support/text.hpp"
#include "mahjong/support/unicode.hpp"

namespace mahjong::report {
namespace {

// Colour codes take no room.
std::size_t width_of(std::string_view cell) {
  const std::size_t code = cell.find('\x1b');
  if (code == std::string_view::npos) return support::width_of(cell);
  return support::width_of(cell.substr(0, code)) +
         width_of(cell.substr(std::min(cell.find('m', code), cell.size() - 1) + 1));
}

}  // namespace

std::string table(const std::vector<Row>& rows, std::size_t text_columns) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      line += (i < text_columns ? row[i] + padding : padding + row[i]) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string indented(std::string_view lines, std::size_t spaces) {
  std::string text;
  for (const std::string_view line : support::split_lines(lines)) {
    text.append(line.empty() ? 0 : spaces, ' ').append(line) += '\n';
  }
  return text;
}

}  // namespace mahjong::report
