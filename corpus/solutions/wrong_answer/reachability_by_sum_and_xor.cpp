// verdict: WA
// mistake: Takes boards whose colours have the same sum and XOR to hold the same tiles.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <vector>

constexpr int LIMIT = 100001;

// The rows and the columns of a colour's tiles, ascending. A single tile is listed twice.
struct Span {
  int row[2], column[2];
};

struct Snapshot {
  std::vector<int> cells;
  std::vector<Span> span{LIMIT, Span{{-1, -1}, {0, 0}}};
  long long sum = 0;
  int bits = 0;
};

void read(int& out) {
  int symbol;
  while (std::isspace(symbol = std::getchar())) continue;
  for (out = 0; std::isdigit(symbol); symbol = std::getchar()) out = out * 10 + symbol - '0';
}

void read(Snapshot& shot, int n) {
  for (int y = 0; y < n; ++y) {
    for (int x = 0; x < n; ++x) {
      int& colour = shot.cells.emplace_back();
      read(colour);
      shot.sum += colour;
      shot.bits ^= colour;
      Span& s = shot.span[colour];
      s = s.row[0] < 0 ? Span{{y, y}, {x, x}}
                       : Span{{s.row[0], y}, {std::min(x, s.column[0]), std::max(x, s.column[0])}};
    }
  }
}

// Plan 2c sends the upper tile of colour c to the left column, and plan 2c + 1 sends it to the right one.
// Every cell needs a plan. Plans are struck out until each cell has two, and those rivalries must be
// bipartite.
bool plansFit(int n, const Snapshot& upright, const Snapshot& across) {
  const auto cellOf = [&](int plan, int k) {
    return upright.span[plan / 2].row[k] * n + across.span[plan / 2].column[(plan + k) % 2];
  };
  std::vector<int> plans(n * n), mixed(n * n), team(1 << 18, -1), todo;
  std::vector<bool> served(n * n);
  for (int plan = 2; plan < 2 * LIMIT; ++plan) {
    if (upright.span[plan / 2].row[0] < 0) continue;
    const bool flat = cellOf(plan, 0) == cellOf(plan ^ 1, 0) || cellOf(plan, 0) == cellOf(plan ^ 1, 1);
    if (!flat) team[plan] = 0;
    for (int cell : {cellOf(plan, 0), cellOf(plan, 1)}) {
      if (flat)
        served[cell] = true;
      else
        ++plans[cell], mixed[cell] ^= plan;
    }
  }
  for (int sweep = 0; sweep < n * n; ++sweep) {
    for (todo = {sweep}; !todo.empty();) {
      const int cell = todo.back(), plan = mixed[cell];
      todo.pop_back();
      if (served[cell] || plans[cell] > 1) continue;
      if (plans[cell] == 0) return false;
      for (int k : {0, 1}) {
        served[cellOf(plan, k)] = true;
        team[plan ^ k] = -1;
        const int lost = todo.emplace_back(cellOf(plan ^ 1, k));
        --plans[lost], mixed[lost] ^= plan ^ 1;
      }
    }
  }
  // A team is the plans that stand or fall together; it must not hold both plans of a colour.
  for (int captain = 2; captain < 2 * LIMIT; ++captain) {
    if (team[captain] == 0) todo = {captain};
    while (!todo.empty()) {
      const int plan = todo.back();
      todo.pop_back();
      if (team[plan] != 0) continue;
      if (team[plan ^ 1] == captain) return false;
      team[plan] = captain;
      for (int k : {0, 1}) {
        todo.push_back(mixed[cellOf(plan, k)] ^ plan ^ 1);
        todo.push_back(mixed[cellOf(plan ^ 1, k)] ^ plan ^ 1);
      }
    }
  }
  return true;
}

int main() {
  int games, n, horizontal, vertical;
  read(games);
  for (int game = 1; game <= games; ++game) {
    read(n), read(horizontal), read(vertical);
    Snapshot now, goal;
    read(now, n), read(goal, n);
    if (now.sum != goal.sum || now.bits != goal.bits) {
      std::printf("Case #%d: Take off the shoes!\n", game);
      continue;
    }
    bool needsHorizontal = false, needsVertical = false;
    for (int colour : now.cells) {
      const Span &a = now.span[colour], &b = goal.span[colour];
      needsHorizontal |= !std::equal(a.column, a.column + 2, b.column);
      needsVertical |= !std::equal(a.row, a.row + 2, b.row);
    }
    const int paid = needsHorizontal * horizontal + needsVertical * vertical;
    const bool oneMore = needsHorizontal && needsVertical ? !plansFit(n, now, goal) && !plansFit(n, goal, now)
                                                          : paid == 0 && now.cells != goal.cells;
    std::printf("Case #%d: %d\n", game, paid + oneMore * std::min(horizontal, vertical));
  }
}
