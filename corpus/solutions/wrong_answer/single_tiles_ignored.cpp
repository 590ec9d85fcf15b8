// verdict: WA
// mistake: Leaves the colours that have one tile out of the 2-SAT.
#include <algorithm>
#include <array>
#include <cstddef>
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
  enum class Trial { kHolds, kConflict, kUnfinished };
  std::vector<char> marked(count);
  std::vector<int> trail;
  const auto spread = [&](int steps) {
    for (std::size_t done = 0; done < trail.size(); ++done) {
      const int option = trail[done];
      for (int cell : options[option]) {
        if (taken[cell]) return Trial::kConflict;
        for (int entry = head[cell]; entry >= 0; entry = next[entry]) {
          if (--steps < 0) return Trial::kUnfinished;
          const int rival = entry / 2;
          if (rival == option || marked[rival ^ 1]) continue;
          if (marked[rival]) return Trial::kConflict;
          marked[rival ^ 1] = 1;
          trail.push_back(rival ^ 1);
        }
      }
    }
    return Trial::kHolds;
  };
  // Marks an option and all that it implies; the marks stay only if the trial holds.
  const auto attempt = [&](int option, int steps) {
    marked[option] = 1;
    trail.assign(1, option);
    const Trial result = spread(steps);
    if (result != Trial::kHolds) {
      for (int undone : trail) marked[undone] = 0;
    }
    return result;
  };
  // Both options get the same growing budget, so a long dead end costs little more than the way out.
  for (int option = 0; option < count; option += 2) {
    for (int budget = 16; !marked[option] && !marked[option + 1]; budget *= 8) {
      const Trial first = attempt(option, budget);
      if (first == Trial::kHolds) break;
      const Trial second = attempt(option + 1, budget);
      if (first == Trial::kConflict && second == Trial::kConflict) return false;
    }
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
    if (trip.from[0] == trip.from[1]) continue;
    if (straight[0] == crossed[0] || straight[0] == crossed[1]) {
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
