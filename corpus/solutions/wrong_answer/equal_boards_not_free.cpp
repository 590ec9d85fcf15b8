// verdict: WA
// mistake: Charges for one phase when the boards are already equal.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

struct Kind {
  std::array<int, 2> count{};
  std::array<std::array<int, 2>, 2> rows{}, columns{};  // for the source and the target
};

// Seats every colour on one diagonal of its rectangle of rows and columns, which may be flat.
class Seating {
 public:
  Seating(const std::vector<Kind>& kinds, int n, int rowsFrom) : guestXor(n * n), hopes(n * n), full(n * n) {
    for (const Kind& kind : kinds) {
      const auto [top, bottom] = kind.rows[rowsFrom];
      const auto [left, right] = kind.columns[1 - rowsFrom];
      const Rectangle corners{top * n + left, top * n + right, bottom * n + left, bottom * n + right};
      if (top != bottom && left != right) {
        for (int cell : corners) guestXor[cell] ^= static_cast<int>(waiting.size()), ++hopes[cell];
        waiting.push_back(corners);
      } else {
        full[corners.front()] = full[corners.back()] = true;
      }
    }
  }

  bool fillsTheBoard() {
    const int cells = static_cast<int>(full.size());
    for (int cell = 0; cell < cells; ++cell) {
      if (hopes[cell] == 0 && !full[cell]) return false;
      if (hopes[cell] == 1 && !full[cell]) seatAndFollow(guestXor[cell], cell);
    }
    for (int id = 0; id < static_cast<int>(waiting.size()); ++id) {
      if (waiting[id][0] >= 0) seatAndFollow(id, waiting[id][0]);
    }
    return std::count(full.begin(), full.end(), true) == cells;
  }

 private:
  using Rectangle = std::array<int, 4>;

  // Seats a guest through the given cell, then the last hope of any cell that this leaves with one.
  void seatAndFollow(int id, int cell) {
    for (;;) {
      Rectangle& guest = waiting[id];
      const bool falling = cell == guest[0] || cell == guest[3];
      full[guest[falling ? 0 : 1]] = full[guest[falling ? 3 : 2]] = true;
      for (int corner : guest) {
        guestXor[corner] ^= id;
        if (--hopes[corner] == 1) stack.push_back(corner);
      }
      guest.fill(-1);
      while (!stack.empty() && (full[stack.back()] || hopes[stack.back()] != 1)) stack.pop_back();
      if (stack.empty()) return;
      cell = stack.back();
      id = guestXor[cell];
    }
  }

  std::vector<Rectangle> waiting;
  std::vector<int> guestXor, hopes, stack;
  std::vector<bool> full;
};

std::vector<Kind> readKinds(int n) {
  std::vector<Kind> kinds;
  std::vector<int> numberOf(100001, -1);
  for (int i = 0, colour = 0; i < 2 * n * n && std::cin >> colour; ++i) {
    if (numberOf[colour] < 0) {
      numberOf[colour] = static_cast<int>(kinds.size());
      kinds.emplace_back();
    }
    Kind& kind = kinds[numberOf[colour]];
    const int board = i / (n * n), row = i / n % n, column = i % n;
    const bool first = kind.count[board]++ == 0;
    const int otherRow = first ? row : kind.rows[board][0],
              otherColumn = first ? column : kind.columns[board][0];
    kind.rows[board] = {otherRow, row};
    kind.columns[board] = {std::min(column, otherColumn), std::max(column, otherColumn)};
  }
  return kinds;
}

int main() {
  std::ios::sync_with_stdio(false);
  int tests = 0;
  std::cin >> tests;
  for (int test = 1, n, costA, costB; test <= tests && std::cin >> n >> costA >> costB; ++test) {
    const std::vector<Kind> kinds = readKinds(n);
    const auto always = [&](auto holds) { return std::all_of(kinds.begin(), kinds.end(), holds); };
    std::cout << "Case #" << test << ": ";
    if (!always([](const Kind& k) { return k.count[0] == k.count[1]; })) {
      std::cout << "Take off the shoes!\n";
      continue;
    }
    std::vector<int> offers{2 * costA + costB, costA + 2 * costB};
    if (always([](const Kind& k) { return k.rows[0] == k.rows[1]; })) offers.push_back(costA);
    if (always([](const Kind& k) { return k.columns[0] == k.columns[1]; })) offers.push_back(costB);
    for (int rowsFrom = 0; rowsFrom < 2 && offers.size() == 2; ++rowsFrom) {
      if (Seating(kinds, n, rowsFrom).fillsTheBoard()) offers.push_back(costA + costB);
    }
    std::cout << *std::min_element(offers.begin(), offers.end()) << '\n';
  }
}
