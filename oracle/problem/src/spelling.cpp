#include "mahjong/problem/spelling.hpp"

#include <algorithm>
#include <cctype>

namespace mahjong {
namespace {

// Insertions, deletions, changes, and exchanges of neighbours; letter case is ignored.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [](char x, char y) {
    return std::tolower(static_cast<unsigned char>(x)) == std::tolower(static_cast<unsigned char>(y));
  };
  std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1,
                              edits[i - 1][j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
      }
    }
  }
  return edits[a.size()][b.size()];
}

constexpr std::size_t longest_name = 64;

}  // namespace

std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  typed = typed.substr(0, longest_name);
  const auto distance = [&](const std::string& name) {
    // A name cut short is as near as one slip.
    return typed.size() >= 2 && name.starts_with(typed) ? 1 : edit_distance(typed, name);
  };
  return *std::min_element(names.begin(), names.end(), [&](const std::string& a, const std::string& b) {
    return distance(a) < distance(b);
  });
}

std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& names) {
  return "unknown " + std::string(what) + " \"" + std::string(typed.substr(0, longest_name)) +
         "\"; did you mean \"" + nearest_name(typed, names) + "\"?";
}

}  // namespace mahjong
