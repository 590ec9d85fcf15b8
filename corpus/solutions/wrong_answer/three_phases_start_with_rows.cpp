// verdict: WA
// mistake: Prices three phases as rows, columns, rows even when the other order is cheaper.
#include <algorithm>
#include <array>
#include <cstdio>
#include <unordered_map>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

bool can_route(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
  std::vector<char> taken(cells);
  for (int cell : fixed) {
    if (taken[cell]) return false;
    taken[cell] = 1;
  }
  const int count = static_cast<int>(options.size());
  std::vector<int> uses(cells), last(cells);  // how many live options name a cell, and their XOR
  for (int option = 0; option < count; ++option) {
    for (int cell : options[option]) {
      ++uses[cell];
      last[cell] ^= option;
    }
  }
  std::vector<char> decided(count / 2);
  std::vector<int> scarce;
  const auto choose = [&](int option) {
    decided[option / 2] = 1;
    for (int cell : options[option]) {
      if (taken[cell]) return false;
      taken[cell] = 1;
    }
    for (int cell : options[option ^ 1]) {
      last[cell] ^= option ^ 1;
      if (--uses[cell] < 2) scarce.push_back(cell);
    }
    return true;
  };
  // Every cell must be used, so its last option is forced.
  const auto settle = [&] {
    while (!scarce.empty()) {
      const int cell = scarce.back();
      scarce.pop_back();
      if (!taken[cell] && (uses[cell] == 0 || !choose(last[cell]))) return false;
    }
    return true;
  };
  for (int cell = 0; cell < cells; ++cell) {
    if (uses[cell] < 2) scarce.push_back(cell);
  }
  if (!settle()) return false;
  // Each free cell is now named exactly twice, so either guess is as good as the other.
  for (int option = 0; option < count; option += 2) {
    if (!decided[option / 2] && !(choose(option) && settle())) return false;
  }
  return true;
}

int read_int() {
  int ch = getchar_unlocked(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar_unlocked();
  for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
  return value;
}

struct Board {
  std::vector<int> colours;  // row by row
  std::vector<int> twin;     // the cell of the other tile of the same colour, or the cell itself
  std::unordered_map<int, int> first_cell;

  explicit Board(int n) : colours(n * n), twin(n * n) {
    first_cell.reserve(colours.size());
    for (int cell = 0; cell < n * n; ++cell) {
      colours[cell] = read_int();
      twin[cell] = first_cell.try_emplace(colours[cell], cell).first->second;
      twin[twin[cell]] = cell;
    }
  }
};

struct Journey {
  int from[2], to[2];
};  // a single tile repeats its cell

bool list_journeys(const Board& source, const Board& target, std::vector<Journey>& journeys) {
  for (int cell = 0; cell < static_cast<int>(source.twin.size()); ++cell) {
    if (source.twin[cell] < cell) continue;
    const auto found = target.first_cell.find(source.colours[cell]);
    if (found == target.first_cell.end()) return false;
    const int goal = found->second;
    if ((source.twin[cell] == cell) != (target.twin[goal] == goal)) return false;
    journeys.push_back({{cell, source.twin[cell]}, {goal, target.twin[goal]}});
  }
  return true;
}

template <typename LineOf>
bool stays_in_line(const std::vector<Journey>& journeys, LineOf line) {
  return std::all_of(journeys.begin(), journeys.end(), [&](const Journey& trip) {
    const int a = line(trip.from[0]), b = line(trip.from[1]), c = line(trip.to[0]), d = line(trip.to[1]);
    return (a == c && b == d) || (a == d && b == c);
  });
}

bool turns_once(int n, const std::vector<Journey>& journeys, bool rows_first) {
  const auto corner = [&](int from, int to) {
    return rows_first ? from / n * n + to % n : to / n * n + from % n;
  };
  std::vector<int> fixed;
  std::vector<Option> options;
  for (const Journey& trip : journeys) {
    const Option straight{corner(trip.from[0], trip.to[0]), corner(trip.from[1], trip.to[1])};
    const Option crossed{corner(trip.from[0], trip.to[1]), corner(trip.from[1], trip.to[0])};
    if (trip.from[0] == trip.from[1]) {
      fixed.push_back(straight[0]);
    } else if (straight[0] == crossed[0] || straight[0] == crossed[1]) {
      fixed.insert(fixed.end(), straight.begin(), straight.end());
    } else {
      options.insert(options.end(), {straight, crossed});
    }
  }
  return can_route(n * n, fixed, options);
}

void solve_case() {
  const int n = read_int(), ca = read_int(), cb = read_int();
  const Board source(n), target(n);
  std::vector<Journey> journeys;
  if (!list_journeys(source, target, journeys)) {
    std::puts("Take off the shoes!");
    return;
  }
  const bool rows = stays_in_line(journeys, [n](int cell) { return cell / n; });
  const bool columns = stays_in_line(journeys, [n](int cell) { return cell % n; });
  int answer = ca + cb;
  if (source.colours == target.colours) {
    answer = 0;
  } else if (rows || columns) {
    answer = std::min(rows ? ca : answer, columns ? cb : answer);
  } else if (!turns_once(n, journeys, true) && !turns_once(n, journeys, false)) {
    answer += ca;
  }
  std::printf("%d\n", answer);
}

}  // namespace

int main() {
  const int case_count = read_int();
  for (int k = 1; k <= case_count; ++k) {
    std::printf("Case #%d: ", k);
    solve_case();
  }
}
