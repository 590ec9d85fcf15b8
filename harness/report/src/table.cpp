#include "mahjong/report/table.hpp"

#include <algorithm>

#include "mahjong/support/text.hpp"

namespace mahjong::report {
namespace {

// Characters, not counting colour codes.
std::size_t width_of(std::string_view cell) {
  std::size_t width = 0;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (cell[i] == '\x1b') {
      i = std::min(cell.find('m', i), cell.size());
    } else if ((cell[i] & 0xC0) != 0x80) {
      ++width;
    }
  }
  return width;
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
