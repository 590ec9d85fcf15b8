// The zoo: the programs in corpus/solutions, as they were when this binary was built.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mahjong/engine/verdict.hpp"

namespace mahjong::board_data {

struct ZooSolution {
  std::string path;  // "wrong_answer/parity_skipped.cpp"
  engine::Verdict verdict;
  std::string summary;  // its mistake, or its method if it is right
  std::string_view source;
};

std::vector<ZooSolution> zoo();

}  // namespace mahjong::board_data
