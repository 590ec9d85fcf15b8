// Exits 42 if standard input is a valid file, and 43 with the reason if it is not.
#include <array>
#include <cstdio>

#include "mahjong/problem/error.hpp"
#include "mahjong/problem/strict.hpp"

int main() {
  std::string text;
  std::array<char, 1U << 16U> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stdin)) {
    text.append(buffer.data(), count);
  }
  try {
    mahjong::validate_strictly(text, mahjong::Limits{/*{limits}*/}, "input");
  } catch (const mahjong::InputError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 43;
  }
  return 42;
}
