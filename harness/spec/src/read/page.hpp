// Splits a spec's text into its format, its constraints and its remarks.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mahjong/spec/read.hpp"

namespace mahjong::spec {

struct Line {
  std::size_t number = 0;  // in the file; 0 for --where
  std::string text;
  bool is_hint = false;  // as a Promise may be
};

// The lines of the format and the constraints have plain signs.
struct Page {
  std::vector<Line> format = {};
  std::vector<Line> constraints = {};
  Remarks remarks = {};
};

// Throws BadLine for a statement that cannot be used, such as an interactive one.
Page read_page(const std::string& text, const std::string& file);

}  // namespace mahjong::spec
