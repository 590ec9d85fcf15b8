// verdict: WA
// mistake: Keeps the cells taken in the first phase order while it tries the second.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

namespace {

// Gabow's path-based components. `out(v)` lists up to five successors, padded with -1.
template <typename Successors>
bool Consistent(int literals, int nodes, Successors out) {
  struct Frame {
    int node, tried;
    std::array<int, 5> next;
  };
  std::vector<int> mark(nodes), open, bounds;  // a mark is a height on `open`, or a negated component
  std::vector<Frame> calls;
  const auto enter = [&](int node) {
    open.push_back(node);
    bounds.push_back(mark[node] = static_cast<int>(open.size()));
    calls.push_back({node, 0, out(node)});
  };
  for (int root = 0; root < literals; ++root) {
    if (mark[root] == 0) enter(root);
    while (!calls.empty()) {
      Frame& call = calls.back();
      if (call.tried < 5) {
        const int next = call.next[call.tried++];
        if (next >= 0 && mark[next] == 0) enter(next);
        while (next >= 0 && mark[next] > 0 && mark[next] < bounds.back()) bounds.pop_back();
        continue;
      }
      if (mark[call.node] == bounds.back()) {
        for (bounds.pop_back(); mark[call.node] > 0; open.pop_back()) mark[open.back()] = ~call.node;
      }
      calls.pop_back();
    }
    if (mark[root] == mark[root ^ 1]) return false;
  }
  return true;
}

int ReadNumber() {
  int digit = -1, number = 0;
  while (digit < 0 && !std::feof(stdin)) digit = getchar_unlocked() - '0';
  for (; digit >= 0; digit = getchar_unlocked() - '0') number = number * 10 + digit;
  return number;
}

class Game {
 public:
  Game() : n_(ReadNumber()), ca_(ReadNumber()), cb_(ReadNumber()), taken_(n_ * n_) {
    for (auto& board : where_) {
      board.assign(100001, {-1, -1});
      for (int cell = 0; cell < n_ * n_; ++cell) {
        Cells& cells = board[ReadNumber()];
        cells[cells[0] >= 0] = cell;
      }
    }
  }

  void Report(int number) {
    std::printf("Case #%d: ", number);
    if (!Keeps([](int) { return 0; })) {
      std::printf("Take off the shoes!\n");
      return;
    }
    std::vector<int> costs{ca_ + cb_ + std::min(ca_, cb_)};
    if (where_[0] == where_[1]) costs.push_back(0);
    if (Keeps([this](int cell) { return cell / n_; })) costs.push_back(ca_);
    if (Keeps([this](int cell) { return cell % n_; })) costs.push_back(cb_);
    if (costs.size() == 1 && (TryOrder(0) || TryOrder(1))) costs.push_back(ca_ + cb_);
    std::printf("%d\n", *std::min_element(costs.begin(), costs.end()));
  }

 private:
  using Cells = std::array<int, 2>;

  template <typename Key>
  bool Keeps(Key key) const {
    const auto keys = [&](Cells cells) {
      for (int& cell : cells) cell = cell < 0 ? -1 : key(cell);
      return cells[0] < cells[1] ? cells : Cells{cells[1], cells[0]};
    };
    return std::equal(where_[0].begin(), where_[0].end(), where_[1].begin(),
                      [&](Cells a, Cells b) { return keys(a) == keys(b); });
  }

  bool TryOrder(int order) {
    std::vector<int> claims;  // literal v claims cells 2v and 2v + 1 of this list
    for (int colour = 1; colour <= 100000; ++colour) {
      const Cells from = where_[order][colour], to = where_[1 - order][colour];
      const auto stop = [&](int i, int j) { return from[i] / n_ * n_ + to[j] % n_; };
      if (from[1] >= 0 && stop(0, 0) != stop(0, 1) && stop(0, 0) != stop(1, 0)) {
        claims.insert(claims.end(), {stop(0, 0), stop(1, 1), stop(0, 1), stop(1, 0)});
        continue;
      }
      for (int i = 0; i < 2 && from[i] >= 0; ++i) {
        if (taken_[stop(i, i)]++) return false;
      }
    }
    // Node `literals + 2c + side` denies claim c and all on that side of it in its cell's list.
    const int literals = static_cast<int>(claims.size()) / 2;
    std::vector<int> beside(4 * literals, -1), newest(n_ * n_, -1);
    for (int claim = 0; claim < 2 * literals; ++claim) {
      int& previous = newest[claims[claim]];
      if (previous >= 0) beside[2 * claim] = previous, beside[2 * previous + 1] = claim;
      previous = claim;
    }
    const auto deny = [&](int link) {
      if (beside[link] < 0) return -1;
      const int onward = 2 * beside[link] + link % 2;
      return beside[onward] < 0 ? (onward / 4) ^ 1 : literals + onward;
    };
    return Consistent(literals, 5 * literals, [&](int v) -> std::array<int, 5> {
      if (v >= literals) return {((v - literals) / 4) ^ 1, deny(v - literals), -1, -1, -1};
      const bool blocked = taken_[claims[2 * v]] || taken_[claims[2 * v + 1]];
      return {deny(4 * v), deny(4 * v + 1), deny(4 * v + 2), deny(4 * v + 3), blocked ? v ^ 1 : -1};
    });
  }

  int n_, ca_, cb_;
  std::vector<char> taken_;
  std::vector<Cells> where_[2];
};

}  // namespace

int main() {
  const int games = ReadNumber();
  for (int number = 1; number <= games; ++number) Game().Report(number);
}
