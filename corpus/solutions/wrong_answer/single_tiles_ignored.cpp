// verdict: WA
// mistake: Leaves the colours that have one tile out of the 2-SAT.
#include <algorithm>
#include <cstdio>
#include <vector>

struct Colour {
  int seen[2] = {};
  short y[2][2] = {}, x[2][2] = {};  // by board, then by tile
};

// Stop 2 * literal + tile is the cell where that tile waits if the literal holds.
struct Stops {
  std::vector<int> cell, next, first_in_cell;
};

// Follows the consequences of one assumption, a step at a time.
struct Probe {
  struct Scan {
    int own, other;
  };
  const Stops& stops;
  std::vector<int> assumed_in, literals;
  std::vector<Scan> scans;
  int round = 0;
  bool failed = false;

  explicit Probe(const Stops& all) : stops(all), assumed_in(all.cell.size() / 2) {}

  void restart(int literal) {
    ++round;
    failed = false;
    literals.clear();
    scans.clear();
    assume(literal);
  }

  void assume(int literal) {
    if (assumed_in[literal] == round) return;
    failed = assumed_in[literal ^ 1] == round;
    assumed_in[literal] = round;
    literals.push_back(literal);
    for (int stop : {2 * literal, 2 * literal + 1})
      if (stops.cell[stop] >= 0) scans.push_back({stop, stops.first_in_cell[stops.cell[stop]]});
  }

  void step(const std::vector<bool>& settled) {
    const Scan scan = scans.back();
    scans.back().other = stops.next[scan.other];
    if (scans.back().other < 0) scans.pop_back();
    if (scan.other != scan.own && !settled[scan.other / 4]) assume((scan.other / 2) ^ 1);
  }
};

// Both values of a variable are probed in turns, and the first to finish without a conflict is kept.
static bool two_phases(int n, const std::vector<Colour>& colours, int row_board) {
  Stops stops{{}, {}, std::vector<int>(n * n, -1)};
  for (const Colour& colour : colours) {
    if (colour.seen[0] < 2) continue;
    for (int k = 0; k < 4; ++k) {
      const int tile = k % 2, partner = (tile + k / 2) % colour.seen[0];
      const int cell =
          tile < colour.seen[0] ? colour.y[row_board][tile] * n + colour.x[1 - row_board][partner] : -1;
      stops.next.push_back(cell < 0 ? -1 : stops.first_in_cell[cell]);
      if (cell >= 0) stops.first_in_cell[cell] = static_cast<int>(stops.cell.size());
      stops.cell.push_back(cell);
    }
  }
  std::vector<bool> settled(stops.cell.size() / 4);
  Probe probes[2] = {Probe(stops), Probe(stops)};
  for (int variable = 0; variable < static_cast<int>(settled.size()); ++variable) {
    if (settled[variable]) continue;
    for (int value : {0, 1}) probes[value].restart(2 * variable + value);
    for (int turn = 0; !settled[variable]; turn ^= 1) {
      Probe& probe = probes[turn];
      if (probe.failed) {
        if (probes[turn ^ 1].failed) return false;
      } else if (probe.scans.empty()) {
        for (int literal : probe.literals) settled[literal / 2] = true;
      } else {
        probe.step(settled);
      }
    }
  }
  return true;
}

static bool lines_differ(const short (&line)[2][2]) {
  return line[0][0] + line[0][1] != line[1][0] + line[1][1] ||
         line[0][0] * line[0][1] != line[1][0] * line[1][1];
}

static int next_number() {
  int number = 0;
  for (int c = std::getchar(); c != EOF && (c > ' ' || number == 0); c = std::getchar())
    if (c > ' ') number = 10 * number + c - '0';
  return number;
}

int main() {
  for (int done = 0, cases = next_number(); done < cases;) {
    const int n = next_number(), ca = next_number(), cb = next_number();
    std::vector<Colour> colours(100001);
    std::vector<int> picture[2];
    for (int i = 0; i < 2 * n * n; ++i) {
      const int board = i / (n * n);
      Colour& colour = colours[picture[board].emplace_back(next_number())];
      colour.y[board][colour.seen[board]] = static_cast<short>(i / n % n);
      colour.x[board][colour.seen[board]++] = static_cast<short>(i % n);
    }
    bool lost = false, needs_columns = false, needs_rows = false;
    for (const Colour& colour : colours) {
      lost |= colour.seen[0] != colour.seen[1];
      needs_columns |= lines_differ(colour.y);
      needs_rows |= lines_differ(colour.x);
    }
    int cost = (needs_rows ? ca : 0) + (needs_columns ? cb : 0);
    if (cost == 0 && picture[0] != picture[1]) cost = std::min(ca, cb);
    if (!lost && needs_rows && needs_columns && !two_phases(n, colours, 0) && !two_phases(n, colours, 1))
      cost += std::min(ca, cb);
    std::printf("Case #%d: ", ++done);
    lost ? std::puts("Take off the shoes!") : std::printf("%d\n", cost);
  }
}
