// verdict: WA
// mistake: Tries rows then columns, but never columns then rows.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <utility>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

// Options are 2-SAT literals. The edges within a cell stay implicit, and a search unlinks each list entry
// that it follows, so a crowded cell costs linear time.
bool can_route(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  std::vector<char> taken(cells);
  for (int cell : fixed) {
    if (taken[cell]) return false;
    taken[cell] = 1;
  }
  const int count = static_cast<int>(options.size());
  // Linked lists of the options that name each cell; entry e belongs to option e / 2.
  std::vector<int> head(cells, -1), next(2 * options.size());
  for (int entry = 0; entry < 2 * count; ++entry) {
    const int cell = options[entry / 2][entry % 2];
    next[entry] = head[cell];
    head[cell] = entry;
  }
  std::vector<int> label(count, -1), finished, path;
  const auto successor = [&](int option) {
    for (int cell : options[option]) {
      if (taken[cell] && label[option ^ 1] < 0) return option ^ 1;
      int* link = &head[cell];
      while (*link >= 0) {
        const int rival = *link / 2;
        if (rival == option) {
          link = &next[*link];
          continue;
        }
        *link = next[*link];
        if (label[rival ^ 1] < 0) return rival ^ 1;
      }
    }
    return -1;
  };
  const auto search = [&](int root) {
    if (label[root] >= 0) return;
    label[root] = root;
    path.push_back(root);
    while (!path.empty()) {
      const int implied = successor(path.back());
      if (implied >= 0) {
        label[implied] = root;
        path.push_back(implied);
      } else {
        finished.push_back(path.back());
        path.pop_back();
      }
    }
  };
  const std::vector<int> full_head = head, full_next = next;
  for (int option = 0; option < count; ++option) search(option);
  head = full_head;
  next = full_next;
  label.assign(count, -1);
  // Reversing every edge is the same as negating every literal.
  for (int i = count - 1; i >= 0; --i) search(finished[i] ^ 1);
  for (int option = 0; option < count; option += 2) {
    if (label[option] == label[option + 1]) return false;
  }
  return true;
}

int read_int() {
  int ch = getchar_unlocked(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar_unlocked();
  for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
  return value;
}

constexpr int kColours = 100001;
using Grid = std::vector<std::vector<int>>;

Grid read_grid(int n) {
  Grid grid(n, std::vector<int>(n));
  for (auto& row : grid) std::generate(row.begin(), row.end(), read_int);
  return grid;
}

Grid transposed(Grid grid) {
  for (std::size_t i = 0; i < grid.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) std::swap(grid[i][j], grid[j][i]);
  }
  return grid;
}

bool same_tiles(const Grid& source, const Grid& target) {
  std::vector<int> balance(kColours);
  for (const auto& row : source) {
    for (int colour : row) ++balance[colour];
  }
  for (const auto& row : target) {
    for (int colour : row) --balance[colour];
  }
  return std::all_of(balance.begin(), balance.end(), [](int surplus) { return surplus == 0; });
}

bool same_rows(const Grid& source, const Grid& target) {
  std::vector<int> stock(kColours);
  for (std::size_t i = 0; i < source.size(); ++i) {
    for (int colour : source[i]) ++stock[colour];
    for (int colour : target[i]) {
      if (--stock[colour] < 0) return false;
    }
  }
  return true;
}

bool rows_then_columns(const Grid& source, const Grid& target) {
  const int n = static_cast<int>(source.size());
  std::vector<std::array<int, 2>> rows(kColours, {-1, -1}), columns(kColours, {0, 0});
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      auto& row = rows[source[i][j]];
      auto& column = columns[target[i][j]];
      row = {i, row[0]};
      column = {j, column[0]};
    }
  }
  std::vector<int> fixed;
  std::vector<Option> options;
  for (int colour = 1; colour < kColours; ++colour) {
    const auto [lower, upper] = rows[colour];
    const auto [x, y] = columns[colour];
    if (upper >= 0 && upper != lower && x != y) {
      options.push_back({upper * n + x, lower * n + y});
      options.push_back({upper * n + y, lower * n + x});
      continue;
    }
    if (lower >= 0) fixed.push_back(lower * n + x);
    if (upper >= 0) fixed.push_back(upper * n + y);
  }
  return can_route(n * n, fixed, options);
}

int price(const Grid& source, const Grid& target, int row_cost, int column_cost) {
  if (source == target) return 0;
  const Grid source_t = transposed(source), target_t = transposed(target);
  const int cheaper = std::min(row_cost, column_cost);
  if (same_rows(source, target)) return same_rows(source_t, target_t) ? cheaper : row_cost;
  if (same_rows(source_t, target_t)) return column_cost;
  const bool two_phases = rows_then_columns(source, target);
  return row_cost + column_cost + (two_phases ? 0 : cheaper);
}

}  // namespace

int main() {
  for (int number = 1, total = read_int(); number <= total; ++number) {
    const int n = read_int(), row_cost = read_int(), column_cost = read_int();
    const Grid source = read_grid(n), target = read_grid(n);
    if (same_tiles(source, target)) {
      std::printf("Case #%d: %d\n", number, price(source, target, row_cost, column_cost));
    } else {
      std::printf("Case #%d: Take off the shoes!\n", number);
    }
  }
}
