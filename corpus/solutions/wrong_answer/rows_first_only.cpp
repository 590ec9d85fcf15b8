// verdict: WA
// mistake: Tries rows then columns, but never columns then rows.
#include <algorithm>
#include <initializer_list>
#include <iostream>
#include <vector>

// Dancing links that never step back: once nothing is forced, any guess is as good as its opposite.
class ExactCover {
 public:
  explicit ExactCover(int items) : size_(items), open_(items) {
    nodes_.reserve(5 * size_.size() / 2);
    for (int item = 0; item < items; ++item) nodes_.push_back({item, item, item, item});
  }

  void addSet(std::initializer_list<int> items) {
    const int first = static_cast<int>(nodes_.size());
    int self = first;
    for (int item : items) {
      nodes_.push_back({item, nodes_[item].down, self + 1, item});
      nodes_[nodes_[item].down].up = self;
      nodes_[item].down = self++;
      ++size_[item];
      open_[item] = true;
    }
    nodes_.back().right = first;
  }

  bool solve(int required) {
    const int items = static_cast<int>(size_.size());
    for (int item = 0; item < items; ++item) {
      if (item < required && size_[item] == 0) return false;
      if (size_[item] == 1) urgent_.push_back(item);
    }
    for (int guess = 0; guess < items;) {
      const int item = urgent_.empty() ? guess++ : urgent_.back();
      if (!urgent_.empty()) urgent_.pop_back();
      if (!open_[item]) continue;
      if (size_[item] == 0) return false;
      const int chosen = nodes_[item].down;
      cover(item);
      for (int at = nodes_[chosen].right; at != chosen; at = nodes_[at].right) cover(nodes_[at].item);
    }
    return true;
  }

 private:
  struct Node {
    int up, down, right, item;
  };

  void cover(int item) {
    open_[item] = false;
    for (int set = nodes_[item].down; set != item; set = nodes_[set].down) {
      for (int at = nodes_[set].right; at != set; at = nodes_[at].right) {
        const Node node = nodes_[at];
        nodes_[node.up].down = node.down;
        nodes_[node.down].up = node.up;
        if (--size_[node.item] <= 1) urgent_.push_back(node.item);
      }
    }
  }

  std::vector<Node> nodes_;
  std::vector<int> size_, urgent_;
  std::vector<bool> open_;
};

constexpr int kPalette = 100001;

// The lines that hold a colour, counted from 1 and in order; 0 stands for a missing tile.
struct Lines {
  int low = 0, high = 0;
  void add(int line) { *this = {std::min(high, line), std::max(high, line)}; }
  int tiles() const { return (low > 0) + (high > 0); }
  bool operator==(const Lines& other) const { return low == other.low && high == other.high; }
};

struct Board {
  std::vector<int> colours;
  std::vector<Lines> rows, columns;

  void read(int n) {
    colours.resize(n * n);
    rows.assign(kPalette, {});
    columns.assign(kPalette, {});
    for (int i = 0; i < n * n; ++i) {
      std::cin >> colours[i];
      rows[colours[i]].add(i / n + 1);
      columns[colours[i]].add(i % n + 1);
    }
  }
};

bool crossOnce(int n, const std::vector<Lines>& rows, const std::vector<Lines>& columns) {
  ExactCover puzzle(2 * n * n);  // an item for each cell, then one for each colour in use
  const auto cell = [n](int row, int column) { return (row - 1) * n + column - 1; };
  for (int colour = 1, item = n * n; colour < kPalette; ++colour) {
    const Lines r = rows[colour], c = columns[colour];
    if (r.tiles() == 1) puzzle.addSet({item++, cell(r.high, c.high)});
    if (r.tiles() < 2) continue;
    if (r.low == r.high && c.low == c.high) return false;
    puzzle.addSet({item, cell(r.low, c.low), cell(r.high, c.high)});
    if (r.low < r.high && c.low < c.high) puzzle.addSet({item, cell(r.low, c.high), cell(r.high, c.low)});
    ++item;
  }
  return puzzle.solve(n * n);
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  Board start, goal;
  int games = 0;
  std::cin >> games;
  for (int game = 1, n, ca, cb; game <= games && std::cin >> n >> ca >> cb; ++game) {
    start.read(n);
    goal.read(n);
    std::cout << "Case #" << game << ": ";
    if (!std::equal(start.rows.begin(), start.rows.end(), goal.rows.begin(),
                    [](Lines a, Lines b) { return a.tiles() == b.tiles(); })) {
      std::cout << "Take off the shoes!\n";
    } else if (start.colours == goal.colours) {
      std::cout << "0\n";
    } else if (start.rows == goal.rows && (ca <= cb || start.columns != goal.columns)) {
      std::cout << ca << '\n';
    } else if (start.columns == goal.columns) {
      std::cout << cb << '\n';
    } else {
      std::cout << ca + cb + (crossOnce(n, start.rows, goal.columns) ? 0 : std::min(ca, cb)) << '\n';
    }
  }
}
