// verdict: MLE
// mistake: Stores a clause for every pair of tiles in a cell: about n^3 edges on a transposed board.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <vector>

struct Literal;
struct Implication {
  Literal* then;
  Implication* more;
};

struct Literal {
  Literal* negation = nullptr;
  Implication* implications = nullptr;
  std::size_t depth = 0, reach = 0;  // its place on Tarjan's stack, and the lowest that it reaches
  const Literal* leader = nullptr;
};

class Solver {
  std::deque<Literal> literals_;
  std::deque<Implication> pool_;

 public:
  Literal* variable() {
    Literal &yes = literals_.emplace_back(), &no = literals_.emplace_back();
    yes.negation = &no;
    return no.negation = &yes;
  }

  void exclude(Literal* a, Literal* b) {
    a->implications = &pool_.emplace_back(Implication{b->negation, a->implications});
    b->implications = &pool_.emplace_back(Implication{a->negation, b->implications});
  }

  bool run() {
    std::vector<Literal*> waiting, route;
    for (Literal& origin : literals_) {
      if (!origin.leader) route.push_back(&origin);
      while (!route.empty()) {
        Literal* here = route.back();
        if (here->depth == 0) waiting.push_back(here), here->depth = here->reach = waiting.size();
        Implication*& step = here->implications;
        for (; step && step->then->depth != 0; step = step->more) {
          if (!step->then->leader) here->reach = std::min(here->reach, step->then->reach);
        }
        if (step) {
          route.push_back(step->then);
          continue;
        }
        route.pop_back();
        for (; here->reach == here->depth && waiting.size() >= here->depth; waiting.pop_back()) {
          if (waiting.back()->negation->leader == here) return false;
          waiting.back()->leader = here;
        }
      }
    }
    return true;
  }
};

// A cell is row << 9 | column, and a colour's cells are packed 20 bits apart, each with a marker bit.
using Packed = long long;
using Board = std::vector<Packed>;
constexpr int kColumn = 511, kRow = 511 << 9, kPresent = 1 << 18;

int cellOf(Packed cells, int tile) { return static_cast<int>(cells >> 20 * tile & 0xFFFFF); }

bool agreeOn(int mask, const Board& a, const Board& b) {
  const auto project = [mask](Packed cells) {
    const Packed p = cellOf(cells, 0) & (mask | kPresent), q = cellOf(cells, 1) & (mask | kPresent);
    return std::max(p, q) << 20 | std::min(p, q);
  };
  return std::equal(a.begin(), a.end(), b.begin(),
                    [&](Packed s, Packed t) { return project(s) == project(t); });
}

bool twoPhasesSuffice(int n, const Board& source, const Board& target, int keptFirst, int keptSecond) {
  Solver solver;
  Literal* truth = solver.variable();
  solver.exclude(truth->negation, truth->negation);
  std::vector<std::vector<Literal*>> users(n * n);
  for (std::size_t colour = 1; colour < source.size(); ++colour) {
    const auto via = [&](int from, int to) {
      const int cell = (cellOf(source[colour], from) & keptFirst) | (cellOf(target[colour], to) & keptSecond);
      return (cell >> 9) * n + (cell & kColumn);
    };
    if (cellOf(source[colour], 1) == 0) {
      if (source[colour] != 0) users[via(0, 0)].push_back(truth);
      continue;
    }
    Literal* straight = via(0, 0) == via(0, 1) || via(0, 0) == via(1, 0) ? truth : solver.variable();
    for (int tile : {0, 1}) {
      users[via(tile, tile)].push_back(straight);
      if (straight != truth) users[via(tile, 1 - tile)].push_back(straight->negation);
    }
  }
  for (const auto& crowd : users) {
    for (auto one = crowd.begin(); one != crowd.end(); ++one) {
      std::for_each(crowd.begin(), one, [&](Literal* another) { solver.exclude(*one, another); });
    }
  }
  return solver.run();
}

int number() {
  int total = 0, symbol = getchar_unlocked();
  for (; symbol != EOF && symbol <= ' '; symbol = getchar_unlocked()) continue;
  for (; symbol > ' '; symbol = getchar_unlocked()) total = total * 10 + symbol % 16;
  return total;
}

int main() {
  for (int left = number(), label = 1; left-- > 0; ++label) {
    const int n = number(), ca = number(), cb = number();
    Board s(100001), t(100001);
    for (Board* board : {&s, &t}) {
      for (int k = 0; k < n * n; ++k) {
        Packed& cells = (*board)[number()];
        cells = cells << 20 | kPresent | (k / n) << 9 | k % n;
      }
    }
    const int price =
        s == t ? 0 : std::min(agreeOn(kRow, s, t) ? ca : ca + cb, agreeOn(kColumn, s, t) ? cb : ca + cb);
    if (!agreeOn(0, s, t)) {
      std::printf("Case #%d: Take off the shoes!\n", label);
    } else if (price < ca + cb || twoPhasesSuffice(n, s, t, kRow, kColumn) ||
               twoPhasesSuffice(n, s, t, kColumn, kRow)) {
      std::printf("Case #%d: %d\n", label, price);
    } else {
      std::printf("Case #%d: %d\n", label, price + std::min(ca, cb));
    }
  }
}
