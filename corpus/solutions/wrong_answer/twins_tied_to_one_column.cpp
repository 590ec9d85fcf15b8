// verdict: WA
// mistake: Sends both tiles of a colour to the same one of its two target columns.
#include <algorithm>
#include <cstdio>
#include <vector>

// One or two coordinates, known by their sum and their maximum.
struct Moments {
  int sum = 0, most = 0;
  void operator+=(int line) { sum += line, most = std::max(most, line); }
  int operator[](int k) const { return k ? sum - most : most; }
  bool same(Moments other) const { return sum == other.sum && most == other.most; }
};

struct Census {
  int tiles = 0;
  Moments rows, columns;
};

// Every cell keeps a list of the plans that would fill it; cancelled plans are unlinked when they are met.
struct Planner {
  struct Entry {
    int plan, below;
  };
  std::vector<int> top, footprint, agenda;  // plan p fills footprint[2p] and footprint[2p + 1]
  std::vector<Entry> entries;
  std::vector<char> cancelled;

  void offer(int cell, int second_cell) {
    const int plan = static_cast<int>(cancelled.size());
    cancelled.push_back(false);
    for (int each : {cell, second_cell}) {
      footprint.push_back(each);
      if (each < 0) continue;
      entries.push_back({plan, top[each]});
      top[each] = static_cast<int>(entries.size() - 1);
    }
  }

  int first_live(int& link) {
    while (link >= 0 && cancelled[entries[link].plan]) link = entries[link].below;
    return link;
  }

  void adopt(int plan) {
    if (cancelled[plan ^ 1]) return;
    cancelled[plan ^ 1] = true;
    for (int k : {0, 1})
      if (const int cell = footprint[2 * (plan ^ 1) + k]; cell >= 0) agenda.push_back(cell);
  }

  bool review() {
    while (!agenda.empty()) {
      const int entry = first_live(top[agenda.back()]);
      agenda.pop_back();
      if (entry < 0) return false;
      if (first_live(entries[entry].below) < 0) adopt(entries[entry].plan);
    }
    return true;
  }
};

static bool fill_board(int n, const std::vector<Census>& leaving, const std::vector<Census>& arriving) {
  Planner planner;
  planner.top.assign(n * n, -1);
  for (int colour = 1; colour <= 100000; colour++) {
    const int tiles = leaving[colour].tiles;
    if (tiles == 0) continue;
    const Moments y = leaving[colour].rows, x = arriving[colour].columns;
    if (tiles == 2 && y[0] != y[1] && x[0] != x[1]) {
      for (int pick : {0, 1}) planner.offer(y[0] * n + x[pick], y[1] * n + x[pick]);
    } else {
      planner.offer(y[0] * n + x[0], tiles == 2 ? y[1] * n + x[1] : -1);
      planner.offer(-1, -1);
      planner.cancelled.back() = true;
    }
  }
  for (int cell = 0; cell < n * n; cell++) planner.agenda.push_back(cell);
  for (int plan = 0; planner.review(); plan += 2) {
    if (plan == static_cast<int>(planner.cancelled.size())) return true;
    if (!planner.cancelled[plan]) planner.adopt(plan);
  }
  return false;
}

static int input() {
  int value = 0;
  while (value == 0 && !std::feof(stdin))  // every number is positive
    for (int more; (more = getchar_unlocked() - '0') >= 0;) value = value * 10 + more;
  return value;
}

static std::vector<int> survey(int n, std::vector<Census>& census) {
  std::vector<int> board;
  census.assign(100001, {});
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) {
      board.push_back(input());
      Census& entry = census[board.back()];
      entry.tiles++, entry.rows += y, entry.columns += x;
    }
  }
  return board;
}

int main() {
  std::vector<Census> was, now;
  const int sets = input();
  for (int set = 0; set < sets; set++) {
    const int n = input(), a = input(), b = input();
    const std::vector<int> old_board = survey(n, was), new_board = survey(n, now);
    const auto unchanged = [&](Moments Census::*lines) {
      for (int colour : old_board)
        if (!(was[colour].*lines).same(now[colour].*lines)) return false;
      return true;
    };
    std::printf("Case #%d: ", set + 1);
    if (std::any_of(old_board.begin(), old_board.end(), [&](int c) { return was[c].tiles != now[c].tiles; }))
      std::puts("Take off the shoes!");
    else if (old_board == new_board)
      std::puts("0");
    else if (unchanged(&Census::columns))
      std::printf("%d\n", a < b && unchanged(&Census::rows) ? a : b);
    else if (unchanged(&Census::rows))
      std::printf("%d\n", a);
    else
      std::printf("%d\n",
                  fill_board(n, was, now) || fill_board(n, now, was) ? a + b : a + b + std::min(a, b));
  }
}
