// verdict: WA
// mistake: Commits to a pairing once 64 steps of propagation have found no conflict.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

using std::vector;
using Places = vector<std::pair<int, int>>;  // (colour, cell), sorted

struct Search {
  enum Outcome { CONSISTENT, CONFLICT, GAVE_UP };
  // Claims 4k and 4k + 1 are the cells of one pairing of a colour; 4k + 2 and 4k + 3 are those of the other.
  vector<int> claims, chosen, log;
  vector<int> reserved, offset, pairings;  // the pairings that claim a cell begin at its offset

  Search(int n, const Places& start, const Places& finish) : reserved(n * n), offset(n * n + 1) {
    const auto via = [&](int i, int j) { return start[i].second / n * n + finish[j].second % n; };
    for (int i = 0; i < n * n; i++) {
      const bool twins = i + 1 < n * n && start[i + 1].first == start[i].first;
      if (twins && via(i, i) != via(i, i + 1) && via(i, i) != via(i + 1, i)) {
        claims.insert(claims.end(), {via(i, i), via(i + 1, i + 1), via(i, i + 1), via(i + 1, i)});
        chosen.push_back(-1);
        i++;
      } else {
        reserved[via(i, i)]++;
      }
    }
    for (int cell : claims) offset[cell]++;
    for (int cell = 0; cell < n * n; cell++) offset[cell + 1] += offset[cell];
    pairings.resize(claims.size());
    for (int k = 0; k < offset.back(); k++) pairings[--offset[claims[k]]] = k / 2;
  }

  bool set(int pairing) {
    int& choice = chosen[pairing / 2];
    if (choice < 0) log.push_back(choice = pairing);
    return choice == pairing;
  }

  Outcome propagate(int guess, long long fuel) {
    log.clear();
    set(guess);
    for (std::size_t k = 0; k < 2 * log.size(); k++) {
      const int pairing = log[k / 2], cell = claims[2 * pairing + k % 2];
      if (reserved[cell]) return CONFLICT;
      for (int i = offset[cell]; i < offset[cell + 1]; i++) {
        if (fuel-- == 0) return GAVE_UP;
        if (pairings[i] != pairing && !set(pairings[i] ^ 1)) return CONFLICT;
      }
    }
    return CONSISTENT;
  }

  void undo() {
    for (int pairing : log) chosen[pairing / 2] = -1;
  }

  bool decide(int straight) {
    const Outcome preview = propagate(straight, 64);
    undo();
    return propagate(straight + (preview == CONFLICT), 1LL << 60) == CONSISTENT;
  }

  bool run() {
    bool alive = *std::max_element(reserved.begin(), reserved.end()) < 2;
    for (int k = 0; alive && k < static_cast<int>(chosen.size()); k++)
      alive = chosen[k] >= 0 || decide(2 * k);
    return alive;
  }
};

int take() {
  int c = ' ', value = 0;
  while (c == ' ' || c == '\n' || c == '\r' || c == '\t') c = getchar_unlocked();
  while (c >= '0') value = 10 * value + (c & 15), c = getchar_unlocked();
  return value;
}

// The tiles as they look when only the line that a cell lies in can be told.
template <class Line>
Places blurred(Places places, Line line) {
  for (auto& place : places) place.second = line(place.second);
  for (std::size_t i = 1; i < places.size(); i++)
    if (places[i] < places[i - 1]) std::swap(places[i], places[i - 1]);
  return places;
}

void solve_case() {
  const int n = take(), row_price = take(), column_price = take();
  Places start, finish;
  for (Places* board : {&start, &finish}) {
    for (int cell = 0; cell < n * n; cell++) board->emplace_back(take(), cell);
    std::stable_sort(board->begin(), board->end(), [](auto a, auto b) { return a.first < b.first; });
  }
  const auto alike = [&](auto line) { return blurred(start, line) == blurred(finish, line); };
  if (!alike([](int) { return 0; })) {
    puts("Take off the shoes!");
    return;
  }
  const int two = row_price + column_price;
  int price = start == finish ? 0 : two;
  if (price > row_price && alike([n](int cell) { return cell / n; })) price = row_price;
  if (price > column_price && alike([n](int cell) { return cell % n; })) price = column_price;
  if (price == two && !Search(n, start, finish).run()) {
    if (!Search(n, finish, start).run()) price += std::min(row_price, column_price);
  }
  printf("%d\n", price);
}

int main() {
  for (int number = 1, last = take(); number <= last; number++) {
    printf("Case #%d: ", number);
    solve_case();
  }
}
