// verdict: WA
// mistake: Keeps rows and columns in one byte each, so they wrap on boards larger than 256.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

using Coordinate = unsigned char;
constexpr int kSide = 300, kPalette = 100001;

struct Index {
  unsigned char copies[kPalette];
  Coordinate y[kPalette][2], x[kPalette][2];
} before, after;

struct Equation {
  bool odd;
  int unknowns, mix;
} equation[kSide][kSide];

int n;

int nextByte() {
  static unsigned char block[1 << 16];
  static std::size_t at, filled;
  if (at == filled) at = 0, filled = std::fread(block, 1, sizeof block, stdin);
  return at < filled ? block[at++] : EOF;
}

int nextNumber() {
  int number = 0, byte;
  do byte = nextByte();
  while (byte != EOF && byte <= ' ');
  while (byte > ' ') number = 10 * number + byte - '0', byte = nextByte();
  return number;
}

void scan(Index& index) {
  std::memset(&index, 0, sizeof index);
  for (int i = 0; i < n * n; ++i) {
    const int colour = nextNumber(), copy = index.copies[colour]++;
    index.y[colour][copy] = static_cast<Coordinate>(i / n);
    index.x[colour][copy] = static_cast<Coordinate>(i % n);
  }
}

// There are as many tiles as cells, so it is enough that an odd number of them stop in every cell.
// Crossing the twins of a colour toggles four cells: a linear system over GF(2).
bool solvable(const Index& rows, const Index& columns) {
  std::memset(equation, 0, sizeof equation);
  std::vector<bool> unknown(kPalette);
  for (int c = 1; c < kPalette; ++c) {
    for (int k = 0; k < rows.copies[c]; ++k) equation[rows.y[c][k]][columns.x[c][k]].odd ^= true;
    unknown[c] = rows.copies[c] == 2 && rows.y[c][0] != rows.y[c][1] && columns.x[c][0] != columns.x[c][1];
    if (!unknown[c]) continue;
    for (int y : rows.y[c])
      for (int x : columns.x[c]) ++equation[y][x].unknowns, equation[y][x].mix ^= c;
  }
  std::vector<Equation*> ready(n * n);
  for (int i = 0; i < n * n; ++i) ready[i] = &equation[i / n][i % n];
  const auto substitute = [&](int c, bool crossed) {
    unknown[c] = false;
    for (int corner = 0; corner < 4; ++corner) {
      Equation& e = equation[rows.y[c][corner / 2]][columns.x[c][corner % 2]];
      e = {e.odd != crossed, e.unknowns - 1, e.mix ^ c};
      if (e.unknowns == 1) ready.push_back(&e);
    }
  };
  for (int c = 0; c < kPalette; ++c) {
    if (unknown[c]) substitute(c, false);
    while (!ready.empty()) {
      const Equation e = *ready.back();
      ready.pop_back();
      if (e.unknowns == 1) substitute(e.mix, !e.odd);
    }
  }
  return std::all_of(equation, equation + n, [](const Equation* line) {
    return std::all_of(line, line + n, [](const Equation& e) { return e.odd; });
  });
}

bool linesKept(const Coordinate (*a)[2], const Coordinate (*b)[2]) {
  for (int c = 1; c < kPalette; ++c)
    if (!std::is_permutation(a[c], a[c] + before.copies[c], b[c])) return false;
  return true;
}

int main() {
  for (int done = 0, total = nextNumber(); done < total;) {
    n = nextNumber();
    const int a = nextNumber(), b = nextNumber();
    scan(before);
    scan(after);
    if (std::memcmp(before.copies, after.copies, kPalette) != 0) {
      std::printf("Case #%d: Take off the shoes!\n", ++done);
      continue;
    }
    int cost = linesKept(before.y, after.y) ? a : a + b;
    if (b < cost && linesKept(before.x, after.x)) cost = b;
    if (std::memcmp(&before, &after, sizeof before) == 0) cost = 0;
    if (cost == a + b && !solvable(before, after) && !solvable(after, before)) cost += std::min(a, b);
    std::printf("Case #%d: %d\n", ++done, cost);
  }
}
