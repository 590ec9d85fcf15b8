// Compares the output with the answer word by word, in C++14. It is called, and answers, as testlib's
// checkers do: check INPUT OUTPUT ANSWER.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

namespace {

// A number may have either of these errors.
const double absolute = -1, relative = -1;  // {leniency}
const bool any_case = false;

bool read_number(const std::string& word, double& value) {
  char* end = nullptr;
  value = std::strtod(word.c_str(), &end);
  return *end == '\0' && std::isfinite(value) && word.find_first_of("xX") == std::string::npos;
}

bool agree(const std::string& expected, const std::string& given) {
  double right = 0;
  double other = 0;
  if ((absolute >= 0 || relative >= 0) && read_number(expected, right) && read_number(given, other))
    return std::abs(right - other) <=
           std::max({0.0, absolute * (1 + 1e-9), relative * std::abs(right)}) + 1e-15 * std::abs(right);
  return std::equal(expected.begin(), expected.end(), given.begin(), given.end(),
                    [](unsigned char a, unsigned char b) {
                      return any_case ? std::tolower(a) == std::tolower(b) : a == b;
                    });
}

int end_with(int status, const std::string& message) {
  std::cerr << message << '\n';
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return end_with(3, "FAIL usage: check INPUT OUTPUT ANSWER");
  std::ifstream output(argv[2]);
  std::ifstream answer(argv[3]);
  if (!answer) return end_with(3, "FAIL cannot read the answer");
  long long words = 0;
  std::string given;
  for (std::string expected; answer >> expected;) {
    ++words;
    if (!(output >> given) || !agree(expected, given))
      return end_with(1, "wrong answer word " + std::to_string(words) + " should be " + expected);
  }
  if (output >> given) return end_with(1, "wrong answer the output goes on");
  return end_with(0, "ok " + std::to_string(words) + " words");
}
