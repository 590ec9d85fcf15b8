// What came of one run of a program on a test.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mahjong::engine {

// TIE blames nobody: the solutions that should give the answer disagree, and no answer has the most of them.
enum class Verdict : std::uint8_t { AC, WA, RE, TLE, MLE, OLE, TIE };

std::string_view name_of(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

// Identifies a kind of failure. Failures with equal signatures count as the same.
struct Signature {
  Verdict verdict = Verdict::AC;
  std::string detail = {};  // "two answered as three", "SIGSEGV"; may be empty

  bool operator==(const Signature&) const = default;
  std::strong_ordering operator<=>(const Signature& other) const;  // as their texts sort
};

// Returns text such as "WA: two answered as three" or "TLE".
std::string to_string(const Signature& signature);
// Rebuilds a signature from its stored text and the verdict that is stored beside it.
Signature signature_from(Verdict verdict, std::string_view text);

// Returns whether both signatures are crashes that name a cause, and the causes differ. Line numbers move
// with edits, so they do not count.
bool have_different_causes(const Signature& a, const Signature& b);
// Returns whether a crash's signature names an assertion, exception or line, not only a signal or status.
bool names_cause(const Signature& signature);

// Bytes of a text, from `start` up to `end`.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;
};

// One wrong part of an output. Its texts are printable.
struct Mismatch {
  Signature signature;
  std::optional<std::size_t> case_index = {};
  std::string expected = {};
  std::string given = {};
  // These spans mark where `expected` and `given` differ. They are empty if that is the whole text.
  Span in_expected = {};
  Span in_given = {};
};

// Solutions that agree on a test where others do not. Its texts are printable.
struct Side {
  std::vector<std::string> programs;
  std::optional<std::string> answer;  // around where it differs from another side's; nothing if they crash
};

// The verdict on one run of a program, with its details. Its texts are printable.
struct Judgement {
  Signature signature = {};
  std::vector<Mismatch> mismatches = {};  // the first gives the signature
  std::string ending = {};                // "was killed by SIGSEGV", when it did not end well
  std::string hint = {};
  std::string errors = {};  // the part of standard error worth showing
  std::string faulting_line = {};
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t memory = 0;
  std::vector<Side> sides = {};  // the largest first
  std::string dialogue = {};     // its first and last lines, if the run was recorded

  Verdict verdict() const { return signature.verdict; }
  bool failed() const { return verdict() != Verdict::AC; }
  // Returns whether the run went wrong on a test that is in doubt, so that it neither passed nor failed.
  bool is_spared() const { return !failed() && !hint.empty(); }
  bool passed() const { return !failed() && !is_spared(); }
};

}  // namespace mahjong::engine
