#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mahjong/judge/candidate.hpp"

namespace mahjong::judge {

enum class Verdict : std::uint8_t { AC, WA, RE, TLE, MLE, OLE };

std::string_view name_of(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

// One wrong line of output. Its texts are printable.
struct Mismatch {
  std::size_t case_index = 0;
  std::string signature;
  std::string expected;
  std::string given;
  std::optional<Answer> given_answer;  // when the line holds one
};

// Its texts are printable.
struct Judgement {
  Verdict verdict = Verdict::AC;
  // Failures with one signature count as the same: "WA: two answered as three", "RE: SIGSEGV", "TLE".
  std::string signature;
  std::vector<Mismatch> mismatches;
  std::string ending;  // "killed by SIGSEGV", when it did not end well
  std::string hint;
  std::string errors;  // the part of standard error worth showing
  std::string faulting_line;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t memory = 0;

  bool failed() const { return verdict != Verdict::AC; }
};

// The one place where a verdict is given. The first wrong answer is certified before a program is
// blamed for it; if it cannot be, this throws std::runtime_error.
Judgement judge(const Candidate& candidate, const Trial& trial, Workbench& bench,
                const Allowance& allowance = {});

}  // namespace mahjong::judge
