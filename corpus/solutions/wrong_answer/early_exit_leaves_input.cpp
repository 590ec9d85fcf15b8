// verdict: WA
// mistake: Stops reading a case at the first target colour that the source lacks, and loses its place.
#include <algorithm>
#include <cstdio>
#include <vector>

struct Journey {
  int line[2][2];  // [source or target][row or column]
  int twin;
};

int n;
std::vector<Journey> journeys;
std::vector<int> paint[2];

bool fetch(int& value) {
  int ch = 0;
  while (ch < '0') {
    if ((ch = getc_unlocked(stdin)) == EOF) return false;
  }
  for (value = 0; ch >= '0'; ch = getc_unlocked(stdin)) value = 10 * value + (ch - '0');
  return true;
}

// Whether the boards hold the same tiles. A colour is -1 if the source lacks it, and -2 once used up.
bool readCase() {
  std::vector<int> unclaimed(1 << 20, -1), below(n * n);
  journeys.assign(n * n, {});
  for (auto& board : paint) board.assign(n * n, 0);
  for (int i = 0; i < n * n && fetch(paint[0][i]); ++i) {
    int& top = unclaimed[paint[0][i]];
    journeys[i] = {{{i / n, i % n}, {0, 0}}, i};
    if (top >= 0 && journeys[top].twin == top) std::swap(journeys[i].twin, journeys[top].twin);
    below[i] = top;
    top = i;
  }
  bool matched = true;
  for (int i = 0; i < n * n; ++i) {
    if (!fetch(paint[1][i])) return false;
    int& top = unclaimed[paint[1][i]];
    if (top == -1) return false;
    if (top == -2) {
      matched = false;
      continue;
    }
    journeys[top].line[1][0] = i / n;
    journeys[top].line[1][1] = i % n;
    top = below[top] < 0 ? -2 : below[top];
  }
  return matched;
}

bool staysInLine(int axis) {
  return std::all_of(journeys.begin(), journeys.end(), [axis](const Journey& j) {
    const Journey& t = journeys[j.twin];
    const int start = j.line[0][axis], end = j.line[1][axis];
    return (start == end && t.line[0][axis] == t.line[1][axis]) ||
           (start == t.line[1][axis] && t.line[0][axis] == end);
  });
}

// Ticket 2i takes tile i to its own destination, and ticket 2i + 1 to that of its twin.
bool turnsOnce(int axis) {
  const int cells = n * n;
  std::vector<int> via(2 * cells), valid(cells), holders(cells), cancel;
  for (int ticket = 0; ticket < 2 * cells; ++ticket) {
    const Journey& own = journeys[ticket / 2];
    via[ticket] = own.line[0][axis] * n + (ticket % 2 ? journeys[own.twin] : own).line[1][1 - axis];
    ++valid[via[ticket]];
    holders[via[ticket]] ^= ticket;
  }
  if (std::count(valid.begin(), valid.end(), 0) > 0) return false;
  for (int ticket = 0; ticket < 2 * cells; ++ticket) {
    if (valid[via[ticket]] == 1 || (ticket % 2 && via[ticket] == via[ticket - 1]))
      cancel.push_back(ticket ^ 1);
  }
  std::vector<bool> cancelled(2 * cells);
  for (int spare = 0; spare < 2 * cells; spare += 2) {
    while (!cancel.empty() || !(cancelled[spare] || cancelled[spare + 1])) {
      if (cancel.empty()) cancel.push_back(spare);
      const int ticket = cancel.back(), cell = via[ticket];
      cancel.pop_back();
      if (cancelled[ticket]) continue;
      if (cancelled[ticket ^ 1] || --valid[cell] == 0) return false;
      cancelled[ticket] = true;
      holders[cell] ^= ticket;
      if (valid[cell] == 1) cancel.push_back(holders[cell] ^ 1);
      if (cell != via[ticket ^ 1]) cancel.push_back(2 * journeys[ticket / 2].twin + ticket % 2);
    }
  }
  return true;
}

int main() {
  int cases = 0, number = 0, price[2];
  fetch(cases);
  while (number < cases && fetch(n) && fetch(price[0]) && fetch(price[1]) && n <= 300) {
    std::printf("Case #%d: ", ++number);
    if (!readCase()) {
      std::printf("Take off the shoes!\n");
      continue;
    }
    const int cheap = price[1] < price[0], both = price[0] + price[1];
    const int total = paint[0] == paint[1]           ? 0
                      : staysInLine(cheap)           ? price[cheap]
                      : staysInLine(1 - cheap)       ? price[1 - cheap]
                      : turnsOnce(0) || turnsOnce(1) ? both
                                                     : both + price[cheap];
    std::printf("%d\n", total);
  }
}
