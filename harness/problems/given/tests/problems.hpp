// Small problems of our own, each with a planted bug, in this process.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace mahjong::given::samples {

// Reads as strictly as a testlib validator does.
class Reader {
 public:
  explicit Reader(const std::string& text) : lines_(text) { require(text.ends_with('\n')); }

  static void require(bool holds) {
    if (!holds) throw std::invalid_argument("illegal");
  }
  std::string line() {
    std::string text;
    require(static_cast<bool>(std::getline(lines_, text)));
    return text;
  }
  std::vector<long> numbers(long least, long most) {
    const std::string text = line();
    std::istringstream words(text);
    std::vector<long> read;
    std::string again;
    for (long number = 0; words >> number; read.push_back(number)) {
      require(number >= least && number <= most);
      again += (read.empty() ? "" : " ") + std::to_string(number);
    }
    require(again == text);
    return read;
  }
  std::vector<long> numbers(long count, long least, long most) {
    std::vector<long> read = numbers(least, most);
    require(std::ssize(read) == count);
    return read;
  }
  bool is_at_end() { return lines_.peek() == EOF; }

 private:
  std::istringstream lines_;
};

inline std::string line_of(const std::vector<long>& numbers) {
  std::string text;
  for (const long number : numbers) text += (text.empty() ? "" : " ") + std::to_string(number);
  return text + '\n';
}

class Maker {
 public:
  explicit Maker(unsigned seed) : random_(seed) {}

  long between(long least, long most) {
    return least + static_cast<long>(random_() % static_cast<unsigned long>(most - least + 1));
  }
  std::vector<long> permutation(long count, long first) {
    std::vector<long> order;
    for (long i = 0; i < count; ++i) order.insert(order.begin() + between(0, i), first + i);
    return order;
  }
  // Multiples of 7 are the marked values, and there are only `marks` of them.
  std::vector<long> values(long count, long marks = 3) {
    std::vector<long> values;
    for (const long place : permutation(count, 0))
      values.push_back(7 * between(1, 100'000) + (place < marks ? 0 : between(1, 6)));
    return values;
  }

 private:
  std::mt19937 random_;
};

inline bool is_marked(long value) { return value > 0 && value % 7 == 0; }
inline long marks_in(const std::vector<long>& values) { return std::ranges::count_if(values, is_marked); }

class Components {
 public:
  explicit Components(long count) : parents_(static_cast<std::size_t>(count) + 1) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }
  bool join(long a, long b) {
    const long root = find(a);
    parents_[static_cast<std::size_t>(root)] = find(b);
    return root != find(b);
  }

 private:
  long find(long at) const {
    while (parents_[static_cast<std::size_t>(at)] != at) at = parents_[static_cast<std::size_t>(at)];
    return at;
  }
  std::vector<long> parents_;
};

struct Sample {
  std::string name;
  std::function<std::string(Maker&)> make;  // with three marked things among 200
  std::function<bool(Reader&)> fails;       // throws if the input is illegal
  std::uint64_t most_words;                 // of a result that holds only the three
  std::size_t most_bytes;
};

std::vector<Sample> all();

}  // namespace mahjong::given::samples
