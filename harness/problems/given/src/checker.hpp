// How a checker or an interactor is called, and what its ending means.
#pragma once

#include "helpers.hpp"

namespace mahjong::given {

inline constexpr int kattis_accepts = 42;
inline constexpr int kattis_rejects = 43;

inline int status_to_accept(Protocol protocol) { return protocol == Protocol::kattis ? kattis_accepts : 0; }
inline int status_to_reject(Protocol protocol) { return protocol == Protocol::kattis ? kattis_rejects : 1; }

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

// `feedback` is the folder that a Kattis validator was given, or empty.
Ruling ruling_of(engine::Execution execution, Protocol protocol, const support::Path& feedback = {});

// Returns whether the output starts with a word such as WA, whatever the exit status is.
bool prints_rejection(const process::Outcome& outcome);

// Writes a file that need not reach the disk, and returns its path.
std::string scratch_file(const support::Path& file, std::string_view text);

}  // namespace mahjong::given
