// verdict: TLE
// mistake: Runs a fresh depth-first search for every variable, which is quadratic on a large component.
#include <algorithm>
#include <array>
#include <cstdio>
#include <unordered_map>
#include <vector>

namespace {

// The two cells (source row, target column) that one pairing of a two-tile colour passes through.
// Options 2k and 2k + 1 are the two pairings of one colour.
using Option = std::array<int, 2>;

bool canRoute(int cells, const std::vector<int>& fixed, const std::vector<Option>& options) {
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
  std::vector<int> reachedFrom(count, -1);
  const auto refutes = [&](int start) {
    std::vector<int> stack{start};
    reachedFrom[start] = start;
    while (!stack.empty()) {
      const int option = stack.back();
      stack.pop_back();
      for (int cell : options[option]) {
        if (taken[cell] || reachedFrom[option ^ 1] == start) return true;
        for (int entry = head[cell]; entry >= 0; entry = next[entry]) {
          const int implied = (entry / 2) ^ 1;
          if (entry / 2 == option || reachedFrom[implied] == start) continue;
          reachedFrom[implied] = start;
          stack.push_back(implied);
        }
      }
    }
    return false;
  };
  for (int option = 0; option < count; option += 2) {
    if (refutes(option) && refutes(option + 1)) return false;
  }
  return true;
}

int readInt() {
  int ch = getchar_unlocked(), value = 0;
  while (ch != EOF && ch < '0') ch = getchar_unlocked();
  for (; ch >= '0'; ch = getchar_unlocked()) value = value * 10 + (ch - '0');
  return value;
}

struct Board {
  std::vector<int> colours;  // row by row
  std::vector<int> twin;     // the cell of the other tile of the same colour, or the cell itself
  std::unordered_map<int, int> firstCell;

  explicit Board(int n) : colours(n * n), twin(n * n) {
    firstCell.reserve(colours.size());
    for (int cell = 0; cell < n * n; ++cell) {
      colours[cell] = readInt();
      twin[cell] = firstCell.try_emplace(colours[cell], cell).first->second;
      twin[twin[cell]] = cell;
    }
  }
};

struct Journey {
  int from[2], to[2];
};  // a single tile repeats its cell

bool listJourneys(const Board& source, const Board& target, std::vector<Journey>& journeys) {
  for (int cell = 0; cell < static_cast<int>(source.twin.size()); ++cell) {
    if (source.twin[cell] < cell) continue;
    const auto found = target.firstCell.find(source.colours[cell]);
    if (found == target.firstCell.end()) return false;
    const int goal = found->second;
    if ((source.twin[cell] == cell) != (target.twin[goal] == goal)) return false;
    journeys.push_back({{cell, source.twin[cell]}, {goal, target.twin[goal]}});
  }
  return true;
}

template <typename LineOf>
bool staysInLine(const std::vector<Journey>& journeys, LineOf line) {
  return std::all_of(journeys.begin(), journeys.end(), [&](const Journey& trip) {
    const int a = line(trip.from[0]), b = line(trip.from[1]), c = line(trip.to[0]), d = line(trip.to[1]);
    return (a == c && b == d) || (a == d && b == c);
  });
}

bool turnsOnce(int n, const std::vector<Journey>& journeys, bool rowsFirst) {
  const auto corner = [&](int from, int to) {
    return rowsFirst ? from / n * n + to % n : to / n * n + from % n;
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
  return canRoute(n * n, fixed, options);
}

void solveCase() {
  const int n = readInt(), ca = readInt(), cb = readInt();
  const Board source(n), target(n);
  std::vector<Journey> journeys;
  if (!listJourneys(source, target, journeys)) {
    std::puts("Take off the shoes!");
    return;
  }
  const bool rows = staysInLine(journeys, [n](int cell) { return cell / n; });
  const bool columns = staysInLine(journeys, [n](int cell) { return cell % n; });
  int answer = ca + cb;
  if (source.colours == target.colours) {
    answer = 0;
  } else if (rows || columns) {
    answer = std::min(rows ? ca : answer, columns ? cb : answer);
  } else if (!turnsOnce(n, journeys, true) && !turnsOnce(n, journeys, false)) {
    answer += std::min(ca, cb);
  }
  std::printf("%d\n", answer);
}

}  // namespace

int main() {
  const int caseCount = readInt();
  for (int k = 1; k <= caseCount; ++k) {
    std::printf("Case #%d: ", k);
    solveCase();
  }
}
