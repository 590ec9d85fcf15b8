// verdict: WA
// mistake: Never clears the colour counts, so an unreachable case spoils the cases after it.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>

constexpr int MAX_N = 300, MAX_COLOUR = 100000;

class Ledger {
  int surplus[MAX_COLOUR + 1] = {};
  int unbalanced = 0;

 public:
  void book(int colour, int change) {
    unbalanced -= surplus[colour] != 0;
    surplus[colour] += change;
    unbalanced += surplus[colour] != 0;
  }
  bool balanced() const { return unbalanced == 0; }
};

struct Input {
  char buffer[1 << 16];
  std::size_t size = 0, used = 0;

  int get() {
    if (used == size) size = std::fread(buffer, 1, sizeof buffer, stdin), used = 0;
    return used < size ? buffer[used++] : 0;
  }
  Input& operator>>(int& value) {
    int c = get();
    while (c != 0 && c < '0') c = get();
    for (value = 0; c >= '0'; c = get()) value = value * 10 + c - '0';
    return *this;
  }
};

using Matrix = int[MAX_N][MAX_N];

bool rowsMatch(int n, const Matrix& a, const Matrix& b) {
  for (int r = 0; r < n; r++) {
    std::vector<int> left(a[r], a[r] + n), right(b[r], b[r] + n);
    std::sort(left.begin(), left.end());
    std::sort(right.begin(), right.end());
    if (left != right) return false;
  }
  return true;
}

// Corner 4k + 2i + j of colour k is its source row i with its target column j. The corner opposite is `^ 3`,
// and the corners `^ 1` and `^ 2` belong to the other pairing.
bool rowsThenColumns(int n, const Matrix& a, const Matrix& b) {
  std::vector<int> cellOf(4 * (MAX_COLOUR + 1)), inA(MAX_COLOUR + 1), inB(MAX_COLOUR + 1);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      const int rowCorner = 4 * a[r][c] + 2 * inA[a[r][c]]++, columnCorner = 4 * b[r][c] + inB[b[r][c]]++;
      cellOf[rowCorner] += r * n, cellOf[rowCorner + 1] += r * n;
      cellOf[columnCorner] += c, cellOf[columnCorner + 2] += c;
    }
  std::vector<int> alive(n * n), mix(n * n);
  std::vector<bool> present(cellOf.size());
  for (int corner = 0; corner < 4 * (MAX_COLOUR + 1); corner++) {
    const int copies = inA[corner / 4];
    present[corner] = corner % 4 < copies * copies;
    if (present[corner]) alive[cellOf[corner]]++, mix[cellOf[corner]] ^= corner;
  }
  if (*std::min_element(alive.begin(), alive.end()) == 0) return false;
  std::queue<int> kept;
  const auto drain = [&] {
    for (; !kept.empty(); kept.pop())
      for (int dropped : {kept.front() ^ 1, kept.front() ^ 2}) {
        if (!present[dropped]) continue;
        present[dropped] = false;
        const int cell = cellOf[dropped];
        mix[cell] ^= dropped;
        if (--alive[cell] == 0) return false;
        if (alive[cell] == 1) kept.push(mix[cell]);
      }
    return true;
  };
  for (int cell = 0; cell < n * n; cell++)
    if (alive[cell] == 1) kept.push(mix[cell]);
  for (int corner = 0; corner < 4 * (MAX_COLOUR + 1); corner += 4) {
    if (!drain()) return false;
    if (present[corner] && present[corner + 1]) kept.push(corner);
  }
  return drain();
}

int main() {
  static Input in;
  static Ledger ledger;
  static Matrix upright[2], flipped[2];
  int cases, n, ca, cb;
  in >> cases;
  for (int id = 1; id <= cases; id++) {
    in >> n >> ca >> cb;
    int differences = 0;
    for (int side = 0; side < 2; side++)
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
          in >> upright[side][r][c];
          ledger.book(flipped[side][c][r] = upright[side][r][c], 1 - 2 * side);
          differences += upright[side][r][c] != upright[0][r][c];
        }
    if (!ledger.balanced()) {
      std::printf("Case #%d: Take off the shoes!\n", id);
      continue;
    }
    int cost = differences ? ca + cb : 0;
    if (ca < cost && rowsMatch(n, upright[0], upright[1])) cost = ca;
    if (cb < cost && rowsMatch(n, flipped[0], flipped[1])) cost = cb;
    if (cost == ca + cb && !rowsThenColumns(n, upright[0], upright[1]) &&
        !rowsThenColumns(n, flipped[0], flipped[1]))
      cost += std::min(ca, cb);
    std::printf("Case #%d: %d\n", id, cost);
  }
}
