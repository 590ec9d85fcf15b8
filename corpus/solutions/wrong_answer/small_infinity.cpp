// verdict: WA
// mistake: Starts the minimum at an "infinity" of 2^21, which three dear phases can exceed.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

const int INF = 1 << 21;
const int COLOURS = 100000;

struct Sets {
  std::vector<int> up;
  explicit Sets(int size) : up(size) { std::iota(up.begin(), up.end(), 0); }
  int top(int v) {
    for (; up[v] != v; v = up[v]) up[v] = up[up[v]];
    return v;
  }
  bool join(int u, int v) {
    u = top(u), v = top(v);
    up[u] = v;
    return u != v;
  }
};

struct Layout {
  std::vector<int> colour, twin, latest = std::vector<int>(COLOURS + 1, -1);

  void read(int cells) {
    for (int cell = 0, c = 0; cell < cells && std::scanf("%d", &c) == 1; cell++) {
      colour.push_back(c);
      twin.push_back(latest[c] < 0 ? cell : latest[c]);
      twin[twin[cell]] = latest[c] = cell;
    }
  }
};

// A tile is an edge between the two cells where it may wait. Every component must be a tree plus one edge, so
// the only freedom is the direction of each cycle, and twins tie these directions together.
bool one_turn(int n, const Layout& a, const Layout& b) {
  const int cells = n * n;
  std::vector<int> end(2 * cells), link(2 * cells), head(cells, -1), closing;
  Sets forest(cells);
  for (int tile = 0; tile < cells; tile++) {
    const int goal = b.latest[a.colour[tile]], e = 2 * tile;
    end[e] = tile - tile % n + goal % n;
    end[e + 1] = tile - tile % n + b.twin[goal] % n;
    if (!forest.join(end[e], end[e + 1])) {
      closing.push_back(e);
      continue;
    }
    for (int half : {e, e + 1}) link[half] = head[end[half]], head[end[half]] = half;
  }
  // A tile waits at its second end when its literal holds. Literal 0 is false and literal 1 is true.
  std::vector<int> filled_by(cells, -1), literal(cells), queue;
  int variables = 1;
  for (int extra : closing) {
    if (filled_by[end[extra]] >= 0) return false;
    filled_by[end[extra]] = extra;
    queue.assign(1, end[extra]);
    for (std::size_t i = 0; i < queue.size(); i++)
      for (int e = head[queue[i]]; e >= 0; e = link[e]) {
        if (e == filled_by[queue[i]]) continue;
        filled_by[end[e ^ 1]] = e ^ 1;
        literal[e / 2] = 1 - e % 2;
        queue.push_back(end[e ^ 1]);
      }
    for (int cell = end[extra + 1]; cell != end[extra]; cell = end[filled_by[cell] ^ 1])
      literal[filled_by[cell] / 2] += 2 * variables;
    literal[extra / 2] = 2 * variables++;
  }
  Sets equal(2 * variables);
  for (int tile = 0; tile < cells; tile++) {
    if (end[2 * tile] == end[2 * tile + 1]) continue;
    equal.join(literal[tile], literal[a.twin[tile]] ^ 1);
    if (equal.top(literal[tile]) == equal.top(literal[tile] ^ 1)) return false;
  }
  return true;
}

// Whether tiles can be paired with goals of their colour so that every pair is close.
template <class Close>
bool pairs_up(const Layout& a, const Layout& b, Close close) {
  return std::all_of(a.colour.begin(), a.colour.end(), [&](int c) {
    const int s = a.latest[c], t = b.latest[c];
    if (t < 0 || (a.twin[s] == s) != (b.twin[t] == t)) return false;
    return (close(s, t) && close(a.twin[s], b.twin[t])) || (close(s, b.twin[t]) && close(a.twin[s], t));
  });
}

int main() {
  int tests = 0, n, ca, cb;
  if (std::scanf("%d", &tests) != 1) return 1;
  for (int test = 1; test <= tests && std::scanf("%d%d%d", &n, &ca, &cb) == 3; test++) {
    Layout a, b;
    a.read(n * n);
    b.read(n * n);
    if (!pairs_up(a, b, [](int, int) { return true; })) {
      std::printf("Case #%d: Take off the shoes!\n", test);
      continue;
    }
    int best = INF;
    const auto consider = [&best](int cost, auto works) {
      if (cost < best && works()) best = cost;
    };
    consider(0, [&] { return a.colour == b.colour; });
    consider(ca, [&] { return pairs_up(a, b, [n](int s, int t) { return s / n == t / n; }); });
    consider(cb, [&] { return pairs_up(a, b, [n](int s, int t) { return (s - t) % n == 0; }); });
    consider(ca + cb, [&] { return one_turn(n, a, b) || one_turn(n, b, a); });
    std::printf("Case #%d: %d\n", test, std::min({best, ca + cb + ca, cb + ca + cb}));
  }
}
