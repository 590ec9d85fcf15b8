#include "languages.hpp"

#include <strings.h>

namespace mahjong::toolchain {

std::span<const Language> languages() {
  using support::mebibyte;
  // The runtimes of Java and JavaScript hold their heaps to the memory limit themselves.
  static const std::vector<Language> table{
      {"cpp", {".cpp", ".cc", ".cxx", ".c++", ".C"}, build_cpp, "int main() {}", 1, 1, 0.05, 0, true},
      {"c", {".c"}, build_c, "int main(void) {}", 1, 1, 0.05, 0, true},
      {"rust", {".rs"}, build_rust, "fn main() {}", 1, 1, 0.05, 0, false},
      {"go", {".go"}, build_go, "package main\nfunc main() {}", 1, 1, 0.05, 0, false},
      {"python3", {".py", ".py3"}, build_python, "", 5, 2, 0.3, 32 * mebibyte, false, python_modules, "#"},
      {"javascript",
       {".js", ".mjs", ".cjs"},
       build_javascript,
       "",
       2,
       1,
       0.5,
       128 * mebibyte,
       false,
       javascript_modules},
      {"java", {".java"}, build_java, "class Main {}", 2, 1, 1, 256 * mebibyte, false},
      {"kotlin", {".kt"}, build_kotlin, "fun main() {}", 2, 1, 1, 256 * mebibyte, false},
  };
  return table;
}

const Language* language_of(const Path& file) {
  const std::string extension = file.extension();
  const Language* in_other_case = nullptr;
  for (const Language& language : languages()) {
    for (const std::string_view known : language.extensions) {
      if (known == extension) return &language;  // .c is C, and .C is C++
      if (strcasecmp(known.data(), extension.c_str()) == 0) in_other_case = &language;
    }
  }
  return in_other_case;
}

bool is_source(const Path& file) { return language_of(file) != nullptr; }

}  // namespace mahjong::toolchain
