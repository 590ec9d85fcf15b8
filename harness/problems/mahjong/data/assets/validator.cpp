// The input validator for HDU 4306, in C++14. It reads standard input; "--group N" asks for subtask N's
// bounds.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

struct Bounds {
  long long cases, n, colour, cost;
};

// The whole problem's, and then each subtask's.
const std::vector<Bounds> all_bounds{/*{bounds}*/};
const int exit_valid = 42, exit_invalid = 43;

long long line = 1;

[[noreturn]] void reject(const std::string& cause) {
  std::fprintf(stderr, "line %lld: %s\n", line, cause.c_str());
  std::exit(exit_invalid);
}

// From 1 to `most`, with no sign or leading zero. Its separator must follow.
long long read_number(const char* what, long long most, char separator) {
  int byte = std::getchar();
  if (byte < '1' || byte > '9') reject(std::string("expected ") + what);
  long long value = 0;
  for (; byte >= '0' && byte <= '9'; byte = std::getchar()) {
    value = value * 10 + (byte - '0');
    if (value > most) reject(what + (" is above " + std::to_string(most)));
  }
  if (byte != separator) reject(separator == ' ' ? "expected a space" : "expected a line end, of LF alone");
  if (byte == '\n') ++line;
  return value;
}

void read_board(long long n, long long most_colour) {
  std::vector<long long> tiles;
  for (long long cell = 1; cell <= n * n; ++cell)
    tiles.push_back(read_number("a colour", most_colour, cell % n == 0 ? '\n' : ' '));
  std::sort(tiles.begin(), tiles.end());
  for (std::size_t i = 2; i < tiles.size(); ++i) {
    if (tiles[i] == tiles[i - 2])
      reject("the board above has three tiles of colour " + std::to_string(tiles[i]));
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::size_t group = 0;
  for (int i = 1; i + 1 < argc; ++i) {
    if (argv[i] == std::string("--group")) group = std::strtoul(argv[i + 1], nullptr, 10);
  }
  if (group >= all_bounds.size()) reject("there is no subtask " + std::to_string(group));
  const Bounds bounds = all_bounds[group];
  for (long long cases = read_number("the number of cases", bounds.cases, '\n'); cases > 0; --cases) {
    const long long n = read_number("the board size n", bounds.n, ' ');
    read_number("the cost CA", bounds.cost, ' ');
    read_number("the cost CB", bounds.cost, '\n');
    read_board(n, bounds.colour);
    read_board(n, bounds.colour);
  }
  if (std::getchar() != EOF) reject("expected the end of the file");
  return exit_valid;
}
