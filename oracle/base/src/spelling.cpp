#include "mahjong/problem/spelling.hpp"

#include <algorithm>
#include <cctype>

namespace mahjong {
namespace {

// Counts insertions, deletions, changes, and exchanges of neighbours; letter case is ignored.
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

std::size_t distance(std::string_view typed, std::string_view name) {
  // A name cut short is as near as one slip.
  return typed.size() >= 2 && name.starts_with(typed) ? 1
                                                      : edit_distance(typed.substr(0, longest_name), name);
}

std::string_view without_dashes(std::string_view word) {
  return word.substr(std::min(word.find_first_not_of('-'), word.size()));
}

}  // namespace

std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  return *std::min_element(names.begin(), names.end(), [&](const std::string& a, const std::string& b) {
    return distance(typed, a) < distance(typed, b);
  });
}

bool is_slip_for(std::string_view typed, std::string_view name) {
  typed = without_dashes(typed);
  name = without_dashes(name);
  return distance(typed, name) <= std::max(typed.size(), name.size()) / 3;
}

std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& names) {
  std::string message =
      "unknown " + std::string(what) + " \"" + std::string(typed.substr(0, longest_name)) + '"';
  const std::string nearest = nearest_name(typed, names);
  if (is_slip_for(typed, nearest)) return message + "; did you mean \"" + nearest + "\"?";
  constexpr std::size_t few = 12;
  for (std::size_t i = 0; names.size() <= few && i < names.size(); ++i)
    message += (i == 0 ? "; the choices are " : ", ") + names[i];
  return message;
}

}  // namespace mahjong
