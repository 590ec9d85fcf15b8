// The generator of a contestant's shell loop: one shuffled case of n <= 4 from the seed in argv[1].
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

int main(int argc, char** argv) {
  std::minstd_rand random(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1);
  const std::size_t n = 1 + random() % 4;
  std::vector<std::size_t> tiles(n * n);
  for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i] = 1 + i / 2;
  std::printf("1\n%zu 3 7\n", n);
  for (int board = 0; board < 2; ++board) {
    std::shuffle(tiles.begin(), tiles.end(), random);
    for (std::size_t i = 0; i < tiles.size(); ++i)
      std::printf("%zu%c", tiles[i], (i + 1) % n == 0 ? '\n' : ' ');
  }
}
