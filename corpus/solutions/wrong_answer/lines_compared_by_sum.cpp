// verdict: WA
// mistake: Takes two lines whose colours have the same sum to hold the same tiles.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

constexpr int kColourLimit = 100001;

int next_token() {
  int token = 0, digit = -1;
  while (digit < 0 && !feof_unlocked(stdin)) digit = getchar_unlocked() - '0';
  for (; digit >= 0; digit = getchar_unlocked() - '0') token = token * 10 + digit;
  return token;
}

struct Layout {
  std::vector<int> colours, row_sums, column_sums, tally, first_column, last_column;

  explicit Layout(int n) : colours(n * n), row_sums(n), column_sums(n), tally(kColourLimit) {
    first_column = last_column = tally;
    for (int at = 0; at < n * n; ++at) {
      const int colour = colours[at] = next_token();
      row_sums[at / n] += colour;
      column_sums[at % n] += colour;
      last_column[colour] = at % n;
      if (++tally[colour] == 1) first_column[colour] = at % n;
    }
  }
};

// Disjoint sets of booleans, each known to equal its parent or to differ from it.
struct ParityForest {
  std::vector<int> parent = std::vector<int>(kColourLimit, -1);  // a root holds minus its size
  std::vector<bool> differs = std::vector<bool>(kColourLimit);

  bool relate(int a, int b, bool different) {
    for (; parent[a] >= 0; a = parent[a]) different ^= differs[a];
    for (; parent[b] >= 0; b = parent[b]) different ^= differs[b];
    if (a == b) return !different;
    if (parent[a] > parent[b]) std::swap(a, b);
    parent[a] += parent[b];
    parent[b] = a;
    differs[b] = different;
    return true;
  }
};

// A colour's boolean says whether its first tile goes to its last column. Boolean 0 is false.
struct Claim {
  int colour;
  bool value;
  int fallback;  // the column that the tile takes otherwise
};

bool route(int n, const Layout& from, const Layout& to) {
  ParityForest forest;
  std::vector<bool> met(kColourLimit);
  std::vector<std::vector<Claim>> claims(n);
  for (int row = 0; row < n; ++row) {
    for (int at = row * n; at < (row + 1) * n; ++at) {
      const int colour = from.colours[at], first = to.first_column[colour], last = to.last_column[colour];
      claims[first].push_back({colour, met[colour], last});
      claims[last].push_back({colour, !met[colour], first});
      met[colour] = true;
    }
    // A column with one claim grants it, and the tile withdraws from its other column.
    for (int start = 0; start < n; ++start) {
      for (int column = start; claims[column].size() == 1;) {
        const Claim granted = claims[column].back();
        claims[column].clear();
        column = granted.fallback;
        claims[column].erase(
            std::find_if(claims[column].begin(), claims[column].end(), [&](const Claim& claim) {
              return claim.colour == granted.colour && claim.value != granted.value;
            }));
        if (claims[column].empty() || !forest.relate(0, granted.colour, granted.value)) return false;
      }
    }
    for (std::vector<Claim>& rivals : claims) {
      if (rivals.size() > 2) return false;
      if (rivals.empty()) continue;
      if (!forest.relate(rivals[0].colour, rivals[1].colour, rivals[0].value == rivals[1].value))
        return false;
      rivals.clear();
    }
  }
  return true;
}

void report() {
  const int n = next_token(), ca = next_token(), cb = next_token();
  const Layout source(n), target(n);
  if (source.tally != target.tally) {
    std::puts("Take off the shoes!");
    return;
  }
  const bool rows_match = source.row_sums == target.row_sums;
  const bool columns_match = source.column_sums == target.column_sums;
  int row_phases = !columns_match || (rows_match && ca <= cb), column_phases = !row_phases || !rows_match;
  if (row_phases + column_phases == 2 && !route(n, source, target) && !route(n, target, source)) {
    ++(ca < cb ? row_phases : column_phases);
  }
  std::printf("%d\n", source.colours == target.colours ? 0 : row_phases * ca + column_phases * cb);
}

}  // namespace

int main() {
  const int cases = next_token();
  for (int index = 1; index <= cases; ++index) {
    std::printf("Case #%d: ", index);
    report();
  }
}
