// verdict: WA
// mistake: Compares which colours appear on the boards, but not how many tiles each has.
#include <algorithm>
#include <cstdio>
#include <vector>

using Matrix = std::vector<std::vector<int>>;
constexpr int kTop = 100000;

// Each tile is an edge between the two cells where it could wait, and must be turned towards one of them.
// Ends 2e and 2e + 1 belong to edge e. Turning a tile also turns its twin, towards the other column.
class Orientation {
  std::vector<int> cell_, partner_, degree_, ends_, leaves_;
  std::vector<char> turned_, hit_;

  void turn(int end) {
    for (; end >= 0 && !turned_[end / 2]; end = partner_[end]) {
      turned_[end / 2] = hit_[cell_[end]] = 1;
      const int abandoned = cell_[end ^ 1];
      ends_[abandoned] ^= end ^ 1;
      if (--degree_[abandoned] == 1) leaves_.push_back(abandoned);
    }
  }

  void prune() {
    while (!leaves_.empty()) {
      const int leaf = leaves_.back();
      leaves_.pop_back();
      if (degree_[leaf] == 1) turn(ends_[leaf]);
    }
  }

 public:
  bool exists(const Matrix& from, const Matrix& to) {
    const int n = static_cast<int>(from.size()), edges = n * n;
    std::vector<int> low(kTop + 1, n), high(kTop + 1), earlier(kTop + 1, -1);
    for (const auto& row : to) {
      for (int x = 0; x < n; ++x)
        low[row[x]] = std::min(low[row[x]], x), high[row[x]] = std::max(high[row[x]], x);
    }
    partner_.assign(2 * edges, -1);
    degree_ = ends_ = std::vector<int>(edges);
    turned_ = hit_ = std::vector<char>(edges);
    for (int end = 0; end < 2 * edges; ++end) {
      const int y = end / 2 / n, colour = from[y][end / 2 % n];
      cell_.push_back(y * n + (end % 2 ? high : low)[colour]);
      ++degree_[cell_[end]];
      ends_[cell_[end]] ^= end;
      if (earlier[colour] >= 0) partner_[end] = earlier[colour] - end % 2, partner_[partner_[end]] = end;
      if (end % 2) earlier[colour] = end;
    }
    for (int v = 0; v < edges; ++v) leaves_.push_back(v);
    prune();
    for (int edge = 0; edge < edges; ++edge) turn(2 * edge), prune();  // only cycles are left
    return std::count(hit_.begin(), hit_.end(), 0) == 0;
  }
};

struct Position {
  Matrix rows, columns;
  std::vector<bool> palette = std::vector<bool>(kTop + 1);

  explicit Position(int n) : rows(n), columns(n) {
    for (auto& row : rows) {
      for (auto& column : columns) {
        int colour = 0;
        for (int c = 0; c != EOF && (colour == 0 || c >= '0');) {
          c = getchar_unlocked();
          if (c >= '0') colour = 10 * colour + c - '0';
        }
        palette[colour] = true;
        row.push_back(colour);
        column.push_back(colour);
      }
    }
  }
};

bool anagrams(const Matrix& a, const Matrix& b) {
  return std::equal(a.begin(), a.end(), b.begin(), [](std::vector<int> x, std::vector<int> y) {
    std::sort(x.begin(), x.end());
    std::sort(y.begin(), y.end());
    return x == y;
  });
}

int distance(const Position& s, const Position& t, int ca, int cb) {
  if (s.rows == t.rows) return 0;
  if (cb < ca && anagrams(s.columns, t.columns)) return cb;
  if (anagrams(s.rows, t.rows)) return ca;
  if (anagrams(s.columns, t.columns)) return cb;
  const bool direct = Orientation().exists(s.rows, t.rows) || Orientation().exists(s.columns, t.columns);
  return direct ? ca + cb : std::max(ca, cb) + 2 * std::min(ca, cb);
}

int main() {
  int remaining = 0;
  if (std::scanf("%d", &remaining) != 1) return 0;
  for (int label = 1, n, ca, cb; remaining-- > 0 && std::scanf("%d%d%d", &n, &ca, &cb) == 3; ++label) {
    const Position s(n), t(n);
    if (s.palette != t.palette)
      std::printf("Case #%d: Take off the shoes!\n", label);
    else
      std::printf("Case #%d: %d\n", label, distance(s, t, ca, cb));
  }
}
