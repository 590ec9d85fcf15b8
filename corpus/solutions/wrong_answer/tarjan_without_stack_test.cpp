// verdict: WA
// mistake: Lowers low-links through nodes that have already left the stack.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <utility>
#include <vector>

class Formula {
  struct Vertex {
    int arc = -1, index = 0, low = 0, parent = -1, component = 0;
  };
  std::vector<Vertex> vertices;
  std::vector<std::pair<int, int>> arcs;  // target, next arc

 public:
  int fresh() {
    vertices.resize(vertices.size() + 2);
    return static_cast<int>(vertices.size()) - 2;
  }

  void not_both(int p, int q) {
    arcs.emplace_back(q ^ 1, std::exchange(vertices[p].arc, static_cast<int>(arcs.size())));
    arcs.emplace_back(p ^ 1, std::exchange(vertices[q].arc, static_cast<int>(arcs.size())));
  }

  bool solvable() {
    std::vector<int> stack;
    int visits = 0;
    for (int start = 0; start < static_cast<int>(vertices.size()); ++start) {
      for (int at = vertices[start].index ? -1 : start; at >= 0;) {
        Vertex& v = vertices[at];
        if (!v.index) v.index = v.low = ++visits, stack.push_back(at);
        if (v.arc < 0) {
          for (; v.low == v.index && !v.component; stack.pop_back())
            vertices[stack.back()].component = v.index;
          at = v.parent;
        } else if (Vertex& w = vertices[arcs[v.arc].first]; !w.index) {
          w.parent = std::exchange(at, arcs[v.arc].first);
        } else {
          v.low = std::min(v.low, w.low);
          v.arc = arcs[v.arc].second;
        }
      }
      if (start % 2 && vertices[start].component == vertices[start - 1].component) return false;
    }
    return true;
  }
};

// At most one of a cell's literals may hold. From the third on, a new variable stands for the earlier ones.
struct Gate {
  int older = -1, newer = -1;

  void admit(Formula& formula, int literal) {
    if (older >= 0) {
      const int any = formula.fresh();
      for (int earlier : {older, newer}) formula.not_both(earlier, any ^ 1);
      newer = any;
    }
    older = std::exchange(newer, literal);
    if (older >= 0) formula.not_both(older, newer);
  }
};

struct Span {
  int count = 0, top = 0, bottom = 0, left = 0, right = 0;

  void include(int row, int column) {
    if (count++ == 0) top = row, left = right = column;
    bottom = row;
    (column < left ? left : right) = column;
  }
};

bool two_runs(int n, const std::vector<Span>& before, const std::vector<Span>& after) {
  Formula formula;
  std::vector<Gate> gates(n * n);
  std::vector<bool> pinned(n * n);
  for (std::size_t colour = 0; colour < before.size(); ++colour) {
    const Span &s = before[colour], &t = after[colour];
    const int falling[] = {s.top * n + t.left, s.bottom * n + t.right},
              rising[] = {s.top * n + t.right, s.bottom * n + t.left};
    if (s.top == s.bottom || t.left == t.right) {
      for (int k = 0; k < s.count; ++k) {
        if (pinned[falling[k]]) return false;
        pinned[falling[k]] = true;
      }
    } else {
      const int choice = formula.fresh();
      for (int cell : falling) gates[cell].admit(formula, choice);
      for (int cell : rising) gates[cell].admit(formula, choice + 1);
    }
  }
  for (int cell = 0; cell < n * n; ++cell) {
    if (!pinned[cell] && gates[cell].newer < 0) return false;
    for (int literal : {gates[cell].older, gates[cell].newer})
      if (pinned[cell] && literal >= 0) formula.not_both(literal, literal);
  }
  return formula.solvable();
}

int take() {
  int c = ' ', result = 0;
  while (std::isspace(c)) c = getc_unlocked(stdin);
  while (std::isdigit(c)) result = result * 10 + std::exchange(c, getc_unlocked(stdin)) - '0';
  return result;
}

int main() {
  const int rounds = take();
  for (int round = 1; round <= rounds; ++round) {
    const int n = take(), row_price = take(), column_price = take();
    std::vector<Span> source(100001), target(100001);
    std::vector<int> shown(n * n);
    enum { kChanged = 1, kRowsChanged = 2, kColumnsChanged = 4, kTilesChanged = 8 };
    int changes = 0;
    for (int i = 0; i < n * n; ++i) source[shown[i] = take()].include(i / n, i % n);
    for (int i = 0; i < n * n; ++i) {
      const int colour = take();
      target[colour].include(i / n, i % n);
      if (colour != shown[i]) changes = kChanged;
    }
    for (int colour : shown) {
      const Span &s = source[colour], &t = target[colour];
      changes |= (s.top != t.top || s.bottom != t.bottom) * kRowsChanged |
                 (s.left != t.left || s.right != t.right) * kColumnsChanged |
                 (s.count != t.count) * kTilesChanged;
    }
    const int lesser = std::min(row_price, column_price);
    int price = (changes & kColumnsChanged ? row_price : 0) + (changes & kRowsChanged ? column_price : 0);
    if (changes == kChanged) price = lesser;
    if (changes & kTilesChanged) {
      std::printf("Case #%d: Take off the shoes!\n", round);
    } else {
      const bool third = changes == (kChanged | kRowsChanged | kColumnsChanged) &&
                         !two_runs(n, source, target) && !two_runs(n, target, source);
      std::printf("Case #%d: %d\n", round, price + third * lesser);
    }
  }
}
