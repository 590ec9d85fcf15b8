// verdict: WA
// mistake: Prints "Take off your shoes!" for an unreachable target.
#include <algorithm>
#include <array>
#include <cctype>
#include <iostream>
#include <vector>

using namespace std;

// Exact cover without backtracking: when no item is down to one set, only parity is left and any set will do.
struct ExactCover {
  using Set = array<int, 3>;  // an item may be repeated
  vector<Set> sets;
  vector<int> newest, older, size, urgent;
  vector<bool> covered, dropped;

  explicit ExactCover(int items) : newest(items, -1), size(items), covered(items) {}

  void add(const Set& set) {
    for (int k = 0; k < 3; ++k) {
      older.push_back(newest[set[k]]);
      if (k > 0 && set[k] == set[k - 1]) continue;
      newest[set[k]] = static_cast<int>(older.size()) - 1;
      ++size[set[k]];
    }
    sets.push_back(set);
    dropped.push_back(false);
  }

  void drop(int id) {
    if (dropped[id]) return;
    dropped[id] = true;
    for (int k = 0; k < 3; ++k)
      if ((k == 0 || sets[id][k] != sets[id][k - 1]) && --size[sets[id][k]] == 1)
        urgent.push_back(sets[id][k]);
  }

  bool cover(int wanted) {
    if (covered[wanted]) return true;
    if (size[wanted] == 0) return false;
    int link = newest[wanted];
    while (dropped[link / 3]) link = older[link];
    for (int item : sets[link / 3]) {
      covered[item] = true;
      for (int clash = newest[item]; clash >= 0; clash = older[clash]) drop(clash / 3);
    }
    return true;
  }

  bool solve() {
    for (int limit : {1, 2})
      for (int item = 0; item < static_cast<int>(size.size()); ++item)
        for (urgent.assign(size[item] <= limit, item); !urgent.empty();) {
          const int next = urgent.back();
          urgent.pop_back();
          if (!cover(next)) return false;
        }
    return find(covered.begin(), covered.end(), false) == covered.end();
  }
};

struct Point {
  int along[2];
};
struct Group {
  int tiles[2];
  Point at[2][2];
};

// The items are the cells where tiles change direction, followed by the colours.
bool oneTurn(const vector<Group>& groups, int n, int axis) {
  int item = n * n;
  ExactCover puzzle(item + static_cast<int>(groups.size()));
  for (const Group& g : groups) {
    const auto turn = [&](int i, int j) { return g.at[0][i].along[axis] * n + g.at[1][j].along[!axis]; };
    const int last = g.tiles[0] - 1;
    puzzle.add({item, turn(0, 0), turn(last, last)});
    if (turn(0, 0) != turn(0, last) && turn(0, 0) != turn(last, 0))
      puzzle.add({item, turn(0, 1), turn(1, 0)});
    ++item;
  }
  return puzzle.solve();
}

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int rounds;
  cin >> rounds;
  for (int round = 1; round <= rounds; ++round) {
    int n, fee[2];
    cin >> n >> fee[0] >> fee[1];
    vector<Group> groups(100001);
    vector<int> picture(2 * n * n);
    streambuf& raw = *cin.rdbuf();
    for (int& colour : picture) {
      while (isspace(raw.sgetc())) raw.sbumpc();
      while (raw.sgetc() >= '0') colour = colour * 10 + raw.sbumpc() - '0';
    }
    for (int i = 0; i < 2 * n * n; ++i) {
      Group& g = groups[picture[i]];
      const int board = i / n / n;
      g.at[board][g.tiles[board]++] = {{i / n % n, i % n}};
    }
    groups.erase(remove_if(groups.begin(), groups.end(), [](const Group& g) { return !g.tiles[0]; }),
                 groups.end());
    if (any_of(groups.begin(), groups.end(), [](const Group& g) { return g.tiles[0] != g.tiles[1]; })) {
      cout << "Case #" << round << ": Take off your shoes!\n";
      continue;
    }
    int best = equal(picture.begin(), picture.begin() + n * n, picture.begin() + n * n) ? 0 : 1 << 30;
    for (int axis : {0, 1}) {
      const auto level = [axis](Point a, Point b) { return a.along[axis] == b.along[axis]; };
      const auto stays = [&](const Group& g) {
        return is_permutation(g.at[0], g.at[0] + g.tiles[0], g.at[1], level);
      };
      best = min(best, fee[axis] + (all_of(groups.begin(), groups.end(), stays) ? 0 : fee[0] + fee[1]));
    }
    if (best > fee[0] + fee[1] && (oneTurn(groups, n, 0) || oneTurn(groups, n, 1))) best = fee[0] + fee[1];
    cout << "Case #" << round << ": " << best << '\n';
  }
}
