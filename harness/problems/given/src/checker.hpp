// What a checker's ending means.
#pragma once

#include "mahjong/engine/program.hpp"

namespace mahjong::given {

// What a checker made of one output.
struct Ruling {
  enum class Kind : std::uint8_t { accepts, gives_points, rejects, fails };

  Kind kind = Kind::fails;
  double points = 0;
  std::string words = {};  // printable
  engine::Execution execution = {};

  // An output with points is right if it gets as many as the answer does.
  bool is_as_good_as(const Ruling& on_answer) const;
};

}  // namespace mahjong::given
