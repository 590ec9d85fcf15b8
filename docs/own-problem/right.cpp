// A correct solution that is fast enough for any size.
#include <algorithm>
#include <iostream>

int main() {
  int n = 0;
  int best = 0;
  std::cin >> n;
  for (int i = 0, length = 0, last = 0, value = 0; i < n && std::cin >> value; ++i, last = value) {
    length = value > last ? length + 1 : 1;
    best = std::max(best, length);
  }
  std::cout << best << '\n';
}
